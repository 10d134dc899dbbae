//! The square of cells that a game is played on.

use std::ops::RangeInclusive;

use super::{Cell, CellSet, ParseCellError, PlacementSet, Ship};

/// A square of 5 to 10 cells a side, with `A1` at its top left. It displays as `6 × 6`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, derive_more::Display)]
#[display("{_0} × {_0}")]
pub struct Grid(pub(super) u8);

impl Grid {
    /// The sides that a grid may have. The longest ship just fits the smallest.
    pub const SIDES: RangeInclusive<u8> = Ship::LONGEST as u8..=Cell::SIDE;
    /// The grid of 10 × 10, which has every [`Cell`].
    pub const FULL: Self = Self(Cell::SIDE);

    /// `None` unless the side is one of [`Self::SIDES`].
    pub fn new(side: u8) -> Option<Self> {
        Self::SIDES.contains(&side).then_some(Self(side))
    }

    /// Every grid, smallest first.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        Self::SIDES.map(Self)
    }

    /// How many cells lie along one side.
    pub const fn side(self) -> u8 {
        self.0
    }

    /// How many cells it has.
    pub const fn area(self) -> u8 {
        self.0 * self.0
    }

    /// Its cells.
    #[inline]
    pub fn cells(self) -> CellSet {
        CellSet::square(self.0)
    }

    /// Whether a cell is on it.
    pub fn contains(self, cell: Cell) -> bool {
        cell.column() < self.0 && cell.row() < self.0
    }

    /// The bottom right corner.
    pub fn last_cell(self) -> Cell {
        Cell::new(self.0 - 1, self.0 - 1).unwrap_or(Cell::A1)
    }

    /// Reads a cell, such as `b7`.
    ///
    /// # Errors
    /// If the text names no cell of this grid.
    pub fn parse_cell(self, text: &str) -> Result<Cell, ParseCellError> {
        let cell = text.parse().ok().filter(|&cell| self.contains(cell));
        cell.ok_or_else(|| ParseCellError(text.to_ascii_uppercase(), self))
    }

    /// Every placement of a ship that lies wholly on it.
    pub fn placements(self, ship: Ship) -> PlacementSet {
        PlacementSet::all(ship).avoiding(!self.cells())
    }
}
