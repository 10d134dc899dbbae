//! The ways in which marks can break the rules.

use serde::{Deserialize, Serialize};

use super::{Clues, Line, Marks, clues::ship_of, marks::beyond_ends};
use crate::rules::{Cell, CellSet};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Breach {
    /// These ship cells meet at a corner.
    Touching(CellSet),
    /// It has more ship cells than its count.
    TooMany(Line),
    /// It has too much water to reach its count.
    TooFew(Line),
    /// The marks around this given piece do not suit its shape.
    Misshapen(Cell),
    /// This run is longer than any ship.
    TooLong(CellSet),
    /// More ships of this length are closed in than the fleet has.
    Surplus { length: u8, cells: CellSet },
}

impl Breach {
    pub fn cells(self) -> CellSet {
        match self {
            Self::Touching(cells) | Self::TooLong(cells) | Self::Surplus { cells, .. } => cells,
            Self::TooMany(line) | Self::TooFew(line) => line.cells,
            Self::Misshapen(cell) => cell.into(),
        }
    }
}

impl Clues {
    /// Every rule that the marks break, the plainest first.
    pub fn breaches(&self, marks: Marks) -> impl Iterator<Item = Breach> {
        self.breaches_near(marks, CellSet::ALL)
    }

    /// Skips most of what the marks in `changed` cannot have caused.
    pub(super) fn breaches_near(
        &self,
        marks: Marks,
        changed: CellSet,
    ) -> impl Iterator<Item = Breach> {
        let corners = marks.ships() & marks.ships().diagonals();
        let touching = (!corners.is_empty()).then_some(Breach::Touching(corners));
        let lines = (self.lines().iter())
            .filter(move |line| line.cells.intersects(changed))
            .filter_map(move |line| miscounted(line, marks));
        let near = changed | changed.surroundings();
        let pieces = (self.pieces())
            .filter(move |&(cell, it)| near.contains(cell) && it.ways(cell, marks).next().is_none())
            .map(|(cell, _)| Breach::Misshapen(cell));
        let runs = (marks.runs(changed | changed.neighbours()))
            .filter(move |run| !run.intersects(corners))
            .filter_map(move |run| self.not_in_fleet(run, marks));
        touching.into_iter().chain(lines).chain(pieces).chain(runs)
    }

    fn not_in_fleet(&self, run: CellSet, marks: Marks) -> Option<Breach> {
        let length = run.len();
        if length > self.ships().first()?.length().into() {
            return Some(Breach::TooLong(run));
        }
        // Most runs are plainly open, which spares finding all those that are closed in.
        let (ship, ends) = (ship_of(length)?, beyond_ends(run));
        if !ends.is_subset(marks.water()) && !self.start().ships().intersects(run) {
            return None;
        }
        let alike = self.closed_in(marks).filter(|other| other.len() == length);
        let cells: CellSet = alike.collect();
        let allowed = self.ships().iter().filter(|&&other| other == ship).count();
        let length = ship.length();
        (run.is_subset(cells) && cells.len() > allowed * run.len())
            .then_some(Breach::Surplus { length, cells })
    }
}

fn miscounted(line: &Line, marks: Marks) -> Option<Breach> {
    match usize::try_from(line.needs(marks)) {
        Ok(needs) => (needs > line.open(marks).len()).then_some(Breach::TooFew(*line)),
        Err(_) => Some(Breach::TooMany(*line)),
    }
}
