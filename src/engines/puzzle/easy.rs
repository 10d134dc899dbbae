//! Easy steps: what one line or one ship shows at a glance.

use serde::{Deserialize, Serialize};

use super::{Clues, Deduction, Line, Marks, PuzzleMark, PuzzleStep, ShipPiece};
use crate::rules::{Cell, CellSet};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Sight {
    /// The line has all its ship cells, so the rest is water.
    Full(Line),
    /// A given piece says where its ship goes on.
    Piece(Cell, ShipPiece),
    /// The cells diagonal to these ship cells are water.
    Corners(CellSet),
    /// The line needs all its open cells.
    Needed(Line),
}

impl Sight {
    /// The marks that it adds to `marks`: none if it does not hold there.
    pub(super) fn shows(&self, marks: Marks) -> Marks {
        let shown = match self {
            Self::Full(line) if line.needs(marks) == 0 => Marks::of(PuzzleMark::Water, line.cells),
            Self::Needed(line) if line.needs(marks) == line.open(marks).len() as isize => {
                Marks::of(PuzzleMark::Ship, line.cells)
            }
            Self::Full(_) | Self::Needed(_) => Marks::default(),
            Self::Piece(cell, piece) => piece.only_way(*cell, marks).unwrap_or_default(),
            Self::Corners(run) => Marks::of(PuzzleMark::Water, (*run & marks.ships()).diagonals()),
        };
        shown.within(!marks.cells())
    }

    pub(super) fn step(self, marks: Marks) -> PuzzleStep {
        let (sight, rests_on) = match self {
            Self::Full(line) | Self::Needed(line) => (self, line.cells),
            Self::Piece(cell, _) => (self, cell.into()),
            Self::Corners(run) => (Self::Corners(run & marks.ships()), run & marks.ships()),
        };
        PuzzleStep {
            reason: Deduction::Seen(sight),
            marks: self.shows(marks),
            rests_on,
        }
    }
}

/// Visits each sight that adds marks and that the cells in `changed` bear on, the plainest first.
fn look(clues: &Clues, marks: Marks, changed: CellSet, mut visit: impl FnMut(Sight, Marks)) {
    let mut consider = |sight: Sight| {
        let shown = sight.shows(marks);
        if !shown.is_empty() {
            visit(sight, shown);
        }
    };
    let open = !marks.cells();
    let is_live = |line: &&Line| line.cells.intersects(changed) && line.cells.intersects(open);
    for line in clues.lines().iter().filter(is_live) {
        consider(Sight::Full(*line));
    }
    let near = changed | changed.surroundings();
    for (cell, piece) in clues.pieces().filter(|&(cell, _)| near.contains(cell)) {
        consider(Sight::Piece(cell, piece));
    }
    for run in marks.runs(changed & open.diagonals()) {
        consider(Sight::Corners(run));
    }
    for line in clues.lines().iter().filter(is_live) {
        consider(Sight::Needed(*line));
    }
}

pub(super) fn step(clues: &Clues, marks: Marks) -> Option<PuzzleStep> {
    let mut first = None;
    look(clues, marks, CellSet::ALL, |sight, _| {
        first.get_or_insert(sight);
    });
    first.map(|sight| sight.step(marks))
}

/// The marks of all the easy steps that `changed` has opened. `note` is told of each step.
pub(super) fn round(
    clues: &Clues,
    marks: Marks,
    changed: CellSet,
    mut note: impl FnMut(Sight),
) -> Marks {
    let mut added = Marks::default();
    look(clues, marks, changed, |sight, shown| {
        added = added | shown;
        note(sight);
    });
    added
}
