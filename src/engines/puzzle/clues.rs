//! What a puzzle shows before it is begun.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use serde_with::{DeserializeFromStr, SerializeDisplay};

use super::{CluesError, Given, Marks, ShipPiece, marks::beyond_ends};
use crate::rules::{Cell, CellSet, Direction, Grid, Ship};

/// A row or a column, and the number beside it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Line {
    /// A row is horizontal.
    pub direction: Direction,
    /// From 0, for row 1 and column A.
    pub index: u8,
    pub cells: CellSet,
    /// How many of its cells are ships.
    pub count: u8,
}

impl Line {
    /// The ship cells that it still needs. Below zero if it has too many.
    #[inline]
    pub fn needs(&self, marks: Marks) -> isize {
        isize::from(self.count) - (self.cells & marks.ships()).len() as isize
    }

    #[inline]
    pub fn open(&self, marks: Marks) -> CellSet {
        self.cells - marks.cells()
    }
}

/// The ships, the counts and the given cells. They are within the limits and their totals agree,
/// but any number of fleets may fit them.
#[derive(Clone, Debug, PartialEq, Eq, SerializeDisplay, DeserializeFromStr)]
pub struct Clues {
    /// Longest first.
    ships: Vec<Ship>,
    /// The rows, then the columns.
    lines: Vec<Line>,
    /// In reading order.
    givens: Vec<(Cell, Given)>,
    grid: Grid,
}

impl Clues {
    pub const SHIPS: RangeInclusive<usize> = 1..=12;

    /// # Errors
    /// If a part is outside the limits, or the parts disagree.
    pub fn new(
        lengths: &[u8],
        rows: &[u8],
        columns: &[u8],
        givens: &[(Cell, Given)],
    ) -> Result<Self, CluesError> {
        let ship = |&length: &u8| ship_of(length.into()).ok_or(CluesError::ShipLength(length));
        let mut ships = lengths.iter().map(ship).collect::<Result<Vec<_>, _>>()?;
        ships.sort_unstable();
        if !Self::SHIPS.contains(&ships.len()) {
            return Err(CluesError::ShipCount(ships.len()));
        }
        if rows.len() != columns.len() {
            let (rows, columns) = (rows.len(), columns.len());
            return Err(CluesError::NotSquare { rows, columns });
        }
        let grid = u8::try_from(rows.len()).ok().and_then(Grid::new);
        let grid = grid.ok_or(CluesError::Side(rows.len()))?;
        let mut clues = Self::counting(ships, grid, CellSet::EMPTY);
        for (line, &count) in clues.lines.iter_mut().zip(rows.iter().chain(columns)) {
            line.count = count;
        }
        for &(cell, given) in givens {
            if !clues.grid.contains(cell) {
                return Err(CluesError::OffGrid(cell.to_string()));
            }
            if clues.given(cell).is_some_and(|earlier| earlier != given) {
                return Err(CluesError::GivenTwice(cell));
            }
            clues.give(cell, Some(given));
        }
        let total = |numbers: &[u8]| numbers.iter().copied().map(usize::from).sum();
        let [ships, rows, columns] = [lengths, rows, columns].map(total);
        if ships != rows || ships != columns {
            return Err(CluesError::Totals {
                ships,
                rows,
                columns,
            });
        }
        Ok(clues)
    }

    /// With the counts of `fleet`, and nothing given.
    pub(super) fn counting(ships: Vec<Ship>, grid: Grid, fleet: CellSet) -> Self {
        let side = grid.side();
        let line = |direction, index| {
            let cells: CellSet = (0..side)
                .filter_map(|along| match direction {
                    Direction::Horizontal => Cell::new(along, index),
                    Direction::Vertical => Cell::new(index, along),
                })
                .collect();
            let count = (cells & fleet).len() as u8;
            Line {
                direction,
                index,
                cells,
                count,
            }
        };
        let lines: Vec<Line> = (Direction::BOTH.into_iter())
            .flat_map(|direction| (0..side).map(move |index| line(direction, index)))
            .collect();
        Self {
            grid,
            givens: Vec::new(),
            ships,
            lines,
        }
    }

    pub(super) fn give(&mut self, cell: Cell, given: Option<Given>) {
        self.givens.retain(|&(other, _)| other != cell);
        let place = self.givens.partition_point(|&(other, _)| other < cell);
        if let Some(given) = given {
            self.givens.insert(place, (cell, given));
        }
    }

    pub fn side(&self) -> u8 {
        self.grid.side()
    }

    #[inline]
    pub fn grid(&self) -> Grid {
        self.grid
    }

    /// Longest first.
    pub fn ships(&self) -> &[Ship] {
        &self.ships
    }

    /// The rows from the top, then the columns from the left.
    #[inline]
    pub fn lines(&self) -> &[Line] {
        &self.lines
    }

    pub fn rows(&self) -> &[Line] {
        &self.lines[..self.side().into()]
    }

    pub fn columns(&self) -> &[Line] {
        &self.lines[self.side().into()..]
    }

    /// In reading order.
    pub fn givens(&self) -> &[(Cell, Given)] {
        &self.givens
    }

    pub fn given(&self, cell: Cell) -> Option<Given> {
        let found = self.givens.iter().find(|&&(other, _)| other == cell);
        found.map(|&(_, given)| given)
    }

    pub(super) fn pieces(&self) -> impl Iterator<Item = (Cell, ShipPiece)> {
        self.givens
            .iter()
            .filter_map(|&(cell, given)| Some((cell, given.piece()?)))
    }

    /// The marks that solving starts from: the given cells, and water all around the grid.
    pub fn start(&self) -> Marks {
        let given: CellSet = self.givens.iter().map(|&(cell, _)| cell).collect();
        let ships = self.pieces().map(|(cell, _)| cell).collect();
        Marks::new(ships, given | !self.grid.cells())
    }

    /// The runs that cannot grow: each end meets water, or is given as an end.
    pub fn closed_in(&self, marks: Marks) -> impl Iterator<Item = CellSet> + use<> {
        let ways = (self.pieces()).filter_map(|(cell, piece)| piece.only_way(cell, marks));
        let water = marks.water() | ways.map(Marks::water).collect();
        let runs = marks.runs(CellSet::ALL);
        runs.filter(move |&run| {
            beyond_ends(run).is_subset(water) && !run.intersects(run.diagonals())
        })
    }

    /// The ships that are not closed in, longest first.
    pub fn ships_left(&self, marks: Marks) -> Vec<Ship> {
        let mut left = self.ships.clone();
        for ship in self.closed_in(marks).map(|run| ship_of(run.len())) {
            if let Some(place) = left.iter().position(|&other| Some(other) == ship) {
                left.remove(place);
            }
        }
        left
    }
}

/// A puzzle knows its ships by length alone, so each length has one class.
pub(super) fn ship_of(length: usize) -> Option<Ship> {
    (Ship::ALL.into_iter()).find(|ship| usize::from(ship.length()) == length)
}
