//! Native tests of the rules, the state, storage and what the page shows.
#![cfg(not(target_arch = "wasm32"))]
#![allow(
    clippy::unwrap_used,
    clippy::panic,
    reason = "a test fails by panicking"
)]

mod battle;
mod day;
mod editor;
mod flow;
mod grid;
mod house_rules;
mod knowledge;
mod names;
mod notation;
mod random_play;
mod records;
mod storage;
mod support;
mod two_tabs;
mod view;
