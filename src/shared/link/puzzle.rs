//! The addresses of puzzles, which are plain text: `puzzles`, `puzzle-today`, `puzzle-21-20100-…`.

use derive_more::Display;

use super::text::Text;
use crate::engines::puzzle::Clues;

const ANY: &str = "puzzles";
const ONE: &str = "puzzle";
const TODAY: &str = "today";

#[derive(Clone, Debug, PartialEq, Eq, Display)]
pub enum PuzzleAddress {
    /// Wherever the player left off.
    #[display("{ANY}")]
    Any,
    #[display("{ONE}-{TODAY}")]
    Today,
    /// What should be a puzzle's text. The puzzles' screen says what is wrong with it, if anything.
    #[display("{ONE}-{_0}")]
    Text(String),
}

impl PuzzleAddress {
    pub fn of(clues: &Clues) -> Self {
        let text = clues.to_string().replace([' ', ','], "-");
        Self::Text(text.trim_end_matches('-').to_owned())
    }

    /// The one that starts at a word of a fragment, and runs to its end.
    pub(super) fn read(text: &Text, at: usize) -> Option<Self> {
        let rest = at + ONE.len();
        if text.spells(at, ANY) {
            Some(Self::Any)
        } else if !text.spells(at, ONE) {
            None
        } else if text.spells(rest, TODAY) {
            Some(Self::Today)
        } else {
            // In a message, the address ends at the first word that is not a puzzle's.
            let starts = text.word_starts().filter(|&start| start >= rest);
            let words = starts.map(|start| String::from_utf8_lossy(text.word(start)));
            let words = words.take_while(|word| word.contains(|it: char| it.is_ascii_digit()));
            Some(Self::Text(Vec::from_iter(words).join(" ")))
        }
    }
}
