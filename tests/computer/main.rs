//! The computer opponent, the odds behind it, the review, and the arena's engine.

#![cfg(not(target_arch = "wasm32"))]
#![allow(
    clippy::unwrap_used,
    clippy::expect_used,
    reason = "a test fails by panicking"
)]

mod coach;
#[path = "../common/mod.rs"]
mod common;
mod conduct;
mod engine;
mod habits;
#[cfg(unix)]
mod matches;
mod odds;
mod positions;
mod shapes;
mod strength;
mod ten_ships;
