//! Native tests of links: their format, what they survive, and whole games played by them.
#![cfg(not(target_arch = "wasm32"))]
#![allow(
    clippy::unwrap_used,
    clippy::panic,
    reason = "a test fails by panicking"
)]

#[path = "../common/mod.rs"]
mod common;
mod device;
mod flow;
mod forgeries;
mod format;
mod games;
mod list;
mod mangling;
mod names;
mod refusals;
mod rematch;
mod round_trip;
mod samples;
mod second_browser;
mod version_2;
mod version_3;
