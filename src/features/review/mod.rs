//! The review of a finished game, its mistakes to try again, and the lessons.

mod pages;
mod place;
pub mod practice;
#[cfg(target_arch = "wasm32")]
pub mod screens;
mod summary;

pub use self::{pages::*, place::*};
