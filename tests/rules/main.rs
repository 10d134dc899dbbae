//! `battleship::rules`, as another program uses it.
#![allow(clippy::unwrap_used, reason = "a test fails by panicking")]

mod program;
mod shapes;
