//! What a custom shape may be. Saved games are checked against these limits, so they may be
//! loosened, but never tightened.

use super::{Grid, Shape, Ship};

/// How much of its grid a fleet may cover.
const MOST_COVERED_PERCENT: usize = 40;
/// Give each ship a margin of one cell to its right and below, and the grid one too: ships are
/// apart just when those blocks do not overlap. This is how much of that grid the blocks may cover.
const MOST_BLOCKED_PERCENT: usize = 70;

/// Why a grid and some ships make no [`Shape`], or none for a game with no touching.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ShapeError {
    /// The text is neither a name nor a grid with letters.
    #[error("a shape is a name, such as five, or a grid and ships, such as 7x7:BCDD")]
    Unreadable,
    /// There is no such grid.
    #[error("a grid is a square, from 5 × 5 to 10 × 10")]
    Side,
    /// No ship has this letter.
    #[error("{0} is not a ship: the letters are A, B, C, S, D and P")]
    Letter(char),
    /// There are no ships, or more than [`Shape::MOST_SHIPS`].
    #[error("a fleet has from 1 to {} ships", Shape::MOST_SHIPS)]
    ShipCount,
    /// There are more than [`Shape::MOST_OF_A_CLASS`] of this class.
    #[error("a fleet has at most {most} ships of a class, and so of the {0}", most = Shape::MOST_OF_A_CLASS)]
    ClassCount(Ship),
    /// The ships cover more than 40% of the grid.
    #[error("the ships cover {cells} cells, and this grid takes at most {most}{}", or_grid(*.fits))]
    Crowded {
        /// How many cells they cover.
        cells: u8,
        /// How many this grid takes.
        most: u8,
        /// The smallest grid that would take them, if any would.
        fits: Option<Grid>,
    },
    /// The ships may not touch, and have too little room to keep apart.
    #[error("the ships are too tight to keep apart: let them touch, or take only the first {ships}{}", or_grid(*.fits))]
    Tight {
        /// How many of them, longest first, this grid has room for.
        ships: usize,
        /// The smallest grid that would take them all, if any would.
        fits: Option<Grid>,
    },
}

fn or_grid(fits: Option<Grid>) -> String {
    fits.map_or_else(String::new, |grid| format!("; they would fit on {grid}"))
}

impl ShapeError {
    pub(super) fn check(grid: Grid, ships: &[Ship]) -> Result<(), Self> {
        if !(1..=Shape::MOST_SHIPS).contains(&ships.len()) {
            return Err(Self::ShipCount);
        }
        let count = |class: &Ship| ships.iter().filter(|&ship| ship == class).count();
        if let Some(&class) = ships.iter().find(|it| count(it) > Shape::MOST_OF_A_CLASS) {
            return Err(Self::ClassCount(class));
        }
        let cells = ships.iter().map(|ship| ship.length()).sum();
        let most = most_cells(grid);
        if cells > most {
            let fits = Grid::all().find(|&grid| cells <= most_cells(grid));
            return Err(Self::Crowded { cells, most, fits });
        }
        Ok(())
    }
}

impl Shape {
    /// Whether it can be played with no touching.
    ///
    /// # Errors
    /// [`ShapeError::Tight`], with what would fit.
    pub fn check_apart(self) -> Result<(), ShapeError> {
        let all = self.ships();
        let fitting = (1..=all.len()).take_while(|&few| fit_apart(self.grid(), &all[..few]));
        match fitting.count() {
            ships if ships == all.len() => Ok(()),
            ships => Err(ShapeError::Tight {
                ships,
                fits: Grid::all().find(|&grid| grid > self.grid() && fit_apart(grid, all)),
            }),
        }
    }
}

fn most_cells(grid: Grid) -> u8 {
    (usize::from(grid.area()) * MOST_COVERED_PERCENT / 100) as u8
}

pub(super) fn fit_apart(grid: Grid, ships: &[Ship]) -> bool {
    let block = |ship: &Ship| 2 * (usize::from(ship.length()) + 1);
    let room = usize::from(grid.side() + 1).pow(2);
    100 * ships.iter().map(block).sum::<usize>() <= MOST_BLOCKED_PERCENT * room
}
