//! The ways in which the ships afloat may lie: the plain facts that every reason rests on.

use std::cmp::Reverse;

use super::room;
use crate::{
    engines::computer::{Layouts, Weights},
    rules::{Cell, CellSet, Direction, Knowledge, Placement, Touching},
};

/// A way is a placement of a ship afloat that some layout fitting the announcements has. Ships of
/// one class count once.
pub struct Ways {
    all: Vec<Placement>,
    hits: CellSet,
    misses: CellSet,
    /// The cells that a sinking could clear: none where ships may touch.
    clearable: CellSet,
    /// The hits that may be on a ship afloat.
    wounds: CellSet,
    /// The cells next to a hit where the same ship may go on.
    pub targets: CellSet,
    /// Those of them that may be on one ship with two hits or more.
    pub line_ends: CellSet,
}

impl Ways {
    /// For a caller that has no odds at hand.
    pub fn find(known: &Knowledge) -> Self {
        Self::of(known, &Layouts::fitting(known).possible())
    }

    /// `chances` is above 0 for just the placements that some layout has.
    pub fn of(known: &Knowledge, chances: &Weights) -> Self {
        let hits = known.hits();
        let is_way = |&way: &Placement| chances[way] > 0.0 && !way.cells().is_subset(hits);
        let all: Vec<Placement> = Placement::all().filter(is_way).collect();
        let [mut wounds, mut targets, mut line_ends] = [CellSet::EMPTY; 3];
        for cells in all.iter().map(|way| way.cells()) {
            let (own, next) = (cells & hits, (cells & hits).neighbours() & cells);
            wounds |= own;
            targets |= next;
            if own.len() > 1 {
                line_ends |= next;
            }
        }
        Self {
            clearable: match known.rules().touching {
                Touching::Allowed => CellSet::EMPTY,
                Touching::Forbidden => known.open_cells(),
            },
            misses: known.misses(),
            all,
            hits,
            wounds,
            targets,
            line_ends,
        }
    }

    /// The cells next to a hit that may be on a ship afloat, room or not.
    pub fn by_wounds(&self) -> CellSet {
        self.wounds.neighbours()
    }

    /// Whether a cell is in one row or column with two hits that are close enough to share a ship.
    pub fn is_in_line(&self, cell: Cell) -> bool {
        Direction::BOTH.into_iter().any(|direction| {
            let near = (-4..=4).filter_map(|steps| direction.step(cell, steps));
            (near.collect::<CellSet>() & self.wounds).len() > 1
        })
    }

    pub fn misses_beside(&self, cell: Cell) -> usize {
        (CellSet::from(cell).neighbours() & self.misses).len()
    }

    pub fn through(&self, cell: Cell) -> Vec<Placement> {
        self.holding(cell, 0)
    }

    /// The ways through a cell that hold at least so many hits.
    pub fn holding(&self, cell: Cell, hits: usize) -> Vec<Placement> {
        let wanted = |cells: CellSet| cells.contains(cell) && (cells & self.hits).len() >= hits;
        let ways = self.all.iter().copied();
        ways.filter(|way| wanted(way.cells())).collect()
    }

    /// How many ways cover each cell.
    pub fn counts(&self) -> [usize; Cell::COUNT] {
        let mut counts = [0; Cell::COUNT];
        for cell in self.all.iter().flat_map(|way| way.cell_indices()) {
            counts[cell] += 1;
        }
        counts
    }

    /// The mean open cells that would be cleared by sinking a ship that lies through this one.
    pub fn clearing(&self, cell: Cell) -> f64 {
        let ways = self.through(cell);
        let shore = |&way: &Placement| room::shore(way.into(), self.clearable);
        ways.iter().map(shore).sum::<f64>() / ways.len().max(1) as f64
    }
}

/// Those of some ways that reach furthest left, right, up and down.
pub fn outermost(ways: &[Placement]) -> Vec<Placement> {
    let mut examples = Vec::new();
    for direction in Direction::BOTH {
        let lying = || ways.iter().filter(|way| way.direction() == direction);
        // Of two that reach as far, the shorter overlaps the opposite example less.
        let first = lying().min_by_key(|way| (way.start(), way.end()));
        let last = lying().min_by_key(|way| Reverse((way.end(), way.start())));
        examples.extend(first);
        examples.extend(last.filter(|way| Some(way.cells()) != first.map(|it| it.cells())));
    }
    examples
}
