//! Where one ship lies.

use std::{fmt, sync::LazyLock};

use super::{Cell, CellSet, Ship, Touching};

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
    index: u16,
}

impl Placement {
    /// How many placements the five ships have between them.
    pub const COUNT: usize = 760;

    /// The ship running right or down from `start`, if it fits on the grid.
    pub fn new(ship: Ship, start: Cell, direction: Direction) -> Option<Self> {
        let last = ship.length() as i8 - 1;
        let starts_in_line = |ship: Ship| u16::from(Cell::SIDE + 1 - ship.length());
        let each_way = |ship: Ship| starts_in_line(ship) * u16::from(Cell::SIDE);
        let earlier_ships = Ship::ALL.into_iter().take(ship.index());
        let first = 2 * earlier_ships.map(each_way).sum::<u16>();
        let own = match direction {
            Direction::Horizontal => {
                u16::from(start.row()) * starts_in_line(ship) + u16::from(start.column())
            }
            Direction::Vertical => each_way(ship) + start.index() as u16,
        };
        Some(Self {
            index: first + own,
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

    /// The cells that no other ship may cover.
    #[inline]
    pub fn claim(self, touching: Touching) -> CellSet {
        touching.claim(self.cells)
    }

    /// Its place among the placements of all ships, for tables with an entry for each.
    #[inline]
    pub fn index(self) -> usize {
        usize::from(self.index)
    }

    /// The top or left end.
    #[inline]
    pub fn start(self) -> Cell {
        self.start
    }

    /// The bottom or right end.
    #[inline]
    pub fn end(self) -> Cell {
        self.end
    }

    #[inline]
    pub fn direction(self) -> Direction {
        if self.end.index() - self.start.index() < usize::from(Cell::SIDE) {
            Direction::Horizontal
        } else {
            Direction::Vertical
        }
    }

    /// The [`Cell::index`] of each of its cells. Faster than walking [`Self::cells`].
    #[inline]
    pub fn cell_indices(self) -> impl Iterator<Item = usize> + Clone {
        let stride = match self.direction() {
            Direction::Horizontal => 1,
            Direction::Vertical => usize::from(Cell::SIDE),
        };
        let (mut next, end) = (self.start.index(), self.end.index());
        std::iter::from_fn(move || {
            let index = next;
            next += stride;
            (index <= end).then_some(index)
        })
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
