//! The review of a finished game, its mistakes to try again, and the lessons.

mod attempt;
mod commentary;
mod finale;
mod graph;
mod pages;
mod place;
mod progress;
mod questions;
#[cfg(target_arch = "wasm32")]
pub mod screens;
mod summary;
mod task;

pub use self::{
    attempt::*, commentary::*, finale::*, graph::*, pages::*, place::*, progress::*, questions::*,
    summary::*, task::*,
};
