//! Advice on the next shot.

use serde::{Deserialize, Serialize};

use super::{Explanation, Odds, position::Position};
use crate::rules::{Cell, CellSet, Knowledge, Volley};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Hint {
    pub odds: Odds,
    /// The cell to fire at, or to mark next.
    pub best: Cell,
    pub why: Explanation,
}

/// `None` once every ship is sunk, or no cell is left to mark.
pub fn hint(knowledge: &Knowledge, volley: &Volley) -> Option<Hint> {
    let (position, marked) = (Position::of(knowledge)?, volley.cells());
    let best = position.worth(marked).best_of(CellSet::ALL)?;
    Some(Hint {
        why: Explanation::of(&position, marked, best, best),
        odds: position.odds,
        best,
    })
}
