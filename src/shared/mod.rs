//! The parts that several features are made of.

#[cfg(target_arch = "wasm32")]
pub mod browser;
pub mod coaching;
pub mod game;
pub mod grid;
mod ignored;
pub mod labels;
pub mod language;
pub mod link;
pub mod navigation;
pub mod placement;
pub mod play;
pub mod questions;
pub mod rulebook;
pub mod scores;
pub mod storage;
pub mod taps;
#[cfg(target_arch = "wasm32")]
pub mod widgets;
pub mod worker;

pub use ignored::Ignored;
