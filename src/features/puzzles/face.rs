//! The name and look of a cell, in a puzzle or on the form.

use super::words;
use crate::{
    engines::puzzle::{Given, PuzzleMark, ShipPiece},
    rules::Cell,
    shared::grid::CellFace,
};

/// A cell that has only a mark, or something given.
pub fn cell_face(cell: Cell, mark: Option<PuzzleMark>, given: Option<Given>) -> CellFace {
    let kind = match mark {
        None => "open",
        Some(PuzzleMark::Water) => "water",
        Some(PuzzleMark::Ship) => "piece",
    };
    let shape = given.and_then(Given::piece).map(piece_class);
    let classes = [Some(kind), given.map(|_| "given"), shape];
    CellFace {
        label: words::cell(cell, mark, given),
        classes: classes.into_iter().flatten().collect(),
        number: None,
    }
}

pub(super) fn piece_class(piece: ShipPiece) -> &'static str {
    match piece {
        ShipPiece::Whole => "whole",
        ShipPiece::Middle => "middle",
        ShipPiece::Top => "top-end",
        ShipPiece::Bottom => "bottom-end",
        ShipPiece::Left => "left-end",
        ShipPiece::Right => "right-end",
    }
}
