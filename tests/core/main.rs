//! Native tests of the rules, the state, storage and what the page shows.
#![cfg(not(target_arch = "wasm32"))]
#![allow(
    clippy::unwrap_used,
    clippy::panic,
    reason = "a test fails by panicking"
)]

mod backup;
mod battle;
#[path = "../common/mod.rs"]
mod common;
mod daily;
mod day;
mod first_minute;
mod floors;
mod flow;
mod front_page;
mod grid;
mod house_rules;
mod joined_records;
mod knowledge;
mod log;
mod navigation;
mod notation;
mod placing;
mod practice;
mod progress;
mod questions;
mod random_actions;
mod random_play;
mod records;
mod repeated_ships;
mod saved_damage;
mod saved_newer;
mod saved_samples;
mod saved_version_1;
mod shapes;
mod storage;
mod support;
mod tab;
mod ten_ships;
mod turn_taking;
mod two_tabs;
mod two_tabs_away;
mod view;
mod view_endings;
mod view_news;
mod view_opponent;
mod view_review;
