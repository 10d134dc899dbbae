//! The winner's score.

use super::Shape;

/// Two points for each cell of the winner's fleet that was never hit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Score {
    shape: Shape,
    hits_taken: u8,
}

impl Score {
    /// What each cell is worth.
    pub const POINTS_PER_CELL: u8 = 2;

    /// `None` if so many hits would have sunk the fleet.
    pub fn new(shape: Shape, hits_taken: u8) -> Option<Self> {
        (hits_taken < shape.cell_count()).then_some(Self { shape, hits_taken })
    }

    /// `None` if no winner can score that.
    pub fn from_points(shape: Shape, points: u8) -> Option<Self> {
        let hits_taken = shape
            .cell_count()
            .checked_sub(points / Self::POINTS_PER_CELL)?;
        Self::new(shape, hits_taken).filter(|score| score.points() == points)
    }

    /// The shape that the game had.
    pub fn shape(self) -> Shape {
        self.shape
    }

    /// The points for an untouched fleet.
    pub fn top(self) -> u8 {
        Self::POINTS_PER_CELL * self.shape.cell_count()
    }

    /// The score itself.
    pub fn points(self) -> u8 {
        self.top() - Self::POINTS_PER_CELL * self.hits_taken
    }
}
