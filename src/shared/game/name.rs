//! Players' names.

use derive_more::Display;
use serde::{Deserialize, Serialize};

use super::saved::SavedName;
use crate::{
    engines::live::DealtName,
    rules::Side,
    shared::language::{Argument, Slot, term},
    text::{
        typed::{is_direction_control, is_invisible, is_tag, is_variation_selector},
        unicode::{folded, graphemes},
    },
};

/// Characters as a reader counts them: a flag or an accented letter is one.
const MAX_CHARACTERS: usize = 40;
/// Invisible characters are not counted, so storage needs a bound of its own.
const MAX_BYTES: usize = 40 * MAX_CHARACTERS;
/// Unicode joins any number of accents, Hangul letters or emoji into one character, which is then
/// drawn as wide or as tall as they all are. So this many count as one: a family of four does.
const PARTS_IN_A_CHARACTER: usize = 4;
/// No line can break inside a character, and no script stacks more than this.
const MAX_PARTS: usize = 12;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum NameError {
    TooLong,
    PiledUp,
    Taken(Name),
}

/// It displays in English, unless it was typed.
#[derive(Clone, Debug, PartialEq, Eq, Display, Serialize, Deserialize)]
#[serde(try_from = "SavedName", into = "SavedName")]
pub enum Name {
    Given(GivenName),
    /// "Player 1" or "Player 2", which is said in each reader's own language.
    #[display("Player {}", *_0 as u8 + 1)]
    Unnamed(Side),
    /// A stranger's. A typed name is never one of these, whatever it spells.
    #[display("{}", _0.in_english())]
    Dealt(DealtName),
}

/// Trimmed, of 1 to 40 characters, and in any script.
#[derive(Clone, Debug, PartialEq, Eq, Display)]
pub struct GivenName(String);

impl Name {
    /// The name that was typed; "Player 1" or "Player 2" if that is blank.
    ///
    /// # Errors
    /// If it is too long, or one of its characters is.
    pub fn new(typed: &str, side: Side) -> Result<Self, NameError> {
        let text = without_controls(typed);
        let name = trimmed(&text);
        if name.is_empty() {
            return Ok(Self::Unnamed(side));
        }
        if name.len() > MAX_BYTES {
            return Err(NameError::TooLong);
        }
        let parts: Vec<usize> = graphemes(name).iter().map(|it| parts_of(it)).collect();
        let characters = parts.iter().map(|n| n.div_ceil(PARTS_IN_A_CHARACTER));
        if characters.sum::<usize>() > MAX_CHARACTERS {
            Err(NameError::TooLong)
        } else if parts.iter().any(|&count| count > MAX_PARTS) {
            Err(NameError::PiledUp)
        } else {
            Ok(Self::spelled(name.to_owned()))
        }
    }

    /// A name that was accepted once, perhaps by an earlier release or by a browser that counts
    /// differently. Every such name is kept as it is: none was empty or had a control in it.
    pub fn stored(text: &str) -> Option<Self> {
        let name = without_controls(text);
        (!name.is_empty() && name.len() <= MAX_BYTES).then(|| Self::spelled(name))
    }

    /// As much of a stranger's name as is safe to draw. Browsers disagree on where one character
    /// ends, so only the parts are counted: a name that any of them accepts is kept whole.
    pub fn safe_to_draw(&self, side: Side) -> Self {
        let (mut kept, mut total) = (String::new(), 0);
        for character in graphemes(&self.to_string()) {
            let parts = parts_of(&character);
            total += parts;
            if parts > MAX_PARTS || total > MAX_CHARACTERS * PARTS_IN_A_CHARACTER {
                break;
            }
            kept.push_str(&character);
        }
        Self::stored(&kept)
            .filter(|_| !kept.chars().all(is_blank))
            .unwrap_or(Self::Unnamed(side))
    }

    /// The side whose unnamed player this text would be taken for, in the current language.
    pub fn unnamed_side_called(typed: &str) -> Option<Side> {
        let is_called = |side| {
            let label = Self::Unnamed(side).words(Slot::ALONE);
            Self::stored(typed).is_some_and(|it| it.matches(&Self::spelled(label)))
        };
        let mut sides = Side::BOTH.into_iter();
        sides.find(|&side| is_called(side))
    }

    pub fn is_given(&self) -> bool {
        !matches!(self, Self::Unnamed(_))
    }

    /// The second player's name.
    ///
    /// # Errors
    /// If it is too long, or looks the same as this one.
    pub fn second_player(&self, typed: &str) -> Result<Self, NameError> {
        let second = Self::new(typed, Side::Second)?;
        if second.matches(self) {
            return Err(NameError::Taken(self.clone()));
        }
        Ok(second)
    }

    /// Whether they are the same but for case, spacing, invisible characters or composition.
    pub fn matches(&self, other: &Self) -> bool {
        self == other || self.look() == other.look()
    }

    fn look(&self) -> String {
        // Only their tags tell the flags of England, Scotland and Wales apart.
        let mut in_flag = false;
        let shows = |&character: &char| {
            in_flag = character == '🏴' || (in_flag && is_tag(character));
            in_flag || !is_blank(character)
        };
        folded(&self.to_string().chars().filter(shows).collect::<String>())
    }

    fn spelled(text: String) -> Self {
        let mut unnamed = Side::BOTH.into_iter().map(Self::Unnamed);
        let unnamed = unnamed.find(|it| it.to_string() == text);
        unnamed.unwrap_or(Self::Given(GivenName(text)))
    }
}

impl Argument for Name {
    fn words(&self, slot: Slot<'_>) -> String {
        match self {
            Self::Unnamed(Side::First) => term!("Player 1").words(slot),
            Self::Unnamed(Side::Second) => term!("Player 2").words(slot),
            Self::Given(GivenName(text)) => term!("{name}").with_name(text, slot),
            Self::Dealt(name) => term!("{name}").with_name(&name.translated(), slot),
        }
    }
}

fn is_blank(character: char) -> bool {
    character.is_whitespace() || is_invisible(character)
}

fn without_controls(text: &str) -> String {
    // A direction control would turn the rest of every sentence that has the name in it.
    let kept = text.chars().filter(|&c| !is_direction_control(c));
    kept.map(|c| if c.is_control() { ' ' } else { c }).collect()
}

fn trimmed(text: &str) -> &str {
    let text = text.trim_start_matches(is_blank);
    let tail = &text[text.trim_end_matches(is_blank).len()..];
    // These are part of the emoji before them.
    let spare = tail.trim_start_matches(|c| is_variation_selector(c) || is_tag(c));
    &text[..text.len() - spare.len()]
}

/// How many things are drawn to make a character. It is at least one, whatever it is made of.
fn parts_of(grapheme: &str) -> usize {
    let is_skin_tone = |c| ('\u{1f3fb}'..='\u{1f3ff}').contains(&c);
    let tones = grapheme.chars().filter(|&c| is_skin_tone(c)).count();
    let people = grapheme.split('\u{200d}').count();
    let drawn = grapheme
        .chars()
        .filter(|&c| !is_invisible(c) || is_filler(c));
    // One tone colours a person, and any more are drawn as patches.
    (drawn.count() - tones.min(people)).max(1)
}

/// Hangul's blank letters, which take a letter's room.
fn is_filler(character: char) -> bool {
    matches!(character, '\u{115f}' | '\u{1160}')
}

#[cfg(test)]
mod tests;
