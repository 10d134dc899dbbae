//! What is pencilled on a puzzle's grid.

use std::ops::BitOr;

use serde::{Deserialize, Serialize};

use crate::rules::{Cell, CellSet};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum PuzzleMark {
    Water,
    Ship,
}

impl PuzzleMark {
    pub fn opposite(self) -> Self {
        match self {
            Self::Water => Self::Ship,
            Self::Ship => Self::Water,
        }
    }
}

/// At most one mark on each cell. A cell with none is open.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, derive_more::Into)]
#[serde(from = "(CellSet, CellSet)", into = "(CellSet, CellSet)")]
pub struct Marks {
    ships: CellSet,
    water: CellSet,
}

impl Marks {
    /// A cell that is in both sets is a ship.
    #[inline]
    pub fn new(ships: CellSet, water: CellSet) -> Self {
        let water = water - ships;
        Self { ships, water }
    }

    #[inline]
    pub fn of(mark: PuzzleMark, cells: CellSet) -> Self {
        match mark {
            PuzzleMark::Water => Self::new(CellSet::EMPTY, cells),
            PuzzleMark::Ship => Self::new(cells, CellSet::EMPTY),
        }
    }

    #[inline]
    pub fn ships(self) -> CellSet {
        self.ships
    }

    #[inline]
    pub fn water(self) -> CellSet {
        self.water
    }

    #[inline]
    pub fn cells(self) -> CellSet {
        self.ships | self.water
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.cells().is_empty()
    }

    pub fn at(self, cell: Cell) -> Option<PuzzleMark> {
        let water = self.water.contains(cell).then_some(PuzzleMark::Water);
        water.or(self.ships.contains(cell).then_some(PuzzleMark::Ship))
    }

    #[inline]
    pub fn within(self, cells: CellSet) -> Self {
        Self::new(self.ships & cells, self.water & cells)
    }

    /// With water on every open cell.
    pub fn flooded(self) -> Self {
        Self::new(self.ships, CellSet::ALL)
    }

    /// The cells to which `other` gives the opposite mark.
    #[inline]
    pub fn against(self, other: Self) -> CellSet {
        (self.ships & other.water) | (self.water & other.ships)
    }

    /// The runs of ship cells, joined side to side, that have a cell in `near`.
    pub fn runs(self, near: CellSet) -> impl Iterator<Item = CellSet> {
        let mut rest = self.ships & near;
        std::iter::from_fn(move || {
            let (mut run, mut more) = (CellSet::EMPTY, CellSet::from(rest.first()?));
            while !more.is_empty() {
                run |= more;
                more = run.neighbours() & self.ships;
            }
            rest -= run;
            Some(run)
        })
    }
}

impl From<(CellSet, CellSet)> for Marks {
    fn from((ships, water): (CellSet, CellSet)) -> Self {
        Self::new(ships, water)
    }
}

/// Both sets of marks. Where they differ, the left one stands.
impl BitOr for Marks {
    type Output = Self;

    #[inline]
    fn bitor(self, more: Self) -> Self {
        Self::new(
            self.ships | (more.ships - self.water),
            self.water | more.water,
        )
    }
}

/// The cells into which a straight run could grow.
#[inline]
pub(super) fn beyond_ends(run: CellSet) -> CellSet {
    run.neighbours() - run.diagonals()
}
