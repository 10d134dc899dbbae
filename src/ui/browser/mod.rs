//! Thin wrappers around the browser's own services.

pub mod clock;
pub mod double_input;
pub mod local_store;
pub mod page;
pub mod sound;
