//! The form for a puzzle from a newspaper.

use serde::{Deserialize, Serialize};

use crate::{
    engines::puzzle::{Clues, CluesError, Given, read_numbers},
    rules::{Cell, Grid},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EntryField {
    Lengths,
    Rows,
    Columns,
    /// The whole puzzle. While it has anything in it, it is what counts.
    Text,
}

#[derive(Clone, Debug, PartialEq)]
pub enum EntryEdit {
    Type(EntryField, String),
    /// Puts this on a cell, or takes it off if it is there already.
    Toggle(Cell, Given),
    Erase(Cell),
    Clear,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TypedPuzzle {
    lengths: String,
    rows: String,
    columns: String,
    givens: Vec<(Cell, Given)>,
    text: String,
}

impl Default for TypedPuzzle {
    /// With the fleet that nearly every newspaper uses.
    fn default() -> Self {
        Self {
            lengths: "4332221111".to_owned(),
            rows: String::new(),
            columns: String::new(),
            givens: Vec::new(),
            text: String::new(),
        }
    }
}

impl TypedPuzzle {
    pub fn typed(&self, field: EntryField) -> &str {
        match field {
            EntryField::Lengths => &self.lengths,
            EntryField::Rows => &self.rows,
            EntryField::Columns => &self.columns,
            EntryField::Text => &self.text,
        }
    }

    /// The rows' counts and the columns', as far as they can be read.
    pub fn counts(&self) -> [Vec<u8>; 2] {
        [&self.rows, &self.columns].map(|typed| read_numbers(typed).unwrap_or_default())
    }

    /// The grid to draw: the full one until the counts show a smaller.
    pub fn grid(&self) -> Grid {
        let [rows, columns] = self.counts().map(|counts| counts.len());
        let side = u8::try_from(rows).ok().filter(|_| rows == columns);
        side.and_then(Grid::new).unwrap_or(Grid::FULL)
    }

    /// Those on the grid that is drawn.
    pub fn givens(&self) -> Vec<(Cell, Given)> {
        let (grid, givens) = (self.grid(), self.givens.iter().copied());
        givens.filter(|&(cell, _)| grid.contains(cell)).collect()
    }

    /// # Errors
    /// If what is typed is not yet a puzzle.
    pub fn clues(&self) -> Result<Clues, CluesError> {
        if !self.text.trim().is_empty() {
            return self.text.parse();
        }
        let [lengths, rows, columns] =
            [&self.lengths, &self.rows, &self.columns].map(|it| read_numbers(it));
        Clues::new(&lengths?, &rows?, &columns?, &self.givens())
    }

    pub(super) fn apply(&mut self, edit: EntryEdit) {
        self.text.clear();
        match edit {
            EntryEdit::Type(EntryField::Text, typed) => self.paste(typed),
            // A whole puzzle, put in the first field that came to hand.
            EntryEdit::Type(_, typed) if is_whole(&typed) => self.paste(typed),
            EntryEdit::Type(EntryField::Lengths, typed) => self.lengths = typed,
            EntryEdit::Type(EntryField::Rows, typed) => self.rows = typed,
            EntryEdit::Type(EntryField::Columns, typed) => self.columns = typed,
            EntryEdit::Toggle(cell, given) => {
                let was_there = self.givens.contains(&(cell, given));
                self.givens.retain(|&(other, _)| other != cell);
                self.givens.extend((!was_there).then_some((cell, given)));
            }
            EntryEdit::Erase(cell) => self.givens.retain(|&(other, _)| other != cell),
            EntryEdit::Clear => *self = Self::default(),
        }
    }

    fn paste(&mut self, text: String) {
        if let Ok(clues) = text.parse::<Clues>() {
            [self.lengths, self.rows, self.columns, _] = clues.words();
            self.givens = clues.givens().to_vec();
        }
        self.text = text;
    }
}

/// No one field has both three words and more digits than the largest fleet has ships.
fn is_whole(typed: &str) -> bool {
    let digits = typed.chars().filter(|it| it.is_numeric()).count();
    typed.parse::<Clues>().is_ok()
        || (digits > Clues::SHIPS.end() + 2 && typed.split_whitespace().count() >= 3)
}
