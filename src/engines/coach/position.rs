//! What was on offer before a shot, or a salvo.

use super::{
    chance::{TIE, is_certain},
    review::CLOSE,
};
use crate::{
    engines::computer::{self, Odds, Weights, Wounded},
    rules::{Cell, CellSet, Knowledge, Placement},
};

pub struct Position {
    pub odds: Odds,
    pub wounded: Option<Wounded>,
    chances: Weights,
    /// The cells that may be fired at.
    pub open: CellSet,
    pub hits: CellSet,
    /// The length of the longest ship afloat.
    pub longest_afloat: u8,
}

/// What a shot at each cell adds to the cells marked so far. With none marked, that is its odds.
pub struct Worth {
    by_cell: [f64; Cell::COUNT],
    /// The cells left to mark, in the order that settles ties: next to a hit, then as read.
    free: [CellSet; 2],
}

impl Position {
    /// `None` once every ship is sunk.
    pub fn of(knowledge: &Knowledge) -> Option<Self> {
        if knowledge.all_sunk() {
            return None;
        }
        let chances = computer::precise_chances(knowledge);
        Some(Self {
            odds: Odds::from_chances(&chances, knowledge.hits()),
            wounded: Wounded::find(knowledge, &chances),
            chances,
            open: knowledge.open_cells(),
            hits: knowledge.hits(),
            longest_afloat: knowledge.afloat().map(|ship| ship.length()).max()?,
        })
    }

    /// Every placement that some fitting layout has.
    pub fn ways(&self) -> Vec<Placement> {
        Placement::all()
            .filter(|&at| self.chances[at] > 0.0)
            .collect()
    }

    /// Whether the marked cells take much of a cell's worth.
    pub fn is_crowded(&self, cell: Cell, marked: CellSet) -> bool {
        !marked.is_empty() && self.worth(marked).at(cell) < CLOSE * self.odds.at(cell)
    }

    /// Whether a shot at one of these cells could hit a ship that has been hit before.
    pub fn pursued_by(&self, cells: CellSet) -> bool {
        let wounded = self.wounded.as_ref();
        wounded.is_some_and(|wounded| wounded.reach().intersects(cells))
    }

    /// A hit on a ship that a marked guess would hit too could have waited for that guess's answer.
    /// So it counts only as far as the shot is sure, and a sure hit loses nothing.
    pub fn worth(&self, marked: CellSet) -> Worth {
        let unsure = |&cell: &Cell| !is_certain(self.odds.at(cell));
        let guesses: CellSet = marked.iter().filter(unsure).collect();
        let covered =
            Weights::from_fn(|at| self.chances[at] * f64::from(at.cells().intersects(guesses)));
        let mut by_cell = covered.by_cell();
        for (cell, worth) in Cell::all().zip(&mut by_cell) {
            let (odds, covered) = (self.odds.at(cell), *worth);
            *worth = odds - covered.min(odds) * (1.0 - odds);
        }
        let free = self.open - marked;
        let targets = self
            .wounded
            .as_ref()
            .map_or(CellSet::EMPTY, Wounded::targets);
        Worth {
            by_cell,
            free: [free & targets, free - targets],
        }
    }
}

impl Worth {
    pub fn at(&self, cell: Cell) -> f64 {
        self.by_cell[cell.index()]
    }

    /// `None` if none of these cells is left to mark.
    pub fn best_of(&self, cells: CellSet) -> Option<Cell> {
        let cells = self.free.iter().flat_map(|&free| (free & cells).iter());
        cells.reduce(|best, cell| {
            let better = self.at(cell) > self.at(best) + TIE;
            if better { cell } else { best }
        })
    }
}
