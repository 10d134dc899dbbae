//! The Cadet and the Captain, who play by rules of thumb.

use rand::RngExt;

use super::{Layouts, Wounded, diagonals, random};
use crate::rules::{Cell, CellSet, Knowledge, Placement};

/// The cells that a level would fire at, in its order of preference. A salvo may use up the first.
pub type Preferences = Vec<CellSet>;

/// Searches at random, then fires at a random cell next to a hit.
pub fn cadet(knowledge: &Knowledge) -> Preferences {
    Vec::from_iter(wounded(knowledge).map(|wounded| {
        // It sees a line when there is one, but never asks whether a ship has room.
        let around = |&placement: &Placement| {
            let hits = wounded.hits_in(placement);
            match hits.len() {
                1 => hits.neighbours(),
                _ => hits.neighbours() & line_through(placement),
            }
        };
        wounded.placements.iter().map(around).collect()
    }))
}

/// Searches at random on a checkerboard, then follows the longest line of hits.
pub fn captain(knowledge: &Knowledge, seed: u64) -> Preferences {
    let colour: bool = random::for_game(seed).random();
    let checkerboard = diagonals(2)[usize::from(colour)];
    match wounded(knowledge) {
        Some(wounded) => vec![
            ends_of_longest_lines(&wounded),
            wounded.targets(),
            checkerboard,
        ],
        None => vec![checkerboard],
    }
}

fn wounded(knowledge: &Knowledge) -> Option<Wounded> {
    Wounded::find(knowledge, &Layouts::fitting(knowledge).possible())
}

/// The whole row or column in which a placement lies.
fn line_through(placement: Placement) -> CellSet {
    let steps = 1 - Cell::SIDE as i8..Cell::SIDE as i8;
    let step = |steps| placement.direction().step(placement.start(), steps);
    steps.filter_map(step).collect()
}

fn ends_of_longest_lines(wounded: &Wounded) -> CellSet {
    let placements = wounded.placements.iter().copied();
    let length = |placement| wounded.hits_in(placement).len();
    let longest = placements.clone().map(length).max();
    let lines = placements.filter(|&placement| Some(length(placement)) == longest);
    lines.map(|placement| wounded.next_in(placement)).collect()
}
