//! Whole layouts: a placement from each of some sets, such that none is in another's way and all
//! the hits are covered. [`find`] looks for one, and [`sample`] draws many.

mod sample;
mod search;

pub use self::{sample::*, search::*};
