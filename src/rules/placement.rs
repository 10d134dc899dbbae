//! Where one ship lies.

use std::{fmt, ops::Range, sync::LazyLock};

use serde::{Deserialize, Serialize};

use super::{Cell, CellSet, Ship, Touching};

/// Which way a ship lies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Direction {
    /// Along a row.
    Horizontal,
    /// Down a column.
    Vertical,
}

impl Direction {
    /// Horizontal, then vertical.
    pub const BOTH: [Self; 2] = [Self::Horizontal, Self::Vertical];

    /// The other one.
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

/// A ship in a straight line of its own length, wholly on the grid. It displays as `A:A1-A5`, or
/// with one cell as `P:D6`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Placement {
    cells: CellSet,
    ship: Ship,
    start: Cell,
    end: Cell,
    index: u16,
}

impl Placement {
    /// How many placements all the classes have between them.
    pub const COUNT: usize = FIRST_INDEX[Ship::ALL.len()];

    /// The ship running right or down from `start`, if it fits on the grid. A ship of one cell
    /// is always horizontal.
    pub fn new(ship: Ship, start: Cell, direction: Direction) -> Option<Self> {
        let last = ship.length() as i8 - 1;
        let own = Self::rank_of(ship, start, direction);
        Some(Self {
            index: (FIRST_INDEX[ship.index()] + own) as u16,
            end: direction.step(start, last)?,
            cells: (0..=last)
                .filter_map(|n| direction.step(start, n))
                .collect(),
            ship,
            start,
        })
    }

    /// The ship with its ends on these cells, in either order, if it lies so.
    pub(crate) fn between(ship: Ship, one: Cell, other: Cell) -> Option<Self> {
        let lying = |direction| Self::new(ship, one.min(other), direction);
        let mut placements = Direction::BOTH.into_iter().filter_map(lying);
        placements.find(|placement| placement.end == one.max(other))
    }

    /// The [`Self::rank`] of a placement that fits on the grid.
    #[inline(always)]
    pub(super) fn rank_of(ship: Ship, start: Cell, direction: Direction) -> usize {
        match direction {
            Direction::Vertical if ship.length() > 1 => each_way(ship) + start.index(),
            _ => start.index() - usize::from(start.row() * (ship.length() - 1)),
        }
    }

    /// Its place in [`Self::of_class`].
    #[inline]
    pub fn rank(self) -> usize {
        self.index() - FIRST_INDEX[self.ship.index()]
    }

    /// Every placement of every class, in the order of [`Self::index`].
    pub fn all() -> impl Iterator<Item = Self> {
        Self::table().iter().copied()
    }

    pub(super) fn table() -> &'static [Self] {
        static TABLE: LazyLock<Vec<Placement>> = LazyLock::new(|| {
            let mut table = Vec::new();
            for ship in Ship::ALL {
                for direction in Direction::BOTH {
                    let lying =
                        Cell::all().filter_map(|start| Placement::new(ship, start, direction));
                    table.extend(lying.filter(|it| it.direction() == direction));
                }
            }
            table
        });
        &TABLE
    }

    /// Every placement of a ship on an empty grid: the horizontal ones, then the vertical.
    pub fn of_class(ship: Ship) -> &'static [Self] {
        &Self::table()[Self::indices(ship)]
    }

    /// The [`Self::index`] of each placement of a class.
    pub fn indices(ship: Ship) -> Range<usize> {
        FIRST_INDEX[ship.index()]..FIRST_INDEX[ship.index() + 1]
    }

    /// Its class.
    #[inline]
    pub fn ship(self) -> Ship {
        self.ship
    }

    /// The cells that it covers.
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

    /// Which way it lies.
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

/// How many placements a ship has in one direction.
const fn each_way(ship: Ship) -> usize {
    (Cell::SIDE + 1 - ship.length()) as usize * Cell::SIDE as usize
}

/// For each class, the index of its first placement; then the index after the last class's last.
const FIRST_INDEX: [usize; Ship::ALL.len() + 1] = {
    let (mut first, mut class) = ([0; Ship::ALL.len() + 1], 0);
    while class < Ship::ALL.len() {
        let ship = Ship::ALL[class];
        first[class + 1] = first[class] + each_way(ship) * if ship.length() > 1 { 2 } else { 1 };
        class += 1;
    }
    first
};

impl fmt::Display for Placement {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", self.ship.letter(), self.start)?;
        if self.end != self.start {
            write!(f, "-{}", self.end)?;
        }
        Ok(())
    }
}

impl fmt::Debug for Placement {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
