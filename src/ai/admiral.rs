//! The Admiral's shot.

use super::{Habits, Weights, Wounded, odds::Layouts, random};
use crate::rules::{Cell, Knowledge};

const EFFORT: f64 = 5_000.0;

pub fn shot(knowledge: &Knowledge, _habits: &Habits, seed: u64) -> Option<Cell> {
    let chances = Layouts::fitting(knowledge).chances(&Weights::filled(1.0), EFFORT);
    let wounded = Wounded::find(knowledge, &chances);
    let cells = wounded.map_or(!knowledge.tried(), |wounded| wounded.targets());
    let odds = chances.by_cell();
    let best = cells
        .iter()
        .map(|cell| odds[cell.index()])
        .fold(0.0, f64::max);
    let likeliest = cells
        .iter()
        .filter(|cell| odds[cell.index()] >= 0.99 * best);
    random::cell_among(likeliest.collect(), &mut random::for_move(seed, knowledge))
}
