//! The form on which a player hides a fleet, in every mode.

mod choices;
mod custom;
mod editing;
mod editor;
mod form;
mod pointer;
mod saved;
#[cfg(target_arch = "wasm32")]
mod screens;
mod typed_fleet;
pub mod words;

#[cfg(target_arch = "wasm32")]
pub use self::screens::*;
pub use self::{choices::*, custom::*, editing::*, editor::*, form::*, pointer::*, typed_fleet::*};
