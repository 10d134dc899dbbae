//! What the player has done with one position so far.

use super::{Practice, ReviewAction};
use crate::{
    engines::coach::{Exercise, Verdict},
    rules::Cell,
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Attempt {
    pub pick: Option<Cell>,
    pub wants_answer: bool,
    /// Whether the first try was right. Asking for the answer first is a wrong one.
    first_try: Option<bool>,
}

impl Attempt {
    pub fn has_begun(self) -> bool {
        self.pick.is_some() || self.wants_answer
    }

    /// `None` clears the grid for another try.
    pub fn picking(self, pick: Option<Cell>) -> Self {
        Self {
            pick,
            wants_answer: false,
            ..self
        }
    }

    pub fn giving_up(self, exercise: &Exercise) -> Self {
        Self {
            pick: self.pick.filter(|&cell| exercise.choices().contains(cell)),
            wants_answer: true,
            first_try: self.first_try.or(Some(false)),
        }
    }

    /// With the verdict on its pick, if there is one yet.
    pub fn judged(self, verdict: Option<&Verdict>) -> Self {
        let first_try = self.first_try.or(verdict.map(|verdict| verdict.is_right));
        Self { first_try, ..self }
    }

    /// The answer stays hidden until it is asked for, or a right cell is picked.
    pub fn shows_answer(self, verdict: &Verdict) -> bool {
        self.wants_answer || verdict.is_right
    }

    /// Counts this position, and goes on to the next or to the tally.
    pub fn onward(self, practice: Practice, is_last: bool) -> ReviewAction {
        let done = practice.done.and(self.first_try == Some(true));
        let next = Practice { done, ..practice };
        match is_last {
            true => ReviewAction::Finish(next),
            false => ReviewAction::Practise(Some(next)),
        }
    }
}
