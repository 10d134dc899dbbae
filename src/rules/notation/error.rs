//! What can be wrong with a placement string.

use crate::rules::{Cell, FleetError, FleetKind, ParseCellError, Placement, Ship};

/// Why a placement string was refused.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum NotationError {
    TooLong,
    Empty(FleetKind),
    /// This piece is in no known form.
    Unreadable(String),
    /// This word is no ship's letter or name.
    UnknownShip(String, FleetKind),
    OffGrid(Ship, ParseCellError),
    /// The ship's ends share neither a row nor a column.
    Diagonal(Ship, Cell, Cell),
    /// The ship's ends are too near or too far apart.
    WrongLength(Ship, Cell, Cell),
    /// The ship has only this end. With no end at all, it is `A1`.
    MissingEnd(Ship, Cell),
    /// This end of the ship was written with its number before its letter.
    RowFirst(Ship, Cell),
    /// This end of the ship is not a letter and a number.
    NotACell(Ship, String),
    /// Each ship is well formed, but together they are no fleet.
    Fleet(FleetError),
}

impl From<FleetError> for NotationError {
    fn from(error: FleetError) -> Self {
        Self::Fleet(error)
    }
}

/// Cells from one end of a straight line to the other.
pub fn span(from: Cell, to: Cell) -> u8 {
    from.column().abs_diff(to.column()) + from.row().abs_diff(to.row()) + 1
}

/// What to suggest for a ship that was mistyped with these ends. Of the placements that `fit`, it
/// keeps `end` if it can, and has its other end as near as it can be to `aim`.
pub fn mended(
    ship: Ship,
    end: Cell,
    aim: Cell,
    fit: &dyn Fn(Placement) -> bool,
) -> Option<Placement> {
    let all = Placement::of_class(ship)
        .iter()
        .copied()
        .filter(|&it| fit(it));
    let starting = all.clone().map(|it| (it, it.start(), it.end()));
    let ending = all.map(|it| (it, it.end(), it.start()));
    let nearest = starting
        .chain(ending)
        .min_by_key(|&(_, near, far)| (span(near, end), span(far, aim)));
    nearest.map(|(placement, ..)| placement)
}
