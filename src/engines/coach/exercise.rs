//! A position in which the player picks one cell, and is graded on its odds.

use serde::{Deserialize, Serialize};

use super::{Grade, ShotReview, position::Position, review::BEST};
use crate::rules::{Cell, CellSet, Knowledge};

/// A good hiding place is within this share of the way from the lowest odds to the highest.
const WELL_HIDDEN: f64 = 0.3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Goal {
    /// The cell most likely to hold a ship.
    Find,
    /// The least likely cell that can hold one, which a good opponent tries last.
    Hide,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Exercise {
    pub known: Knowledge,
    /// The cells that are in the salvo already.
    pub marked: CellSet,
    pub goal: Goal,
}

impl Exercise {
    /// The cells that may be picked.
    pub fn choices(&self) -> CellSet {
        self.known.open_cells() - self.marked
    }

    /// Grades a pick or, with none, the best cell. `None` for a cell that may not be picked.
    pub fn review(&self, pick: Option<Cell>) -> Option<ShotReview> {
        if pick.is_some_and(|cell| !self.choices().contains(cell)) {
            return None;
        }
        let position = Position::of(&self.known)?;
        match self.goal {
            Goal::Find => {
                let best = || position.worth(self.marked).best_of(CellSet::ALL);
                ShotReview::by_worth(&position, self.marked, pick.or_else(best)?)
            }
            Goal::Hide => self.review_hiding(&position, pick),
        }
    }

    fn review_hiding(&self, position: &Position, pick: Option<Cell>) -> Option<ShotReview> {
        let odds = |cell| position.odds.at(cell);
        let possible = self.choices().iter().filter(|&cell| odds(cell) > 0.0);
        let best = possible.reduce(|best, cell| {
            let is_safer = odds(cell) < BEST * odds(best);
            if is_safer { cell } else { best }
        })?;
        let worst = position.worth(self.marked).best_of(CellSet::ALL)?;
        let pick = pick.unwrap_or(best);
        let grade = if odds(pick) == 0.0 {
            Grade::Impossible
        } else if BEST * odds(pick) <= odds(best) {
            Grade::Best
        } else if odds(pick) - odds(best) <= WELL_HIDDEN * (odds(worst) - odds(best)) {
            Grade::Close
        } else {
            Grade::Weak
        };
        Some(ShotReview::graded(position, self.marked, pick, best, grade))
    }
}
