//! Each feature has its own state, actions, saved form, merge, words and screens. None uses
//! another: the shell passes values between them.

pub mod daily;
pub mod local;
pub mod online;
pub mod puzzles;
pub mod records;
pub mod review;
pub mod settings;
