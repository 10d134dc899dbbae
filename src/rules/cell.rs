//! A square of the grid.

use std::{fmt, str::FromStr};

use serde_with::{DeserializeFromStr, SerializeDisplay};

use super::Grid;

/// A square of the full grid, from `A1` (top left) to `J10`. A smaller [`Grid`] has only some of
/// them. Cells sort in reading order.
#[derive(
    Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, SerializeDisplay, DeserializeFromStr,
)]
pub struct Cell(u8);

/// The text names no cell of the grid.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{} is off the grid, which runs from A1 to {}.", .0, .1.last_cell())]
pub struct ParseCellError(pub(crate) String, pub(crate) Grid);

impl Cell {
    /// Cells along one side of the full grid.
    pub const SIDE: u8 = 10;
    /// Cells in the full grid.
    pub const COUNT: usize = 100;
    /// The top left corner.
    pub const A1: Self = Self(0);

    /// The cell at a column and row, both counted from zero.
    pub fn new(column: u8, row: u8) -> Option<Self> {
        (column < Self::SIDE && row < Self::SIDE).then(|| Self(row * Self::SIDE + column))
    }

    /// Every cell, in reading order.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..Self::COUNT as u8).map(Self)
    }

    /// From 0 (column A) to 9.
    pub fn column(self) -> u8 {
        self.0 % Self::SIDE
    }

    /// From 0 (row 1) to 9.
    pub fn row(self) -> u8 {
        self.0 / Self::SIDE
    }

    /// The cell at a place in reading order.
    #[inline]
    pub fn from_index(index: usize) -> Option<Self> {
        (index < Self::COUNT).then_some(Self(index as u8))
    }

    /// Its place in reading order, for tables with an entry for each cell.
    #[inline]
    pub fn index(self) -> usize {
        usize::from(self.0)
    }

    /// Its index, as links and live messages have it.
    pub(crate) fn to_byte(self) -> u8 {
        self.0
    }

    pub(crate) fn from_bytes(bytes: &[u8]) -> Option<Vec<Self>> {
        bytes
            .iter()
            .map(|&it| Self::from_index(it.into()))
            .collect()
    }

    /// From `A` to `J`.
    pub fn column_letter(self) -> char {
        char::from(b'A' + self.column())
    }

    /// The cell so many columns right and rows down. It never wraps round an edge.
    pub fn offset(self, columns: i8, rows: i8) -> Option<Self> {
        Self::new(
            self.column().checked_add_signed(columns)?,
            self.row().checked_add_signed(rows)?,
        )
    }

    /// The cells that share a side with this one.
    pub fn neighbours(self) -> impl Iterator<Item = Self> {
        [(0, -1), (-1, 0), (1, 0), (0, 1)]
            .into_iter()
            .filter_map(move |(columns, rows)| self.offset(columns, rows))
    }
}

impl FromStr for Cell {
    type Err = ParseCellError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let cell = || {
            let (letter, number) = text.split_at_checked(1)?;
            let column = letter
                .bytes()
                .next()?
                .to_ascii_uppercase()
                .checked_sub(b'A')?;
            let digits_only = number.bytes().all(|byte| byte.is_ascii_digit());
            let row = number.parse::<u8>().ok().filter(|_| digits_only)?;
            Self::new(column, row.checked_sub(1)?)
        };
        cell().ok_or_else(|| ParseCellError(text.to_ascii_uppercase(), Grid::FULL))
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.column_letter(), self.row() + 1)
    }
}

impl fmt::Debug for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
