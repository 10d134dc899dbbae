//! Why a puzzle that was typed or sent cannot be played.

use crate::{
    engines::puzzle::{CluesError, Unsolved},
    shared::language::say,
};

pub fn malformed(error: &CluesError) -> String {
    match error {
        CluesError::TooLong => say!("That text is too long to be a puzzle.").to_owned(),
        CluesError::Groups(_) => say!(
            "A puzzle's text starts with three groups of digits: the ships' lengths, the rows' numbers and the columns' numbers."
        ).to_owned(),
        CluesError::NotANumber(word) => say!("“{word}” is not a number.", word),
        CluesError::NotLatin(letter) => say!("“{letter}” is not a Latin letter. A puzzle's text uses only those.", letter),
        CluesError::ShipLength(length) => say!("A ship's length is 1 to 5, not {length}.", length),
        CluesError::ShipCount(ships) => say!("A puzzle has 1 to 12 ships, not {ships}.", ships),
        CluesError::NotSquare { rows, columns } => say!(
            "The grid must be square. Numbers for rows: {rows}. Numbers for columns: {columns}.",
            rows,
            columns
        ),
        CluesError::Side(rows) => say!("A grid has 5 to 10 rows, not {rows}. Type one digit for each row and each column.", rows),
        CluesError::NotAGiven(word) => say!(
            "“{word}” is not a given cell. Write one of the letters w, c, m, t, b, l and r, then a cell, as in wF1.",
            word
        ),
        CluesError::OffGrid(cell) => say!("{cell} is outside this puzzle's grid.", cell),
        CluesError::GivenTwice(cell) => say!("{cell} is given twice, as different things.", cell = cell.to_string()),
        CluesError::Totals { ships, rows, columns } => say!(
            "This puzzle has no solution. The ships' lengths add up to {ships}, the rows' numbers to {rows} and the columns' to {columns}.",
            ships,
            rows,
            columns
        ),
    }
}

pub fn unsolved(error: Unsolved) -> String {
    match error {
        Unsolved::NoSolution => {
            say!("This puzzle has no solution. Check its numbers and its given cells.").to_owned()
        }
        Unsolved::Several(_) => {
            say!("This puzzle has several solutions. A given cell may be missing.").to_owned()
        }
        Unsolved::TooMuchWork => {
            say!("This puzzle takes too long to check. A given cell may be missing.").to_owned()
        }
    }
}
