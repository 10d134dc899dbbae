//! The later shots of a salvo while a ship is wounded.
//!
//! A second guess at a ship is made without the answer to the first, so it wastes shots. Each
//! wounded ship gets its sure hits and one guess, and the rest of the salvo searches, unless a
//! further guess is likely or the search is nearly over.

use super::{Outlook, SURE, chase, hunt, likeliest, plan::Plans, quarry::Quarry};
use crate::{
    ai::Wounded,
    rules::{Cell, CellSet},
};

/// The odds that a further guess needs when there is much left to search.
const PATIENCE: f32 = 0.7;
/// The shots left in the search at which half of those odds will do.
const SHORT_SEARCH: f32 = 4.0;

pub fn choices(outlook: &Outlook, wounded: &Wounded) -> CellSet {
    let odds = |cell: Cell| outlook.odds[cell.index()];
    let reach = wounded.reach() - wounded.hits();
    let sure: CellSet = reach.iter().filter(|&cell| odds(cell) >= SURE).collect();
    if !sure.is_subset(outlook.marked) {
        return sure;
    }
    if let Some(neglected) = wounded.neglected_by(sure, outlook.marked - sure) {
        return chase::choices(outlook, &neglected);
    }
    let guesses = likeliest(reach - outlook.marked, &outlook.odds);
    let search = Plans::new(&Quarry::new(outlook, 0)).least();
    let needed = PATIENCE * search / (search + SHORT_SEARCH);
    if guesses.iter().any(|cell| odds(cell) >= needed) {
        guesses
    } else {
        hunt::choices(outlook)
    }
}
