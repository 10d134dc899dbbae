//! Puts a placement string into English, which is all that the syntax knows.

use std::ops::Range;

use super::{
    Alphabet, Meaning, Vocabulary,
    alphabet::{Columns, is_cyrillic},
    syntax::{ship_called, stops_between_ends},
    vocabulary::joins_a_word,
};
use crate::rules::{Shape, Ship};

/// Stands for a letter that the syntax would not take for one.
const SOME_LETTER: &str = "x";

/// A string in English, each part of which can be traced to what was typed.
pub struct English<'a> {
    pub text: String,
    pub columns: Columns,
    typed: &'a str,
    /// For each byte of `text`, the bytes of `typed` that it stands for.
    origins: Vec<Range<usize>>,
    /// Where each translated name starts in `typed`, and the classes that it may mean.
    names: Vec<(usize, Vec<Ship>)>,
}

impl<'a> English<'a> {
    /// `typed` is [plain](crate::text::typed::to_plain).
    pub fn of(typed: &'a str, shape: Shape, vocabulary: &Vocabulary) -> Self {
        let mut english = Self {
            text: String::new(),
            columns: Columns::Latin,
            typed,
            origins: Vec::new(),
            names: Vec::new(),
        };
        let (mut at, mut column_letters) = (0, Vec::new());
        while let Some(first) = typed[at..].chars().next() {
            let (letter, after) = typed[at..].split_at(first.len_utf8());
            let is_inside = joins_a_word(first) && typed[..at].ends_with(joins_a_word);
            let is_alone = !is_inside && !after.starts_with(joins_a_word);
            let word = vocabulary
                .opening(&typed[at..], shape)
                .filter(|_| !is_inside);
            let translated = word.and_then(|(length, meanings)| {
                let text = english.translate(at..at + length, &meanings, shape)?;
                Some((length, text))
            });
            let (length, text) = translated.unwrap_or_else(|| {
                let is_column = is_alone && starts_with_a_digit(after.trim_start_matches(' '));
                column_letters.extend(is_column.then_some(first));
                let is_readable = is_column && vocabulary.alphabet == Alphabet::Cyrillic;
                let needs_a_stand_in = (is_readable && is_cyrillic(first))
                    || (!is_alone && !first.is_ascii() && joins_a_word(first));
                let text = if needs_a_stand_in {
                    SOME_LETTER
                } else {
                    letter
                };
                (letter.len(), text.to_owned())
            });
            english.text += &text;
            english.origins.resize(english.text.len(), at..at + length);
            at += length;
        }
        english.columns = Columns::of(vocabulary.alphabet, &column_letters);
        english
    }

    /// `None` where the word is a letter that here stands for a ship or a column.
    fn translate(
        &mut self,
        at: Range<usize>,
        meanings: &[Meaning],
        shape: Shape,
    ) -> Option<String> {
        let (word, after) = (&self.typed[at.clone()], &self.typed[at.end..]);
        let touches_a_digit = starts_with_a_digit(after)
            || self.typed[..at.start].ends_with(|it: char| it.is_ascii_digit());
        if touches_a_digit && word.parse().is_ok_and(joins_a_word) {
            return None;
        }
        let classes = classes(meanings, shape);
        let is_also_a_ship = !classes.is_empty() || Ship::from_word(word).is_some();
        let last_word = self.text.trim_end().rsplit(' ').next().unwrap_or_default();
        let follows_a_name = ship_called(last_word.trim_end_matches(':')).is_some();
        let is_between_ends = after.starts_with(' ') && stops_between_ends(&self.text);
        if meanings.contains(&Meaning::To) && (is_between_ends || !is_also_a_ship) {
            Some(" to ".to_owned())
        } else if meanings.contains(&Meaning::Filler) && (follows_a_name || !is_also_a_ship) {
            Some(" ".to_owned())
        } else {
            let name = format!(" {} ", classes.first()?);
            self.names.push((at.start, classes));
            Some(name)
        }
    }

    /// Where a slice of [`Self::text`] comes from.
    fn origin(&self, part: &str) -> Option<Range<usize>> {
        let part = part.trim();
        let start = part
            .as_ptr()
            .addr()
            .checked_sub(self.text.as_ptr().addr())?;
        let origins = self.origins.get(start..start + part.len())?;
        Some(origins.first()?.start..origins.last()?.end)
    }

    /// What was typed for a slice of [`Self::text`].
    pub fn typed(&self, part: &str) -> &'a str {
        self.origin(part).map_or("", |it| &self.typed[it])
    }

    /// The classes that a name in [`Self::text`] may mean, the likeliest first.
    pub fn classes(&self, name: &str) -> Vec<Ship> {
        let Some(usual) = ship_called(name) else {
            return Vec::new();
        };
        let start = self.origin(name).map(|it| it.start);
        let translated = self.names.iter().find(|(at, _)| Some(*at) == start);
        let mut classes = translated.map_or(vec![usual], |(_, classes)| classes.clone());
        // Where a class is listed under its own name, another name at its length is a slip.
        let is_listed = |class: Ship| self.names.iter().any(|(_, it)| it.first() == Some(&class));
        classes.retain(|&class| class == usual || !is_listed(class));
        classes
    }
}

fn starts_with_a_digit(text: &str) -> bool {
    text.starts_with(|it: char| it.is_ascii_digit())
}

/// The classes among a word's meanings that the fleet has or, if it has none, the usual one.
fn classes(meanings: &[Meaning], shape: Shape) -> Vec<Ship> {
    let all = meanings.iter().filter_map(|meaning| match *meaning {
        Meaning::Ship(ship) | Meaning::GermanShip(ship) => Some(ship),
        Meaning::To | Meaning::Filler => None,
    });
    let in_fleet: Vec<Ship> = all.clone().filter(|&it| shape.count(it) > 0).collect();
    match in_fleet.is_empty() {
        true => all.take(1).collect(),
        false => in_fleet,
    }
}
