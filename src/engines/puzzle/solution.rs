//! A puzzle that is known to have a solution.

use serde::{Deserialize, Serialize};

use super::{Clues, Marks};
use crate::rules::CellSet;

/// Clues, and the fleet that fits them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, derive_more::Into)]
#[serde(try_from = "(Clues, CellSet)", into = "(Clues, CellSet)")]
pub struct Puzzle {
    pub(super) clues: Clues,
    pub(super) fleet: CellSet,
}

impl Puzzle {
    /// Takes back a solution that was found earlier. It checks that the fleet fits, and not that
    /// it is the only one.
    pub fn with_fleet(clues: Clues, fleet: CellSet) -> Option<Self> {
        let marks = Marks::new(fleet, CellSet::ALL);
        let fits =
            clues.start().against(marks).is_empty() && clues.breaches(marks).next().is_none();
        fits.then_some(Self { clues, fleet })
    }

    pub fn clues(&self) -> &Clues {
        &self.clues
    }

    /// The ship cells.
    pub fn fleet(&self) -> CellSet {
        self.fleet
    }

    /// The cells whose marks differ from the solution.
    pub fn wrong(&self, marks: Marks) -> CellSet {
        marks.against(Marks::new(self.fleet, CellSet::ALL))
    }
}

impl TryFrom<(Clues, CellSet)> for Puzzle {
    type Error = &'static str;

    fn try_from((clues, fleet): (Clues, CellSet)) -> Result<Self, Self::Error> {
        Self::with_fleet(clues, fleet).ok_or("the fleet does not fit the clues")
    }
}
