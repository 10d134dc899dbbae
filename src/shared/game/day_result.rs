//! What a finished daily leaves, which outlasts its shots.

use std::rc::Rc;

use super::Game;
use crate::{calendar::Day, engines::coach::Rating};

/// What takes a while to work out, and so is added to a result later.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DayRating {
    pub par: u8,
    pub aim: DayAim,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DayAim {
    Priced(Rating),
    /// The skill that saves up to version 3 hold. It stays once the day's shots are gone.
    Percent(u8),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DayResult {
    pub day: Day,
    pub shots: u8,
    /// Whether it was begun after its day, which keeps it out of the streak.
    pub late: bool,
    pub rating: Option<DayRating>,
}

impl DayResult {
    pub fn priced(self) -> Option<Rating> {
        match self.rating?.aim {
            DayAim::Priced(rating) => Some(rating),
            DayAim::Percent(_) => None,
        }
    }

    pub fn percent(self) -> Option<u8> {
        match self.rating?.aim {
            DayAim::Priced(_) => None,
            DayAim::Percent(percent) => Some(percent),
        }
    }
}

/// A day's result, with its game while that is kept.
#[derive(Clone, Debug, PartialEq)]
pub struct PastDay {
    pub result: DayResult,
    pub game: Option<Rc<Game>>,
}
