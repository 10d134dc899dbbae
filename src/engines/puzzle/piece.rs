//! The cells that a puzzle gives away.

use serde::{Deserialize, Serialize};

use super::{Mark, Marks};
use crate::rules::{Cell, CellSet};

/// A ship's cell in its true shape.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Piece {
    /// A ship of one cell.
    Whole,
    Middle,
    Top,
    Bottom,
    Left,
    Right,
}

impl Piece {
    pub const ALL: [Self; 6] = [
        Self::Whole,
        Self::Middle,
        Self::Top,
        Self::Bottom,
        Self::Left,
        Self::Right,
    ];

    /// The shape of a ship cell, once the marks beside it leave it only one. `room` is the cells
    /// that are ships or may yet be.
    pub fn at(cell: Cell, ships: CellSet, room: CellSet) -> Option<Self> {
        let sides = CellSet::from(cell).neighbours();
        let marks = Marks::new(ships & sides, sides - room);
        let fits = |piece: &Self| piece.ways(cell, marks).next().is_some();
        only(Self::ALL.into_iter().filter(fits))
    }

    /// Each way in which it can lie among `marks`, as the marks that it then puts around itself.
    pub(super) fn ways(self, cell: Cell, marks: Marks) -> impl Iterator<Item = Marks> {
        let ways: &[&[(i8, i8)]] = match self {
            Self::Whole => &[&[]],
            Self::Middle => &[&[(-1, 0), (1, 0)], &[(0, -1), (0, 1)]],
            Self::Top => &[&[(0, 1)]],
            Self::Bottom => &[&[(0, -1)]],
            Self::Left => &[&[(1, 0)]],
            Self::Right => &[&[(-1, 0)]],
        };
        ways.iter().filter_map(move |arms| {
            let arms = arms.iter().map(|&(right, down)| cell.offset(right, down));
            let ships = arms.collect::<Option<CellSet>>()?;
            let way = Marks::new(ships, CellSet::from(cell).surroundings());
            way.against(marks).is_empty().then_some(way)
        })
    }

    /// The marks around it, if it can lie in only one way.
    pub(super) fn only_way(self, cell: Cell, marks: Marks) -> Option<Marks> {
        only(self.ways(cell, marks))
    }
}

fn only<T>(mut items: impl Iterator<Item = T>) -> Option<T> {
    items.next().filter(|_| items.next().is_none())
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Given {
    Water,
    Piece(Piece),
}

impl Given {
    pub fn all() -> impl Iterator<Item = Self> {
        Piece::ALL.map(Self::Piece).into_iter().chain([Self::Water])
    }

    /// What a cell shows when `fleet` is the ship cells.
    pub fn at(cell: Cell, fleet: CellSet) -> Self {
        let piece = Piece::at(cell, fleet, fleet).filter(|_| fleet.contains(cell));
        piece.map_or(Self::Water, Self::Piece)
    }

    pub fn piece(self) -> Option<Piece> {
        match self {
            Self::Piece(piece) => Some(piece),
            Self::Water => None,
        }
    }

    pub fn mark(self) -> Mark {
        self.piece().map_or(Mark::Water, |_| Mark::Ship)
    }

    /// Its letter in a puzzle's text.
    pub fn letter(self) -> char {
        match self {
            Self::Water => 'w',
            Self::Piece(Piece::Whole) => 'c',
            Self::Piece(Piece::Middle) => 'm',
            Self::Piece(Piece::Top) => 't',
            Self::Piece(Piece::Bottom) => 'b',
            Self::Piece(Piece::Left) => 'l',
            Self::Piece(Piece::Right) => 'r',
        }
    }
}
