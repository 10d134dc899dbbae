//! The messages in the code, and their translations.
#![cfg(not(target_arch = "wasm32"))]
#![allow(
    clippy::unwrap_used,
    clippy::panic,
    reason = "a test fails by panicking"
)]

mod catalogues;
mod completeness;
mod faults;
mod source;
mod speaking;
mod typing;
