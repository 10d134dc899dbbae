//! A drag across the grid. It keeps to a row or a column, so a thumb may wander.

use crate::{
    engines::puzzle::{Marks, PuzzleMark},
    rules::{Cell, CellSet},
};

/// A press that moves less than this share of a cell is still a tap.
const SLIP: f64 = 0.5;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stroke {
    pub start: Cell,
    /// Where the press was, in cells from the grid's top left corner.
    pressed_at: (f64, f64),
    pub mark: PuzzleMark,
    /// Empty until the press has become a drag.
    pub cells: CellSet,
}

impl Stroke {
    /// What a drag from a cell spreads: more of a ship, or else water.
    pub fn mark_from(cell: Cell, marks: Marks) -> PuzzleMark {
        marks.at(cell).unwrap_or(PuzzleMark::Water)
    }

    pub fn new(start: Cell, pressed_at: (f64, f64), mark: PuzzleMark) -> Self {
        Self {
            start,
            pressed_at,
            mark,
            cells: CellSet::EMPTY,
        }
    }

    pub fn is_drag(self) -> bool {
        !self.cells.is_empty()
    }

    /// The pointer may be off the grid.
    pub fn moved_to(self, (x, y): (f64, f64)) -> Self {
        let (across, down) = ((x - self.pressed_at.0).abs(), (y - self.pressed_at.1).abs());
        let (column, row) = (self.start.column(), self.start.row());
        let span = |from: u8, to: f64| from.min(to as u8)..=from.max(to as u8);
        let cells: CellSet = match across > down {
            true => span(column, x)
                .filter_map(|it| Cell::new(it, row))
                .collect(),
            false => span(row, y)
                .filter_map(|it| Cell::new(column, it))
                .collect(),
        };
        match self.is_drag() || (cells.len() > 1 && across.max(down) >= SLIP) {
            true => Self { cells, ..self },
            false => self,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engines::puzzle::spaced;

    fn dragged(path: &[(f64, f64)]) -> String {
        let stroke = Stroke::new("B2".parse().unwrap(), (1.9, 1.5), PuzzleMark::Water);
        spaced(path.iter().fold(stroke, |it, &to| it.moved_to(to)).cells)
    }

    #[test]
    fn a_tap_that_slips_is_no_drag() {
        assert_eq!(dragged(&[(2.2, 1.5)]), "");
        assert_eq!(dragged(&[(1.1, 1.5)]), "");
    }

    #[test]
    fn a_drag_keeps_to_its_line_and_can_be_drawn_back() {
        assert_eq!(dragged(&[(4.5, 2.4)]), "B2 C2 D2 E2");
        assert_eq!(dragged(&[(2.3, -7.0)]), "B1 B2");
        assert_eq!(dragged(&[(40.0, 1.5), (2.1, 1.5)]), "B2 C2");
    }
}
