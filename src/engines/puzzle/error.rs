//! Why a text is no puzzle.

use crate::rules::Cell;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum CluesError {
    #[error("the text is too long to be a puzzle")]
    TooLong,
    #[error(
        "a puzzle starts with three groups of digits (the ships' lengths, the rows' counts and \
         the columns' counts), and this has {0}"
    )]
    Groups(usize),
    #[error("`{0}` is not a number")]
    NotANumber(String),
    #[error("`{0}` is not a Latin letter")]
    NotLatin(char),
    #[error("a ship has 1 to 5 cells, not {0}")]
    ShipLength(u8),
    #[error("a puzzle has 1 to 12 ships, not {0}")]
    ShipCount(usize),
    #[error("the grid must be square, but it has {rows} rows and {columns} columns")]
    NotSquare { rows: usize, columns: usize },
    #[error("a grid has 5 to 10 rows, not {0}")]
    Side(usize),
    #[error(
        "`{0}` is not a given cell: write one of the letters w c m t b l r and a cell, as in wF1"
    )]
    NotAGiven(String),
    #[error("{0} is off the grid")]
    OffGrid(String),
    #[error("{0} is given twice, as different things")]
    GivenTwice(Cell),
    #[error(
        "the puzzle has no solution: the ships have {ships} cells, the rows' counts add up to \
         {rows} and the columns' to {columns}"
    )]
    Totals {
        ships: usize,
        rows: usize,
        columns: usize,
    },
}
