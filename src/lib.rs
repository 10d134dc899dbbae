//! Battleship for the browser.
//!
//! [`rules`] is the game itself, and the documented API. The other modules are public only for
//! this crate's binaries, tests and benchmarks, and may change.

pub mod rules;

#[cfg(not(target_arch = "wasm32"))]
#[doc(hidden)]
pub mod arena;
#[doc(hidden)]
pub mod calendar;
#[doc(hidden)]
pub mod engines;
#[cfg(not(target_arch = "wasm32"))]
#[doc(hidden)]
pub mod hosting;
#[doc(hidden)]
pub mod link;
#[doc(hidden)]
pub mod shared;
#[doc(hidden)]
pub mod state;
#[doc(hidden)]
pub mod storage;
#[doc(hidden)]
pub mod text;
#[doc(hidden)]
pub mod thinking;
#[cfg(target_arch = "wasm32")]
#[doc(hidden)]
pub mod ui;
#[doc(hidden)]
pub mod view;
