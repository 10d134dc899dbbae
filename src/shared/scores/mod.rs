//! High scores, and the count of wins and losses.

mod score_tables;
#[cfg(target_arch = "wasm32")]
mod screens;
mod tallies;

#[cfg(target_arch = "wasm32")]
pub use self::screens::*;
pub use self::{score_tables::*, tallies::*};
