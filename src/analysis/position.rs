//! What was on offer before a shot.

use super::chance::{Chance, TIE};
use crate::{
    ai::{self, Odds, Wounded},
    rules::{Cell, CellSet, Knowledge},
};

pub struct Position {
    pub odds: Odds,
    /// The likeliest untried cell. Of equals, one next to a hit, then the first in reading order.
    pub best: Cell,
    pub wounded: Option<Wounded>,
}

impl Position {
    /// `None` once every ship is sunk.
    pub fn of(knowledge: &Knowledge, marked: CellSet) -> Option<Self> {
        if knowledge.all_sunk() {
            return None;
        }
        let chances = ai::precise_chances(knowledge);
        let odds = Odds::from_chances(&chances, knowledge.hits());
        let wounded = Wounded::find(knowledge, &chances);
        let targets = wounded.iter().flat_map(|wounded| wounded.targets().iter());
        let cells = targets.chain(knowledge.open().iter());
        let cells = cells.filter(|&cell| (knowledge.open() - marked).contains(cell));
        let best = cells.reduce(|best, cell| {
            let likelier = odds.at(cell) > odds.at(best) + TIE;
            if likelier { cell } else { best }
        })?;
        Some(Self {
            odds,
            best,
            wounded,
        })
    }

    pub fn chance(&self, cell: Cell) -> Chance {
        Chance(self.odds.at(cell))
    }

    /// Whether a shot there could hit a ship that has been hit before.
    pub fn pursues(&self, cell: Cell) -> bool {
        let wounded = self.wounded.as_ref();
        wounded.is_some_and(|wounded| wounded.reach().contains(cell))
    }
}
