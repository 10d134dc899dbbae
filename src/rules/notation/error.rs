//! What can be wrong with a placement string, and the advice for each.

use crate::rules::{Cell, FleetError, FleetKind, ParseCellError, Placement, Ship};

/// Why a placement string was refused. It displays as advice for the player.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NotationError {
    /// More than 1,000 characters.
    #[error("That is too long: a placement has at most 1,000 characters.")]
    TooLong,
    /// Nothing was typed.
    #[error("No ships given. Press Shuffle, drag them onto the grid, or type, for example, {}", .0.example())]
    Empty(FleetKind),
    /// This piece is in no known form.
    #[error("Cannot read \"{0}\". Write each ship as A:A1-A5 or A(A1-A5).")]
    Unreadable(String),
    /// This word is no ship's letter or name.
    #[error("{} is not a ship. Use {}.", quoted_if_phrase(.0), legend(*.1))]
    UnknownShip(String, FleetKind),
    /// An end of the ship is off the grid.
    #[error("{1} Move the {0} inside it.")]
    OffGrid(Ship, ParseCellError),
    /// The ship's ends share neither a row nor a column.
    #[error("The {0} is diagonal: {1} and {2} must share a row or a column.")]
    Diagonal(Ship, Cell, Cell),
    /// The ship's ends are too near or too far apart.
    #[error("The {} needs {} cells, but {}-{} is {}. Give its first and last cell, like {}.", .0, .0.length(), .1, .2, span(*.1, *.2), example(*.0, *.1, *.2))]
    WrongLength(Ship, Cell, Cell),
    /// The ship is given twice.
    #[error("The {0} is placed twice. Give each ship once.")]
    Repeated(Ship),
    /// Each ship is well formed, but together they are no fleet.
    #[error(transparent)]
    Fleet(#[from] FleetError),
    /// The ship has only this end. With no end at all, it is `A1`.
    #[error("The {} needs both ends, as {}.", .0, example(*.0, *.1, *.1))]
    MissingEnd(Ship, Cell),
    /// This end of the ship was written with its number before its letter.
    #[error("Check the {0}: the column letter comes first, so write {1}, not {row}{letter}.", row = .1.row() + 1, letter = .1.column_letter())]
    RowFirst(Ship, Cell),
    /// This end of the ship is not a letter and a number.
    #[error(
        "Check the {0}: \"{1}\" is not a cell. Write a letter from A to J, then a number from 1 to 10."
    )]
    NotACell(Ship, String),
}

/// Several words need quotes to read as one name.
fn quoted_if_phrase(name: &str) -> String {
    if name.contains(' ') {
        format!("\"{name}\"")
    } else {
        name.to_owned()
    }
}

fn legend(kind: FleetKind) -> String {
    let entry = |ship: &Ship| format!("{} ({ship})", ship.letter());
    let entries: Vec<String> = kind.ships().iter().map(entry).collect();
    entries.join(", ")
}

/// Cells from one end of a straight line to the other.
fn span(from: Cell, to: Cell) -> u8 {
    from.column().abs_diff(to.column()) + from.row().abs_diff(to.row()) + 1
}

/// A way to write the ship with one end at a cell, and the other as near as it can be to `aim`.
fn example(ship: Ship, end: Cell, aim: Cell) -> String {
    let all = Placement::all(ship).iter();
    let starting = all
        .clone()
        .filter(|it| it.start() == end)
        .map(|it| (it, it.end()));
    let ending = all.filter(|it| it.end() == end).map(|it| (it, it.start()));
    let nearest = starting
        .chain(ending)
        .min_by_key(|&(_, far)| span(far, aim));
    nearest.map(|(it, _)| it.to_string()).unwrap_or_default()
}
