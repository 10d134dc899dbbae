//! Sets of placements of one class of ship, as bitboards.

use std::ops::{BitOrAssign, Sub};

use super::{CellSet, Direction, Placement, Ship};

/// Some placements of one class of ship.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PlacementSet {
    ship: Ship,
    /// The cells where the placements start, for each of [`Direction::BOTH`].
    starts: [CellSet; 2],
}

impl PlacementSet {
    /// No placement of the ship.
    pub fn empty(ship: Ship) -> Self {
        let starts = [CellSet::EMPTY; 2];
        Self { ship, starts }
    }

    /// Every placement of the ship on an empty grid.
    pub fn all(ship: Ship) -> Self {
        let mut starts = [CellSet::ALL; 2];
        for direction in Direction::BOTH {
            let starts = &mut starts[direction as usize];
            for _ in 1..ship.length() {
                *starts = starts.stepped_back(direction);
            }
        }
        if ship.length() == 1 {
            // A ship of one cell lies the same both ways, and counts as horizontal.
            starts[Direction::Vertical as usize] = CellSet::EMPTY;
        }
        Self { ship, starts }
    }

    /// The class that they are of.
    #[inline]
    pub fn ship(self) -> Ship {
        self.ship
    }

    /// The top or left end of each placement that lies in one direction.
    #[inline]
    pub fn starts(self, direction: Direction) -> CellSet {
        self.starts[direction as usize]
    }

    /// The cells that some placement covers.
    pub fn cells(self) -> CellSet {
        let [mut across, mut down] = self.starts;
        for _ in 1..self.ship.length() {
            across |= across.stepped_on(Direction::Horizontal);
            down |= down.stepped_on(Direction::Vertical);
        }
        across | down
    }

    /// How many placements it has.
    #[inline]
    pub fn len(self) -> usize {
        self.starts[0].len() + self.starts[1].len()
    }

    /// Whether it has none.
    #[inline]
    pub fn is_empty(self) -> bool {
        self.starts[0].is_empty() && self.starts[1].is_empty()
    }

    /// Whether the placement is in it.
    pub fn contains(self, placement: Placement) -> bool {
        let starts = self.starts[placement.direction() as usize];
        placement.ship() == self.ship && starts.contains(placement.start())
    }

    /// The placements that cover none of these cells.
    pub fn avoiding(mut self, cells: CellSet) -> Self {
        let (mut across, mut down) = (cells, cells);
        let mut further_cells = self.ship.length() - 1;
        while further_cells > 0 {
            across |= across.stepped_back(Direction::Horizontal);
            down |= down.stepped_back(Direction::Vertical);
            further_cells -= 1;
        }
        self.starts[Direction::Horizontal as usize] -= across;
        self.starts[Direction::Vertical as usize] -= down;
        self
    }

    /// The placements that cover any of these cells.
    pub fn meeting(self, cells: CellSet) -> Self {
        self - self.avoiding(cells)
    }

    /// The placements that cover all of these cells.
    #[inline]
    pub fn covering(mut self, cells: CellSet) -> Self {
        cells.for_each(|cell| self = self.meeting(cell.into()));
        self
    }

    /// The placements that pass a test.
    pub fn filtered(self, mut keep: impl FnMut(Placement) -> bool) -> Self {
        let mut kept = Self::empty(self.ship);
        for placement in self.iter().filter(|&placement| keep(placement)) {
            kept |= placement.into();
        }
        kept
    }

    /// The first in [`Self::iter`].
    pub fn first(self) -> Option<Placement> {
        self.iter().next()
    }

    /// The placement with so many others before it in [`Self::iter`].
    pub fn nth(self, before: usize) -> Option<Placement> {
        let [across, down] = self.starts;
        let rank = match before.checked_sub(across.len()) {
            None => Placement::rank_of(self.ship, across.nth(before)?, Direction::Horizontal),
            Some(rest) => Placement::rank_of(self.ship, down.nth(rest)?, Direction::Vertical),
        };
        Placement::of_class(self.ship).get(rank).copied()
    }

    /// Visits the [`Placement::rank`] of each placement, which is faster than [`Self::iter`].
    #[inline]
    pub fn for_each_rank(self, mut visit: impl FnMut(usize)) {
        for direction in Direction::BOTH {
            let starts = self.starts[direction as usize];
            starts.for_each(|start| visit(Placement::rank_of(self.ship, start, direction)));
        }
    }

    /// In the order of [`Placement::of_class`].
    #[inline]
    pub fn iter(self) -> impl Iterator<Item = Placement> + Clone {
        let all = Placement::of_class(self.ship);
        let [mut across, mut down] = self.starts.map(CellSet::iter);
        std::iter::from_fn(move || {
            let rank = match across.next() {
                Some(start) => Placement::rank_of(self.ship, start, Direction::Horizontal),
                None => Placement::rank_of(self.ship, down.next()?, Direction::Vertical),
            };
            all.get(rank).copied()
        })
    }
}

impl From<Placement> for PlacementSet {
    #[inline]
    fn from(placement: Placement) -> Self {
        let mut set = Self::empty(placement.ship());
        set.starts[placement.direction() as usize] = placement.start().into();
        set
    }
}

/// The union of two sets of the same class.
impl BitOrAssign for PlacementSet {
    #[inline]
    fn bitor_assign(&mut self, other: Self) {
        self.starts[0] |= other.starts[0];
        self.starts[1] |= other.starts[1];
    }
}

/// The difference of two sets of the same class.
impl Sub for PlacementSet {
    type Output = Self;

    #[inline]
    fn sub(mut self, other: Self) -> Self {
        self.starts[0] -= other.starts[0];
        self.starts[1] -= other.starts[1];
        self
    }
}
