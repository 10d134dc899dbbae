//! Live play: the protocol over a bad network, cheats, and the page's state.
#![cfg(not(target_arch = "wasm32"))]
#![allow(
    clippy::unwrap_used,
    clippy::panic,
    reason = "a test fails by panicking"
)]

#[path = "../common/mod.rs"]
mod common;

mod cheats;
mod faults;
mod network;
mod rounds;
mod seats;
