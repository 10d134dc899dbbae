//! Works out what is wrong with a piece that is not a whole ship.

use super::{
    NotationError,
    english::English,
    syntax::{is_filler, opening_ship},
};
use crate::{
    rules::{Cell, Grid, Shape},
    text::typed::excerpt,
};

/// A slip in the cells after a ship's name, if it is one of the usual ones.
pub fn fault_of(stray: &str, english: &English<'_>, shape: Shape) -> Option<NotationError> {
    let (ship, rest) = opening_ship(stray).filter(|&(ship, _)| shape.has_a_word_for(ship))?;
    let words = rest.split(|c: char| c.is_ascii() && !c.is_ascii_alphanumeric());
    let words = words.filter(|word| !is_filler(word));
    let words: Vec<&str> = words.map(|word| english.typed(word)).collect();
    let cell = |word: &str| match english.columns.cell(word, ship, Grid::FULL) {
        Ok(cell) | Err(NotationError::EitherColumn(_, cell, _)) => Some(cell),
        Err(_) => None,
    };
    let has_digit = |word: &str| word.contains(|c: char| c.is_ascii_digit());

    if let Some(&slip) = words.iter().find(|it| has_digit(it) && cell(it).is_none()) {
        let letters = slip.trim_start_matches(|c: char| c.is_ascii_digit());
        let swapped = [letters, slip.strip_suffix(letters)?].concat();
        return Some(match cell(&swapped) {
            Some(meant) => NotationError::RowFirst(ship, meant, slip.to_ascii_uppercase()),
            None => NotationError::NotACell(ship, excerpt(slip)),
        });
    }
    let cells: Vec<Cell> = words.iter().filter_map(|word| cell(word)).collect();
    match cells[..] {
        [] if words.is_empty() => Some(NotationError::MissingEnd(ship, Cell::A1)),
        [end] => Some(NotationError::MissingEnd(ship, end)),
        _ => None,
    }
}
