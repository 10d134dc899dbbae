//! Thin wrappers around the browser's own services.

pub mod clock;
pub mod double_input;
pub mod history;
pub mod local_store;
mod optional;
pub mod page;
pub mod sharing;
pub mod sound;
