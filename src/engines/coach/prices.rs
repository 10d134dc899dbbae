//! What a shot at each cell would give away, in shots.

use super::{
    chance::{TIE, is_certain},
    outlook::{Need, Outlook},
    ways::Ways,
};
use crate::rules::{Cell, CellSet, Knowledge};

/// A shot that costs this much is a mistake.
pub const MISTAKE: f64 = 0.5;
/// The least of many estimates is too low. So a cell that seems to beat the Admiral's own
/// expectation is credited only with what it gains beyond this, the fit's usual error.
const FIT_ERROR: f64 = 0.15;

/// The prices in one position, beside the cells that are marked for the same salvo.
pub struct Prices {
    outlook: Outlook,
    pub(super) ways: Ways,
    /// The cells that may still be chosen.
    pub(super) free: CellSet,
    pub(super) marked: CellSet,
    /// Rough, but exact at 0.
    odds: [f64; Cell::COUNT],
    /// The shots that are expected once the marked cells are answered.
    expected: f64,
    /// For each free cell, the same if it is the next shot, which is counted.
    totals: [f64; Cell::COUNT],
}

impl Prices {
    pub fn of(known: &Knowledge, marked: &[Cell]) -> Self {
        Self::from_outlook(known, Outlook::of(known), marked)
    }

    pub(super) fn from_outlook(known: &Knowledge, outlook: Outlook, marked: &[Cell]) -> Self {
        let mut prices = Self {
            ways: Ways::of(known, &outlook.chances),
            free: known.open_cells(),
            marked: CellSet::EMPTY,
            odds: outlook.chances.by_cell(),
            expected: 0.0,
            totals: [0.0; Cell::COUNT],
            outlook,
        };
        prices.mark(marked);
        prices
    }

    /// Adds cells to the salvo, and prices the rest again.
    pub(super) fn mark(&mut self, cells: &[Cell]) {
        for &cell in cells {
            self.outlook = self.outlook.marking(cell);
            self.marked.insert(cell);
        }
        self.free -= self.marked;
        self.expected = self.need().shots();
        // A cell that is known to be clear tells nothing.
        self.totals.fill(self.expected + 1.0);
        for cell in self.free.iter() {
            self.totals[cell.index()] = self.outlook.shots_by_way_of(cell);
        }
    }

    pub(super) fn need(&self) -> Need {
        self.outlook.need()
    }

    /// The cell of least cost. `None` if none is left to choose.
    pub fn best(&self) -> Option<Cell> {
        self.best_of(self.free)
    }

    pub(super) fn best_of(&self, cells: CellSet) -> Option<Cell> {
        self.most_urgent(cells).iter().reduce(|best, cell| {
            let is_cheaper = self.total(cell) < self.total(best) - TIE;
            if is_cheaper { cell } else { best }
        })
    }

    /// The cells that are as urgent as the `best` and, like it, give away nothing.
    pub(super) fn as_good_as(&self, best: Cell) -> impl Iterator<Item = Cell> {
        let cells = self.most_urgent(self.free).iter();
        cells.filter(move |&cell| self.cost_beside(cell, best) == 0.0)
    }

    /// A sure hit must be fired some time, and a wounded ship must be sunk, so neither gains by
    /// waiting. They come first, whatever the small errors of the fit say.
    fn most_urgent(&self, cells: CellSet) -> CellSet {
        let (cells, targets) = (cells & self.free, self.ways.targets);
        let with = |test: fn(f64) -> bool| -> CellSet {
            let passes = |cell: &Cell| test(self.odds[cell.index()]);
            cells.iter().filter(passes).collect()
        };
        let sure = with(is_certain);
        let pursuing = match self.marked.is_empty() {
            true => cells & targets,
            false => CellSet::EMPTY,
        };
        let mut choices = [sure & targets, sure, pursuing, with(|odds| odds > 0.0)].into_iter();
        choices.find(|cells| !cells.is_empty()).unwrap_or(cells)
    }

    fn total(&self, cell: Cell) -> f64 {
        self.totals[cell.index()]
    }

    /// What a shot at an untried cell gives away. It is never negative.
    pub fn cost(&self, cell: Cell) -> f64 {
        self.best().map_or(0.0, |best| self.cost_beside(cell, best))
    }

    pub(super) fn cost_beside(&self, cell: Cell, better: Cell) -> f64 {
        if is_certain(self.odds[cell.index()]) {
            return 0.0;
        }
        let least = self.total(better);
        (self.total(cell) - self.expected.max(least).min(least + FIT_ERROR)).max(0.0)
    }

    /// What even this cell loses because the marked ones have not been answered yet.
    pub(super) fn blindness(&self, better: Cell) -> f64 {
        match self.marked.is_empty() {
            true => 0.0,
            false => (self.total(better) - self.expected).max(0.0),
        }
    }
}
