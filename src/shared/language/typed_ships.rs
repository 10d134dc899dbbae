//! Reads the ships' names in the current language.

use super::{Argument, Slot, Term, translation::current};
use crate::rules::Ship;

/// A placement string with each ship's name in the current language replaced by its letter.
///
/// A translation may list other spellings, with commas between them, as a ship's `typed` form.
pub fn with_ship_letters(text: &str) -> String {
    let Some(language) = current() else {
        return text.to_owned();
    };
    let upper_case = |text: &str| language.conventions.upper_case(text);
    let spellings = Ship::ALL.map(|ship| {
        let slot = Slot {
            form: "typed",
            opens_sentence: false,
        };
        upper_case(&[Term::from(ship).label(), ship.words(slot)].join(","))
    });
    // The two are read in step, so a letter whose capital is two letters must stay as it is.
    let capitals = upper_case(&text.replace('ß', "ẞ"));
    let (mut typed, mut capitals, mut read) = (text.chars(), capitals.chars(), String::new());
    let is_letter = |it: char| it.is_ascii_alphabetic();
    loop {
        let mut longest = (0, ' ');
        for (ship, spellings) in Ship::ALL.iter().zip(&spellings) {
            for name in spellings.split(',') {
                let Some(after) = capitals.as_str().strip_prefix(name) else {
                    continue;
                };
                let is_part_of_a_word = (name.starts_with(is_letter) && read.ends_with(is_letter))
                    || (name.ends_with(is_letter) && after.starts_with(is_letter));
                if !is_part_of_a_word {
                    longest = longest.max((name.chars().count(), ship.letter()));
                }
            }
        }
        let (length, letter) = longest;
        let Some(character) = typed.nth(length.saturating_sub(1)) else {
            return read;
        };
        capitals.nth(length.saturating_sub(1));
        if length == 0 {
            read.push(character);
        } else {
            // Chinese leaves no space on either side of a name.
            read.extend([' ', letter, ' ']);
        }
    }
}
