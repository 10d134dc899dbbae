//! What a finished daily leaves, which outlasts its shots.

use std::rc::Rc;

use super::Game;
use crate::calendar::Day;

/// What takes a while to work out, and so is added to a result later.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DayRating {
    pub par: u8,
    /// In percent.
    pub skill: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DayResult {
    pub day: Day,
    pub shots: u8,
    /// Whether it was begun after its day, which keeps it out of the streak.
    pub late: bool,
    pub rating: Option<DayRating>,
}

/// A day's result, with its game while that is kept.
#[derive(Clone, Debug, PartialEq)]
pub struct PastDay {
    pub result: DayResult,
    pub game: Option<Rc<Game>>,
}
