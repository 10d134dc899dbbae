//! Players' names.

use std::fmt;

use unicode_segmentation::UnicodeSegmentation;

use super::{
    Side,
    typed_text::{is_direction_control, is_invisible},
};

/// Characters as a reader counts them: a flag or an accented letter is one.
const MAX_CHARACTERS: usize = 40;
/// One character can carry any number of accents, so storage needs a bound of its own.
const MAX_BYTES: usize = 40 * MAX_CHARACTERS;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NameError {
    #[error("That name is too long: use 40 characters or fewer.")]
    TooLong,
    #[error("The first player is already called {0}. Choose a different name.")]
    Taken(Name),
}

/// A trimmed name of 1 to 40 characters, in any script.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Name(String);

impl Name {
    /// The name that was typed; "Player 1" or "Player 2" if that is blank.
    ///
    /// # Errors
    /// If it is too long.
    pub fn new(typed: &str, side: Side) -> Result<Self, NameError> {
        // A direction control would turn the rest of every sentence that has the name in it.
        let kept = typed.chars().filter(|&c| !is_direction_control(c));
        let text: String = kept.map(|c| if c.is_control() { ' ' } else { c }).collect();
        let is_blank = |c: char| c.is_whitespace() || is_invisible(c);
        // A final variation selector belongs to the emoji before it.
        let name = text.trim_start_matches(is_blank);
        let name = name.trim_end_matches(|c| is_blank(c) && c != '\u{fe0f}');
        if name.is_empty() {
            Ok(Self::default_for(side))
        } else if name.len() > MAX_BYTES || name.graphemes(true).count() > MAX_CHARACTERS {
            Err(NameError::TooLong)
        } else {
            Ok(Self(name.to_owned()))
        }
    }

    pub fn default_for(side: Side) -> Self {
        Self(format!("Player {}", side.index() + 1))
    }

    /// The second player's name.
    ///
    /// # Errors
    /// If it is too long, or the same as this one.
    pub fn rival(&self, typed: &str) -> Result<Self, NameError> {
        let rival = Self::new(typed, Side::Second)?;
        if rival.matches(self) {
            return Err(NameError::Taken(self.clone()));
        }
        Ok(rival)
    }

    /// Whether they are the same but for letter case.
    pub fn matches(&self, other: &Self) -> bool {
        // Upper case, because it folds ß with ss and ς with σ.
        self.0.to_uppercase() == other.0.to_uppercase()
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}
