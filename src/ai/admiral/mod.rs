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
mod sinking;

use super::{
    Habits, Weights, Wounded,
    odds::{self, Layouts},
};
use crate::rules::{Cell, CellSet, Knowledge};

/// The cells that it holds to be as good as any. Which of them it fires at is left to chance.
pub fn choices(knowledge: &Knowledge, habits: &Habits) -> CellSet {
    let layouts = Layouts::fitting(knowledge);
    let neutral = layouts.chances(&Weights::filled(1.0), odds::ROUGH);
    let prior = habits.model().prior(knowledge, &neutral);
    let chances = layouts.chances(&prior, odds::ROUGH);
    match Wounded::find(knowledge, &chances) {
        Some(wounded) => chase::choices(knowledge, &chances, &wounded),
        None => hunt::choices(knowledge, &chances),
    }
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
