//! The parts that several features are made of.

pub mod language;
pub mod taps;
pub mod worker;
