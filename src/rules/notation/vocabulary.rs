//! The words of another language that a placement string may use.

use serde::{Deserialize, Serialize};

use super::{Alphabet, alphabet::is_cyrillic};
use crate::{
    rules::{FleetKind, Shape, Ship},
    text::typed::to_plain,
};

/// What a word of a [`Vocabulary`] stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Meaning {
    /// A class of ship. Where a word names several, the typed length chooses among them.
    Ship(Ship),
    /// A class of the German fleet, where the word then has no other meaning.
    GermanShip(Ship),
    /// It joins a ship's two ends.
    To,
    /// It only holds a sentence together, like "from" and "the".
    Filler,
}

/// What a placement string may use beside English, which is always read.
///
/// ```
/// use battleship::rules::{Meaning, Reading, Shape, Ship, Touching, Vocabulary};
///
/// let words = [("Kreuzer", Meaning::Ship(Ship::Cruiser)), ("bis", Meaning::To)];
/// let words = words.map(|(word, meaning)| (word.to_owned(), meaning)).into();
/// let german = Vocabulary { words, ..Vocabulary::default() };
/// let reading = Reading::with("kreuzer A1 bis A3", Shape::FIVE, Touching::Allowed, &german);
/// assert_eq!(reading.draft.to_string(), "C:A1-A3");
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Vocabulary {
    /// Each word with a meaning, a word's usual meaning first. Case, accents, hyphens and spaces
    /// make no difference to a word.
    pub words: Vec<(String, Meaning)>,
    /// With Cyrillic columns, Latin ones are still read.
    pub alphabet: Alphabet,
}

impl Vocabulary {
    /// What is needed to read a text that was begun in an `earlier` vocabulary and has been changed
    /// in this one. It has only the words that are in the text.
    pub fn for_text(&self, text: &str, earlier: &Self) -> Self {
        let letters: String = spelling(&to_plain(text)).collect();
        let is_new = |word: &str| self.words.iter().all(|(it, _)| it != word);
        let earlier_words = earlier.words.iter().filter(|(word, _)| is_new(word));
        let words = self.words.iter().chain(earlier_words);
        let is_used = |word: &str| letters.contains(&spelling(word).collect::<String>());
        Self {
            words: words.filter(|(word, _)| is_used(word)).cloned().collect(),
            alphabet: match earlier.alphabet {
                Alphabet::Cyrillic if text.contains(is_cyrillic) => Alphabet::Cyrillic,
                _ => self.alphabet,
            },
        }
    }

    /// The length in bytes of the longest word that a text starts with, and its meanings.
    pub(super) fn opening(&self, text: &str, shape: Shape) -> Option<(usize, Vec<Meaning>)> {
        let found = self.words.iter();
        let found = found.filter_map(|(word, meaning)| Some((length_in(text, word)?, *meaning)));
        let found: Vec<(usize, Meaning)> = found.collect();
        let longest = found.iter().map(|&(length, _)| length).max()?;
        let found = found.into_iter().filter(|&(length, _)| length == longest);
        let (german, others): (Vec<_>, Vec<_>) = found
            .map(|(_, meaning)| meaning)
            .partition(|it| matches!(it, Meaning::GermanShip(_)));
        let is_german = shape.kind() == Some(FleetKind::German) && !german.is_empty();
        Some((longest, if is_german { german } else { others }))
    }
}

/// A letter without its case or accent.
pub(super) fn folded(letter: char) -> char {
    match letter.to_lowercase().next().unwrap_or(letter) {
        'à'..='å' => 'a',
        'ç' => 'c',
        'è'..='ë' => 'e',
        'ì'..='ï' => 'i',
        'ñ' => 'n',
        'ò'..='ö' => 'o',
        'ù'..='ü' => 'u',
        'ё' => 'е',
        '’' => '\'',
        other => other,
    }
}

fn is_accent(character: char) -> bool {
    ('\u{300}'..='\u{36f}').contains(&character)
}

/// Whether a character belongs to the same word as a letter beside it. Chinese has no such rule.
pub(super) fn joins_a_word(character: char) -> bool {
    (character.is_alphabetic() && character < '\u{2e80}') || is_accent(character)
}

fn counts(character: char) -> bool {
    !matches!(character, ' ' | '-') && !is_accent(character)
}

fn spelling(text: &str) -> impl Iterator<Item = char> {
    text.chars().filter(|&it| counts(it)).map(folded)
}

/// How much of a text a word takes up, if the text starts with the whole of it.
fn length_in(text: &str, word: &str) -> Option<usize> {
    let mut rest = text;
    for letter in word.chars() {
        rest = match counts(letter) {
            true => rest.strip_prefix(|it| folded(it) == folded(letter))?,
            false => rest.trim_start_matches([' ', '-']),
        }
        .trim_start_matches(is_accent);
    }
    let runs_on = word.ends_with(joins_a_word) && rest.starts_with(joins_a_word);
    Some(text.len() - rest.len()).filter(|&length| length > 0 && !runs_on)
}
