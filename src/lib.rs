//! Battleship for the browser.
//!
//! [`rules`] is the documented API, and stays compatible from release to release. The other
//! modules are public only for this crate's binaries, tests and benchmarks.

#[doc(hidden)]
pub mod ai;
#[doc(hidden)]
pub mod analysis;
#[cfg(not(target_arch = "wasm32"))]
#[doc(hidden)]
pub mod arena;
#[cfg(not(target_arch = "wasm32"))]
#[doc(hidden)]
pub mod hosting;
#[doc(hidden)]
pub mod link;
pub mod rules;
#[doc(hidden)]
pub mod state;
#[doc(hidden)]
pub mod storage;
#[doc(hidden)]
pub mod thinking;
#[cfg(target_arch = "wasm32")]
#[doc(hidden)]
pub mod ui;
#[doc(hidden)]
pub mod view;
