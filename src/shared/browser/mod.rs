//! Thin wrappers around the browser's own services.

pub mod chance;
pub mod clock;
pub mod history;
pub mod input_guard;
pub mod language;
pub mod local_storage;
pub mod optional;
pub mod page;
pub mod sharing;
