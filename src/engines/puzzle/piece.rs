//! The cells that a puzzle gives away.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::{Marks, PuzzleMark};
use crate::rules::{Cell, CellSet};

/// A ship's cell in its true shape.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, VariantArray)]
#[serde(rename_all = "kebab-case")]
pub enum ShipPiece {
    /// A ship of one cell.
    Whole,
    Middle,
    Top,
    Bottom,
    Left,
    Right,
}

impl ShipPiece {
    /// The shape of a ship cell, once the marks beside it leave it only one. `room` is the cells
    /// that are ships or may yet be.
    pub fn at(cell: Cell, ships: CellSet, room: CellSet) -> Option<Self> {
        let sides = CellSet::from(cell).neighbours();
        let marks = Marks::new(ships & sides, sides - room);
        let fits = |piece: &Self| piece.ways(cell, marks).next().is_some();
        only(Self::VARIANTS.iter().copied().filter(fits))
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
    Piece(ShipPiece),
}

impl Given {
    pub fn all() -> impl Iterator<Item = Self> {
        let pieces = ShipPiece::VARIANTS.iter().copied().map(Self::Piece);
        pieces.chain([Self::Water])
    }

    /// What a cell shows when `fleet` is the ship cells.
    pub fn at(cell: Cell, fleet: CellSet) -> Self {
        let piece = ShipPiece::at(cell, fleet, fleet).filter(|_| fleet.contains(cell));
        piece.map_or(Self::Water, Self::Piece)
    }

    pub fn piece(self) -> Option<ShipPiece> {
        match self {
            Self::Piece(piece) => Some(piece),
            Self::Water => None,
        }
    }

    pub fn mark(self) -> PuzzleMark {
        self.piece().map_or(PuzzleMark::Water, |_| PuzzleMark::Ship)
    }

    /// Its letter in a puzzle's text.
    pub fn letter(self) -> char {
        match self {
            Self::Water => 'w',
            Self::Piece(ShipPiece::Whole) => 'c',
            Self::Piece(ShipPiece::Middle) => 'm',
            Self::Piece(ShipPiece::Top) => 't',
            Self::Piece(ShipPiece::Bottom) => 'b',
            Self::Piece(ShipPiece::Left) => 'l',
            Self::Piece(ShipPiece::Right) => 'r',
        }
    }
}
