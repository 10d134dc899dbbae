//! The Cadet and the Captain, who play by rules of thumb.

use rand::RngExt;

use super::{Wounded, odds::Layouts, random};
use crate::rules::{Cell, CellSet, Knowledge, Placement};

/// Searches at random, then fires at a random cell next to a hit.
pub fn cadet_choices(knowledge: &Knowledge) -> CellSet {
    wounded(knowledge).map_or(CellSet::ALL, |wounded| {
        // It sees a line when there is one, but never asks whether a ship has room.
        let around = |&placement: &Placement| {
            let hits = wounded.hits_in(placement);
            match hits.len() {
                1 => hits.neighbours(),
                _ => hits.neighbours() & line_through(placement),
            }
        };
        wounded.placements().iter().map(around).collect()
    })
}

/// Searches at random on a checkerboard, then follows the longest line of hits.
pub fn captain_choices(knowledge: &Knowledge, seed: u64) -> CellSet {
    match wounded(knowledge) {
        Some(wounded) => ends_of_longest_lines(&wounded),
        None => checkerboard(random::for_game(seed).random()),
    }
}

fn wounded(knowledge: &Knowledge) -> Option<Wounded> {
    Wounded::find(knowledge, Layouts::fitting(knowledge).possible())
}

/// The whole row or column in which a placement lies.
fn line_through(placement: Placement) -> CellSet {
    let steps = 1 - Cell::SIDE as i8..Cell::SIDE as i8;
    let step = |steps| placement.direction().step(placement.start(), steps);
    steps.filter_map(step).collect()
}

fn ends_of_longest_lines(wounded: &Wounded) -> CellSet {
    let placements = wounded.placements().iter().copied();
    let length = |placement| wounded.hits_in(placement).len();
    let longest = placements.clone().map(length).max();
    let lines = placements.filter(|&placement| Some(length(placement)) == longest);
    lines.map(|placement| wounded.next_in(placement)).collect()
}

fn checkerboard(odd: bool) -> CellSet {
    let on_colour = |cell: &Cell| (cell.column() + cell.row()) % 2 == u8::from(odd);
    Cell::all().filter(on_colour).collect()
}
