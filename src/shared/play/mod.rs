//! A game in play: whose turn it is, what may be seen, and what is said of it.

pub mod advice;
mod cue;
pub mod ending;
mod interaction;
mod narrator;
pub mod opponent;
mod phase;
#[cfg(target_arch = "wasm32")]
mod screens;
mod sinking;
mod terms;
mod turn_view;

#[cfg(target_arch = "wasm32")]
pub use self::screens::*;
pub use self::{cue::*, interaction::*, narrator::*, phase::*, sinking::*, turn_view::*};
