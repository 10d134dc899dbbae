//! The Admiral's shot.
//!
//! Sinking a fleet takes its cells plus the misses, so only misses count, and most are spent on
//! finding the last ships. The likeliest cell is therefore not always the best: each shot is judged
//! by what it does for the rest of the search.

mod chase;
mod hunt;
mod patterns;
mod plan;
mod quarry;
mod salvo;
mod sinking;

use super::{
    Habits, Weights, Wounded,
    odds::{self, Layouts},
};
use crate::rules::{Cell, CellSet, Knowledge, Volley};

/// A cell with these odds needs no thought.
const SURE: f32 = 0.999;
/// Odds or costs this close are equal but for rounding.
const ROUNDING: f32 = 1e-4;

type ByCell = [f32; Cell::COUNT];

/// What it believes as it picks one cell.
struct Outlook<'a> {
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

/// The cells that it holds to be as good as any. Which of them it fires at is left to chance.
pub fn choices(knowledge: &Knowledge, volley: &Volley, habits: &Habits) -> CellSet {
    let layouts = Layouts::fitting(knowledge);
    let neutral = layouts.chances(&Weights::filled(1.0), odds::ROUGH);
    let prior = habits.model(knowledge.options()).prior(knowledge, &neutral);
    let chances = layouts.chances(&prior, odds::ROUGH);
    let by_cell = |chances: &Weights| chances.by_cell().map(|chance| chance as f32);
    let outlook = Outlook {
        knowledge,
        marked: volley.cells(),
        odds: by_cell(&chances),
        plain_odds: by_cell(&neutral),
        chances,
    };
    match Wounded::find(knowledge, &outlook.chances) {
        Some(wounded) if outlook.marked.is_empty() => chase::choices(&outlook, &wounded),
        Some(wounded) => salvo::choices(&outlook, &wounded),
        None => hunt::choices(&outlook),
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
