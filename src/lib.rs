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
#[doc(hidden)]
pub mod features;
#[cfg(not(target_arch = "wasm32"))]
#[doc(hidden)]
pub mod hosting;
#[doc(hidden)]
pub mod shared;
#[doc(hidden)]
pub mod shell;
#[doc(hidden)]
pub mod text;
