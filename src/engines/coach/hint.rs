//! Advice on the next shot.

use serde::{Deserialize, Serialize};

use super::{Prices, chance::TIE, outlook::Outlook, ways};
use crate::{
    engines::computer::{Layouts, Odds},
    rules::{Cell, Knowledge, Placement, Volley},
};

/// What speaks for a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Merit {
    /// It is next to a hit, on ways that hold two hits or more.
    AlongLine,
    /// It is next to a hit, on ways that hold a hit.
    NextToHit,
    /// No cell that is left to choose has more ways.
    WidestWater,
    /// Another cell has more ways, but leaves a longer search.
    ShortensSearch,
    /// Another cell has more ways, but none that costs nothing is likelier.
    Likeliest,
    /// No cell that is left can hold a ship, but a salvo must be fired whole.
    NoRoom,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Hint {
    pub odds: Odds,
    /// A cell that costs nothing: to fire at, or to mark next.
    pub best: Cell,
    pub merit: Merit,
    /// How many ways through it the merit speaks of.
    pub ways: usize,
    /// Those of them that reach furthest left, right, up and down.
    pub examples: Vec<Placement>,
}

/// `None` once every ship is sunk, or no cell is left to mark.
pub fn hint(known: &Knowledge, volley: &Volley) -> Option<Hint> {
    let fitting = (!known.all_sunk()).then(|| Layouts::fitting(known))?;
    let outlook = Outlook::from_layouts(known, &fitting);
    let prices = Prices::from_outlook(known, outlook, volley.marked());
    let (cheapest, ways) = (prices.best()?, &prices.ways);
    let odds = Odds::from_chances(&fitting.precise_chances(), known.hits());
    let mut best = cheapest;
    // Of the cells that cost nothing, a player expects the likeliest. A salvo is priced as a set, in
    // which only the order of least cost is sure to cost nothing.
    if volley.size() == 1 {
        for cell in prices.as_good_as(cheapest) {
            if odds.at(cell) > odds.at(best) + TIE {
                best = cell;
            }
        }
    }
    let counts = ways.counts();
    let is_wider = |cell: Cell| counts[cell.index()] > counts[best.index()];
    let (merit, hits) = if ways.line_ends.contains(best) {
        (Merit::AlongLine, 2)
    } else if ways.targets.contains(best) {
        (Merit::NextToHit, 1)
    } else if counts[best.index()] == 0 {
        (Merit::NoRoom, 0)
    } else if !prices.free.iter().any(is_wider) {
        (Merit::WidestWater, 0)
    } else if best == cheapest {
        (Merit::ShortensSearch, 0)
    } else {
        (Merit::Likeliest, 0)
    };
    let ways = ways.holding(best, hits);
    Some(Hint {
        odds,
        best,
        merit,
        ways: ways.len(),
        examples: ways::outermost(&ways),
    })
}
