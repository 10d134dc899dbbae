//! Sets puzzles. Every step is sound, so a puzzle that steps solve has exactly one solution.

use rand::{
    SeedableRng,
    rngs::Xoshiro256PlusPlus,
    seq::{IndexedRandom, SliceRandom},
};
use serde::{Deserialize, Serialize};

use super::{Clues, Difficulty, Given, Puzzle, clues::ship_of, step::reach, walk};
use crate::rules::{Cell, CellSet, Grid, Placement, Ship};

/// The grids that puzzles are set on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Size {
    Six,
    Eight,
    Ten,
}

impl Size {
    pub const ALL: [Self; 3] = [Self::Six, Self::Eight, Self::Ten];

    pub fn side(self) -> u8 {
        match self {
            Self::Six => 6,
            Self::Eight => 8,
            Self::Ten => 10,
        }
    }

    /// Longest first.
    pub fn lengths(self) -> &'static [u8] {
        match self {
            Self::Six => &[3, 2, 2, 1, 1, 1],
            Self::Eight | Self::Ten => &[4, 3, 3, 2, 2, 2, 1, 1, 1, 1],
        }
    }
}

/// A puzzle of exactly this level. A seed gives the same one on every platform.
pub fn make(size: Size, difficulty: Difficulty, seed: u64) -> Puzzle {
    let kind = 3 * u64::from(size.side()) + difficulty as u64;
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed ^ (kind << 56));
    loop {
        if let Some(puzzle) = attempt(size, difficulty, &mut rng) {
            return puzzle;
        }
    }
}

/// Makes an easy puzzle, then for each level in turn takes away the given cells that it can spare.
fn attempt(size: Size, difficulty: Difficulty, rng: &mut Xoshiro256PlusPlus) -> Option<Puzzle> {
    let lengths = size.lengths().iter();
    let ships: Vec<Ship> = lengths.filter_map(|&it| ship_of(it.into())).collect();
    let grid = Grid::new(size.side())?;
    let fleet = hide(&ships, grid, rng)?;
    let mut clues = Clues::counting(ships, grid, fleet);
    let mut givens = give_until_easy(&mut clues, fleet, rng);
    givens.shuffle(rng);
    for level in Difficulty::ALL.into_iter().filter(|&it| it <= difficulty) {
        givens.retain(|&cell| !take_away(&mut clues, cell, level));
    }
    // A ship's piece gives the player somewhere to start.
    let has_piece = givens.iter().any(|&cell| fleet.contains(cell));
    Some(Puzzle { clues, fleet }).filter(|it| has_piece && is_true_to_level(it, difficulty))
}

/// One step of its level could be luck, and a long string of suppositions is a chore.
fn is_true_to_level(puzzle: &Puzzle, level: Difficulty) -> bool {
    let steps = walk(puzzle).filter(|step| step.reason.difficulty() == Some(level));
    match level {
        Difficulty::Easy => true,
        Difficulty::Medium => steps.count() >= 2,
        Difficulty::Hard => (2..=6).contains(&steps.take(7).count()),
    }
}

/// The cells of a random fleet. `None` if the first ships leave no room for the rest.
fn hide(ships: &[Ship], grid: Grid, rng: &mut Xoshiro256PlusPlus) -> Option<CellSet> {
    ships.iter().try_fold(CellSet::EMPTY, |fleet, &ship| {
        let room = grid.cells() - fleet - fleet.surroundings();
        let places = Placement::of_class(ship).iter().map(|it| it.cells());
        let places: Vec<CellSet> = places.filter(|it| it.is_subset(room)).collect();
        Some(fleet | *places.choose(rng)?)
    })
}

/// Gives a cell whenever the easy steps are stuck, a ship's more often than water.
fn give_until_easy(clues: &mut Clues, fleet: CellSet, rng: &mut Xoshiro256PlusPlus) -> Vec<Cell> {
    let (mut givens, mut marks) = (Vec::new(), clues.start());
    loop {
        marks = reach(clues, marks | clues.start(), Difficulty::Easy);
        let open = !marks.cells();
        let ships = (open & fleet).iter().flat_map(|cell| [cell; 5]);
        let choices: Vec<Cell> = open.iter().chain(ships).collect();
        let Some(&cell) = choices.choose(rng) else {
            return givens;
        };
        clues.give(cell, Some(Given::at(cell, fleet)));
        givens.push(cell);
    }
}

/// Takes a given cell away, unless steps of this level would no longer solve the puzzle.
fn take_away(clues: &mut Clues, cell: Cell, level: Difficulty) -> bool {
    let given = clues.given(cell);
    clues.give(cell, None);
    let is_spare = reach(clues, clues.start(), level).cells() == CellSet::ALL;
    if !is_spare {
        clues.give(cell, given);
    }
    is_spare
}
