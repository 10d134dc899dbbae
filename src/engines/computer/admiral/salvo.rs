//! The later shots of a salvo while a ship is wounded.
//!
//! A second guess at a ship is made without the answer to the first, so it wastes shots. Each
//! wounded ship gets its sure hits and one guess, and the rest of the salvo searches, unless a
//! further guess is likely or the search is nearly over.

use super::{Beliefs, SURE, follow_up, likeliest, plan::Plans, search, unfound::Unfound};
use crate::{
    engines::computer::Wounded,
    rules::{Cell, CellSet},
};

/// The odds that a further guess needs when there is much left to search.
const FURTHER_GUESS: f32 = 0.7;
/// The shots left in the search at which half of those odds will do.
const SHORT_SEARCH: f32 = 4.0;

pub fn choices(beliefs: &Beliefs, wounded: &Wounded) -> CellSet {
    let odds = |cell: Cell| beliefs.odds[cell.index()];
    let reach = wounded.reach() - wounded.hits;
    let sure: CellSet = reach.iter().filter(|&cell| odds(cell) >= SURE).collect();
    if !sure.is_subset(beliefs.marked) {
        return sure;
    }
    if let Some(neglected) = wounded.neglected_by(sure, beliefs.marked - sure) {
        return follow_up::choices(beliefs, &neglected);
    }
    let guesses = likeliest(reach - beliefs.marked, &beliefs.odds);
    let shots_left = Plans::new(&Unfound::new(beliefs, 0)).least;
    let needed = FURTHER_GUESS * shots_left / (shots_left + SHORT_SEARCH);
    if guesses.iter().any(|cell| odds(cell) >= needed) {
        guesses
    } else {
        search::choices(beliefs)
    }
}
