//! Where one ship lies.

use std::{fmt, sync::LazyLock};

use super::{Cell, CellSet, Ship};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Direction {
    Horizontal,
    Vertical,
}

impl Direction {
    pub const BOTH: [Self; 2] = [Self::Horizontal, Self::Vertical];

    pub fn turned(self) -> Self {
        match self {
            Self::Horizontal => Self::Vertical,
            Self::Vertical => Self::Horizontal,
        }
    }

    /// The cell so many steps right or down from `cell`; left or up for a negative count.
    pub fn step(self, cell: Cell, steps: i8) -> Option<Cell> {
        match self {
            Self::Horizontal => cell.offset(steps, 0),
            Self::Vertical => cell.offset(0, steps),
        }
    }
}

/// A ship in a straight line of its own length, wholly on the grid. It displays as `A:A1-A5`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Placement {
    cells: CellSet,
    ship: Ship,
    start: Cell,
    end: Cell,
}

impl Placement {
    /// The ship running right or down from `start`, if it fits on the grid.
    pub fn new(ship: Ship, start: Cell, direction: Direction) -> Option<Self> {
        let last = ship.length() as i8 - 1;
        Some(Self {
            end: direction.step(start, last)?,
            cells: (0..=last)
                .filter_map(|n| direction.step(start, n))
                .collect(),
            ship,
            start,
        })
    }

    /// Every placement of a ship on an empty grid: the horizontal ones, then the vertical.
    pub fn all(ship: Ship) -> &'static [Self] {
        static TABLE: LazyLock<[Vec<Placement>; 5]> = LazyLock::new(|| {
            Ship::ALL.map(|ship| {
                let lying = |direction| {
                    Cell::all().filter_map(move |start| Placement::new(ship, start, direction))
                };
                Direction::BOTH.into_iter().flat_map(lying).collect()
            })
        });
        &TABLE[ship.index()]
    }

    #[inline]
    pub fn ship(self) -> Ship {
        self.ship
    }

    #[inline]
    pub fn cells(self) -> CellSet {
        self.cells
    }

    /// The top or left end.
    pub fn start(self) -> Cell {
        self.start
    }

    /// The bottom or right end.
    pub fn end(self) -> Cell {
        self.end
    }

    pub fn direction(self) -> Direction {
        if self.start.row() == self.end.row() {
            Direction::Horizontal
        } else {
            Direction::Vertical
        }
    }
}

impl fmt::Display for Placement {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}-{}", self.ship.letter(), self.start, self.end)
    }
}

impl fmt::Debug for Placement {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
