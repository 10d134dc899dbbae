//! The language that is being spoken, if it is not English.

use std::cell::Cell;

use super::say;
use crate::{calendar::Day, rules::Alphabet};

/// What a language does by rule and not by message. The page asks the browser's `Intl`.
pub trait Conventions {
    /// The Unicode plural category: `one`, `few`, `other` and so on.
    fn plural(&self, count: u32) -> String;
    fn number(&self, value: f64, decimals: u8) -> String;
    /// "A, B and C".
    fn list(&self, items: &[String]) -> String;
    fn date(&self, day: Day) -> String;
    fn upper_case(&self, text: &str) -> String;
}

pub struct Translation {
    /// Each text, after the [`fingerprint`] of its key.
    pub texts: Vec<(u32, String)>,
    pub conventions: Box<dyn Conventions>,
}

impl Translation {
    pub(super) fn find(&self, key: &str) -> Option<&str> {
        let wanted = fingerprint(key);
        let found = self.texts.iter().find(|(it, _)| *it == wanted);
        found.map(|(_, text)| text.as_str())
    }
}

/// Stands for a key in the files that are served, so that nobody downloads the English twice.
pub fn fingerprint(key: &str) -> u32 {
    const CRC: crc::Crc<u32, crc::NoTable> =
        crc::Crc::<u32, crc::NoTable>::new(&crc::CRC_32_ISO_HDLC);
    CRC.checksum(key.as_bytes())
}

thread_local! {
    static CURRENT: Cell<Option<&'static Translation>> = const { Cell::new(None) };
    /// Kept apart, because every cell of a grid asks for it.
    static ALPHABET: Cell<Alphabet> = const { Cell::new(Alphabet::Latin) };
}

/// Every later message is in this language, or in English for `None`.
pub fn speak(translation: Option<&'static Translation>) {
    CURRENT.set(translation);
    let is_cyrillic = say!("ABCDEFGHIJ", context = "columns") == Alphabet::Cyrillic.letters();
    ALPHABET.set(match is_cyrillic {
        true => Alphabet::Cyrillic,
        false => Alphabet::Latin,
    });
}

/// The letters of the columns, wherever a cell is shown or spoken.
pub fn alphabet() -> Alphabet {
    ALPHABET.get()
}

pub(super) fn current() -> Option<&'static Translation> {
    CURRENT.get()
}
