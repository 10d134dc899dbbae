//! Sets of cells, as bitboards.

use std::{
    fmt,
    ops::{Not, Sub, SubAssign},
};

use derive_more::{BitAnd, BitAndAssign, BitOr, BitOrAssign};

use super::{Cell, Direction};

/// A set of cells: one bit for each, in reading order. The 28 spare bits are always zero.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash, BitAnd, BitAndAssign, BitOr, BitOrAssign)]
pub struct CellSet(u128);

impl CellSet {
    /// No cell.
    pub const EMPTY: Self = Self(0);
    /// Every cell of the full grid.
    pub const ALL: Self = Self((1 << Cell::COUNT) - 1);
    /// Dividing by a full row leaves the first bit of each row.
    const FIRST_COLUMN: Self = Self(Self::ALL.0 / ((1 << Cell::SIDE) - 1));
    const LAST_COLUMN: Self = Self(Self::FIRST_COLUMN.0 << (Cell::SIDE - 1));

    /// The top left cells, so many along each side.
    #[inline]
    pub(super) fn square(side: u8) -> Self {
        let rows = (1 << (side * Cell::SIDE)) - 1;
        Self((Self::FIRST_COLUMN.0 * ((1 << side) - 1)) & rows)
    }

    /// Whether the cell is in it.
    #[inline]
    pub fn contains(self, cell: Cell) -> bool {
        self.intersects(cell.into())
    }

    /// Adds a cell.
    #[inline]
    pub fn insert(&mut self, cell: Cell) {
        *self |= cell.into();
    }

    /// Whether it has no cell.
    #[inline]
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// How many cells it has.
    #[inline]
    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether the two share a cell.
    #[inline]
    pub fn intersects(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    /// Whether all its cells are in the other.
    #[inline]
    pub fn is_subset(self, of: Self) -> bool {
        (self - of).is_empty()
    }

    /// The first cell in reading order.
    #[inline]
    pub fn first(self) -> Option<Cell> {
        Cell::from_index(self.0.trailing_zeros() as usize)
    }

    /// The cell with so many others before it in reading order.
    pub fn nth(self, mut before: usize) -> Option<Cell> {
        let (mut bits, mut index, mut half) = (self.0 as u64, 0, 32);
        if let Some(rest) = before.checked_sub(bits.count_ones() as usize) {
            (bits, index, before) = ((self.0 >> 64) as u64, 64, rest);
        }
        while half > 0 {
            let in_half = (bits & ((1 << half) - 1)).count_ones() as usize;
            // By multiplying, since a branch here is a toss-up for the processor.
            let skip = usize::from(before >= in_half);
            (bits, index, before) = (
                bits >> (skip * half),
                index + skip * half,
                before - skip * in_half,
            );
            half /= 2;
        }
        Cell::from_index(index)
    }

    /// The cells outside the set that share a side with one inside it.
    #[inline]
    pub fn neighbours(self) -> Self {
        (self.left_and_right() | self.above_and_below()) - self
    }

    /// The cells that share only a corner with some cell of the set.
    #[inline]
    pub fn diagonals(self) -> Self {
        self.left_and_right().above_and_below()
    }

    /// The cells outside the set that share a side or a corner with one inside it.
    #[inline]
    pub fn surroundings(self) -> Self {
        (self.neighbours() | self.diagonals()) - self
    }

    #[inline]
    fn left_and_right(self) -> Self {
        Self((self - Self::LAST_COLUMN).0 << 1 | (self - Self::FIRST_COLUMN).0 >> 1)
    }

    #[inline]
    fn above_and_below(self) -> Self {
        Self(self.0 << Cell::SIDE | self.0 >> Cell::SIDE) & Self::ALL
    }

    /// The cells that lie one step left of, or above, a cell of the set.
    #[inline]
    pub fn stepped_back(self, direction: Direction) -> Self {
        match direction {
            Direction::Horizontal => Self((self - Self::FIRST_COLUMN).0 >> 1),
            Direction::Vertical => Self(self.0 >> Cell::SIDE),
        }
    }

    /// The cells that lie one step right of, or below, a cell of the set.
    #[inline]
    pub fn stepped_on(self, direction: Direction) -> Self {
        match direction {
            Direction::Horizontal => Self((self - Self::LAST_COLUMN).0 << 1),
            Direction::Vertical => Self(self.0 << Cell::SIDE) & Self::ALL,
        }
    }

    /// Visits the cells in reading order. In a build for size it is far faster than [`Self::iter`].
    #[inline]
    pub fn for_each(self, mut visit: impl FnMut(Cell)) {
        let (mut bits, mut later) = (self.0 as u64, (self.0 >> u64::BITS) as u64);
        let mut first = 0;
        while bits | later != 0 {
            if bits == 0 {
                (bits, later, first) = (later, 0, u64::BITS);
            }
            if let Some(cell) = Cell::from_index((first + bits.trailing_zeros()) as usize) {
                visit(cell);
            }
            bits &= bits - 1;
        }
    }

    /// The cells, in reading order.
    #[inline]
    pub fn iter(mut self) -> impl Iterator<Item = Cell> + Clone {
        std::iter::from_fn(move || {
            let cell = self.first()?;
            self.0 &= self.0 - 1;
            Some(cell)
        })
    }
}

impl From<Cell> for CellSet {
    #[inline]
    fn from(cell: Cell) -> Self {
        Self(1 << cell.index())
    }
}

impl FromIterator<Cell> for CellSet {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        cells.into_iter().map(Self::from).collect()
    }
}

/// The union.
impl FromIterator<CellSet> for CellSet {
    fn from_iter<I: IntoIterator<Item = CellSet>>(sets: I) -> Self {
        sets.into_iter().fold(Self::EMPTY, |all, set| all | set)
    }
}

impl Not for CellSet {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        Self::ALL - self
    }
}

impl Sub for CellSet {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

impl SubAssign for CellSet {
    #[inline]
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
    }
}

impl fmt::Debug for CellSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}
