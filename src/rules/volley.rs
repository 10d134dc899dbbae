//! The shots of one turn, while they are being chosen.

use super::{Cell, CellSet};

/// Cells that are fired at together, before any is announced. Outside Salvo there is just one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Volley {
    size: usize,
    marked: Vec<Cell>,
}

impl Volley {
    /// One shot, not chosen yet.
    pub const SINGLE: Self = Self::of(1);

    /// So many shots, none chosen yet.
    pub const fn of(size: usize) -> Self {
        let marked = Vec::new();
        Self { size, marked }
    }

    /// How many shots it has in all.
    pub fn size(&self) -> usize {
        self.size
    }

    /// In the order marked, which is the order of announcing.
    pub fn marked(&self) -> &[Cell] {
        &self.marked
    }

    /// The cells that are marked.
    pub fn cells(&self) -> CellSet {
        self.marked.iter().copied().collect()
    }

    /// How many cells are still to mark.
    pub fn left(&self) -> usize {
        self.size - self.marked.len()
    }

    /// Returns whether there was a shot to spare, and the cell was not marked already.
    pub fn mark(&mut self, cell: Cell) -> bool {
        let fits = self.left() > 0 && !self.marked.contains(&cell);
        self.marked.extend(fits.then_some(cell));
        fits
    }

    /// Returns whether the cell was marked.
    pub fn unmark(&mut self, cell: Cell) -> bool {
        let was_marked = self.marked.contains(&cell);
        self.marked.retain(|&other| other != cell);
        was_marked
    }

    /// With the cells that `aim` gives, one by one, until it is full or `aim` has no new one.
    #[must_use]
    pub fn filled(mut self, mut aim: impl FnMut(&Self) -> Option<Cell>) -> Self {
        while self.left() > 0 && aim(&self).is_some_and(|cell| self.mark(cell)) {}
        self
    }
}
