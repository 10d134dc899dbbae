//! What can be wrong with a placement string.

use crate::rules::{Cell, FleetError, ParseCellError, Placement, Shape, Ship};

/// Why a placement string was refused. It displays as advice, in English.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NotationError {
    /// More than 1,000 characters.
    #[error("That is too long: a placement has at most 1,000 characters.")]
    TooLong,
    /// Nothing was typed.
    #[error("No ships given. Type, for example, {}", .0.example())]
    Empty(Shape),
    /// This piece is in no known form.
    #[error("Cannot read \"{0}\". Write each ship as A:A1-A5 or A(A1-A5).")]
    Unreadable(String),
    /// This word is no ship's letter or name.
    #[error("{} is not a ship. Use {}.", .0, legend(*.1))]
    UnknownShip(String, Shape),
    /// An end of the ship is off the grid.
    #[error("{1} Move the {0} inside it.")]
    OffGrid(Ship, ParseCellError),
    /// The ship's ends share neither a row nor a column.
    #[error("The {0} is diagonal: {1} and {2} must share a row or a column.")]
    Diagonal(Ship, Cell, Cell),
    /// The ship's ends are too near or too far apart.
    #[error("The length of the {} is {}, but {}-{} is {}.", .0, .0.length(), .1, .2, span(*.1, *.2))]
    WrongLength(Ship, Cell, Cell),
    /// The ship has only this end. With no end at all, it is `A1`.
    #[error("The {0} needs its first and last cell.")]
    MissingEnd(Ship, Cell),
    /// This end of the ship was typed so, with its number before its letter.
    #[error("Check the {0}: the column letter comes first, so write {1}.")]
    RowFirst(Ship, Cell, String),
    /// This end of the ship is not a letter and a number.
    #[error("Check the {0}: \"{1}\" is not a cell. Write a letter, then a number.")]
    NotACell(Ship, String),
    /// Where columns are Cyrillic, an end of the ship has a Latin B or E, which may be the first of
    /// these cells or look like the second. No other cell of the string shows which is meant.
    #[error("Check the {0}: the letter of {1} also looks like that of another, Cyrillic column.")]
    EitherColumn(Ship, Cell, Cell),
    /// Each ship is well formed, but together they are no fleet.
    #[error(transparent)]
    Fleet(#[from] FleetError),
}

fn legend(shape: Shape) -> String {
    let entry = |ship: Ship| format!("{} ({ship})", ship.letter());
    shape.classes().map(entry).collect::<Vec<_>>().join(", ")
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
