//! The Admiral's shot.
//!
//! Sinking a fleet takes its cells plus the misses, so only misses count, and most are spent on
//! finding the last ships. The likeliest cell is therefore not always the best: each shot is judged
//! by what it does for the rest of the search.

mod clearing;
mod follow_up;
mod patterns;
mod plan;
mod salvo;
mod search;
mod sinking;
mod unfound;

pub use patterns::diagonals;

use super::{Habits, Weights, Wounded};
use crate::rules::{Cell, CellSet, Knowledge, Placement, Volley};

/// A cell with these odds is taken for a sure hit.
const SURE: f32 = 0.999;
/// Odds or costs this close are equal but for rounding.
const ROUNDING: f32 = 1e-4;

type ByCell = [f32; Cell::COUNT];

/// What it believes as it picks one cell.
struct Beliefs<'a> {
    knowledge: &'a Knowledge,
    /// The cells already chosen for this salvo.
    marked: CellSet,
    /// The chance of each placement, given how the player tends to hide.
    chances: Weights,
    /// The same for each cell.
    odds: ByCell,
    /// The odds as a hint would give them, with no habits.
    plain_odds: ByCell,
}

impl Beliefs<'_> {
    /// The chance that a ship with no hit lies there. One on a cell marked for this salvo counts
    /// as found.
    fn chance_unfound(&self, placement: Placement) -> f32 {
        match placement
            .cells()
            .intersects(self.knowledge.hits() | self.marked)
        {
            true => 0.0,
            false => self.chances[placement] as f32,
        }
    }
}

/// The cells that it holds to be as good as any. Which of them it fires at is left to chance.
pub fn choices(knowledge: &Knowledge, volley: &Volley, habits: &Habits) -> CellSet {
    let (chances, neutral) = habits.chances(knowledge);
    let by_cell = |chances: &Weights| chances.by_cell().map(|chance| chance as f32);
    let beliefs = Beliefs {
        knowledge,
        marked: volley.cells(),
        odds: by_cell(&chances),
        plain_odds: by_cell(&neutral),
        chances,
    };
    match Wounded::find(knowledge, &beliefs.chances) {
        Some(wounded) if beliefs.marked.is_empty() => follow_up::choices(&beliefs, &wounded),
        Some(wounded) => salvo::choices(&beliefs, &wounded),
        None => search::choices(&beliefs),
    }
}

fn likeliest(cells: CellSet, odds: &ByCell) -> CellSet {
    cheapest(cells, ROUNDING, &mut |cell| -odds[cell.index()])
}

/// The cells whose cost is within `tolerance` of the least.
fn cheapest(cells: CellSet, tolerance: f32, cost: &mut dyn FnMut(Cell) -> f32) -> CellSet {
    let (mut costs, mut least) = ([0.0; Cell::COUNT], f32::INFINITY);
    for cell in cells.iter() {
        costs[cell.index()] = cost(cell);
        least = least.min(costs[cell.index()]);
    }
    let dear = |cell: &Cell| costs[cell.index()] > least + tolerance;
    cells - cells.iter().filter(dear).collect()
}
