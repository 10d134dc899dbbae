//! Clues as text: `4332221111 2433241100 0502231322 cJ7,wF1`.
//!
//! The words are the ships' lengths, the rows' counts, the columns' counts, and the given cells or
//! `-`. Reading forgives letter case, full-width characters, and any punctuation between items.

use std::{fmt, str::FromStr};

use super::{Clues, CluesError, Given, Line};
use crate::{
    rules::{Cell, CellSet},
    text::typed::{excerpt, to_plain},
};

/// In bytes. A puzzle with every cell given takes about 450.
const LONGEST_TEXT: usize = 4_000;

impl FromStr for Clues {
    type Err = CluesError;

    fn from_str(text: &str) -> Result<Self, CluesError> {
        let text = plain(text)?;
        let (numbers, givens) = text.split_at(text.find(char::is_alphabetic).unwrap_or(text.len()));
        let groups = groups(numbers);
        let [lengths, rows, columns] = groups.as_slice() else {
            return Err(stray_word(&text, numbers.len(), groups.len()));
        };
        let givens = read_givens(givens).map_err(|error| {
            let is_cut_short = numbers.ends_with(|it: char| it.is_ascii_digit());
            match is_cut_short && columns.len() < rows.len() {
                true => stray_word(&text, numbers.len(), 0),
                false => error,
            }
        })?;
        Self::new(lengths, rows, columns, &givens)
    }
}

fn plain(text: &str) -> Result<String, CluesError> {
    match text.len() {
        0..=LONGEST_TEXT => Ok(to_plain(text)),
        _ => Err(CluesError::TooLong),
    }
}

/// The groups of digits, parted by the strongest kind of separator that makes three of them.
fn groups(numbers: &str) -> Vec<Vec<u8>> {
    let numbers = numbers.replace(", ", ",");
    let parted_by = |is_separator: fn(char) -> bool| -> Vec<Vec<u8>> {
        let groups = numbers.split(is_separator).map(digits);
        groups.filter(|group| !group.is_empty()).collect()
    };
    let by_spaces = parted_by(char::is_whitespace);
    let others: [fn(char) -> bool; 2] = [|it| "\n/|;".contains(it), |it| !it.is_ascii_digit()];
    let three = others.map(parted_by).into_iter().find(|it| it.len() == 3);
    three.unwrap_or(by_spaces)
}

fn digits(text: &str) -> Vec<u8> {
    let digits = text.bytes().filter(u8::is_ascii_digit);
    digits.map(|digit| digit - b'0').collect()
}

/// Blames the word whose letter ended the numbers early, unless the given cells start there.
fn stray_word(text: &str, letter: usize, groups: usize) -> CluesError {
    let start = text[..letter]
        .rfind([' ', '\n'])
        .map_or(0, |space| space + 1);
    match text[start..].split_whitespace().next() {
        Some(word) if letter < text.len() && groups < 3 && read_givens(word).is_err() => {
            CluesError::NotANumber(excerpt(word))
        }
        _ => CluesError::Groups(groups),
    }
}

/// One of the first three words, typed by itself.
///
/// # Errors
/// If it has a letter.
pub fn read_numbers(text: &str) -> Result<Vec<u8>, CluesError> {
    let text = plain(text)?;
    match (text.split_whitespace()).find(|word| word.contains(char::is_alphabetic)) {
        Some(word) => Err(CluesError::NotANumber(excerpt(word))),
        None => Ok(digits(&text)),
    }
}

fn read_givens(text: &str) -> Result<Vec<(Cell, Given)>, CluesError> {
    if let Some(letter) = text.chars().find(|it| it.is_alphabetic() && !it.is_ascii()) {
        return Err(CluesError::NotLatin(letter));
    }
    let (mut rest, mut givens) = (text, Vec::new());
    while let Some(start) = rest.find(char::is_alphanumeric) {
        let item = &rest[start..];
        let row = item
            .find(|it: char| it.is_ascii_digit())
            .unwrap_or(item.len());
        let after = item[row..].trim_start_matches(|it: char| it.is_ascii_digit());
        givens.push(read_given(&item[..item.len() - after.len()])?);
        rest = after;
    }
    Ok(givens)
}

fn read_given(item: &str) -> Result<(Cell, Given), CluesError> {
    let refusal = || CluesError::NotAGiven(excerpt(item.trim()));
    let mut characters = item.chars().filter(|it| it.is_alphanumeric());
    let letter = characters.next().map(|it| it.to_ascii_lowercase());
    let given = Given::all().find(|it| Some(it.letter()) == letter);
    let cell = String::from_iter(characters).to_ascii_uppercase();
    let is_a_cell = matches!(cell.as_bytes(), [b'A'..=b'Z', b'0'..=b'9', ..]);
    let given = given.filter(|_| is_a_cell).ok_or_else(refusal)?;
    let cell = (cell.parse()).map_err(|_| CluesError::OffGrid(excerpt(&cell)))?;
    Ok((cell, given))
}

impl Clues {
    /// The four words of its text.
    pub fn words(&self) -> [String; 4] {
        let counts = |lines: &[Line]| lines.iter().map(|it| it.count.to_string()).collect();
        let lengths = self.ships().iter().map(|it| it.length().to_string());
        let given = |(cell, given): &(Cell, Given)| format!("{}{cell}", given.letter());
        [
            lengths.collect(),
            counts(self.rows()),
            counts(self.columns()),
            Vec::from_iter(self.givens().iter().map(given)).join(","),
        ]
    }
}

impl fmt::Display for Clues {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [lengths, rows, columns, givens] = self.words();
        let givens = if givens.is_empty() { "-" } else { &givens };
        write!(f, "{lengths} {rows} {columns} {givens}")
    }
}

/// The cells' names in reading order, with a space between each and the next.
pub fn spaced(cells: CellSet) -> String {
    Vec::from_iter(cells.iter().map(|cell| cell.to_string())).join(" ")
}
