//! Native tests of the rules, the state, storage and what the page shows.
#![cfg(not(target_arch = "wasm32"))]
#![allow(
    clippy::unwrap_used,
    clippy::panic,
    reason = "a test fails by panicking"
)]

mod backup;
mod battle;
mod daily;
mod day;
mod editor;
mod flow;
mod grid;
mod house_rules;
mod knowledge;
mod names;
mod notation;
mod places;
mod placing;
mod pointer;
mod random_actions;
mod random_play;
mod records;
mod saved_damage;
mod saved_newer;
mod saved_samples;
mod saved_version_1;
mod storage;
mod support;
mod tab;
mod thinking;
mod turn_taking;
mod two_tabs;
mod two_tabs_away;
mod view;
mod view_endings;
mod view_news;
mod view_review;
