//! The short code that names an invitation: `7ZQ4-M0KD-X2HB-9TRE`.

use std::{fmt, ops::RangeInclusive, str::FromStr};

use serde_with::{DeserializeFromStr, SerializeDisplay};

use super::Key;
use crate::text::typed::{hyphenated, to_plain};

/// Crockford's base 32.
const DIGITS: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const GROUP: usize = 4;
/// A run of so many characters may have been meant as a code.
const NEARLY: RangeInclusive<usize> = 12..=20;
/// Words that get typed before a code, and could pass for a part of it.
const LABELS: [&str; 5] = ["LIVE", "CODE", "CODIGO", "CÓDIGO", "КОД"];
/// Latin, Cyrillic and Greek capitals, and the digit that each passes for.
const LOOK_ALIKES: [&str; 2] = [
    "ILOАВЕЗКМНОРСТУХІЈЅΑΒΕΖΗΙΚΜΝΟΡΤΥΧ",
    "110ABE3KMH0PCTYX1JSABEZH1KMN0PTYX",
];

/// 80 bits of a hash of the invitation, held as its digits.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, SerializeDisplay, DeserializeFromStr,
)]
pub struct Code([u8; Self::LENGTH]);

/// What is wrong with something that was meant as a code.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum CodeFault {
    #[error("a code has 16 characters, not {0}")]
    Length(usize),
    #[error("no code has the character {0}")]
    Character(char),
}

impl Code {
    pub const LENGTH: usize = 16;

    /// Five bits of each of the hash's first bytes.
    pub(super) fn of(hash: &Key) -> Self {
        Self(std::array::from_fn(|at| DIGITS[usize::from(hash[at] % 32)]))
    }

    /// The code that starts some letters and digits.
    pub fn starting(letters: &[u8]) -> Option<Self> {
        str::from_utf8(letters.get(..Self::LENGTH)?)
            .ok()?
            .parse()
            .ok()
    }

    /// The code in what somebody typed or pasted. `None` if nothing there looks like one.
    pub fn find(text: &str) -> Option<Result<Self, CodeFault>> {
        let text = to_plain(text);
        let is_in_phrase = |it: char| " -".contains(it) || (it.is_alphanumeric() && it < '\u{530}');
        let mut tries = Vec::new();
        for phrase in text.split(|it| !is_in_phrase(it)) {
            tries.extend(phrase.split(' ').chain([phrase]).map(words_after_label));
            let words = words_after_label(phrase);
            let is_group = |word: &&str| word.chars().count() == GROUP;
            let runs = words.split(|word| !is_group(word));
            tries.extend(runs.filter_map(|run| Some(run.last_chunk::<4>()?.to_vec())));
        }
        tries.retain(|words| looks_like_a_code(words));
        let readings = tries.iter().map(|words| words.concat().parse());
        readings.reduce(|first, next| first.or_else(|fault| next.or(Err(fault))))
    }

    pub fn as_bytes(&self) -> &[u8] {
        &self.0
    }
}

fn words_after_label(text: &str) -> Vec<&str> {
    let words = text.split([' ', '-']).filter(|word| !word.is_empty());
    let is_label = |word: &&str| LABELS.contains(&word.to_uppercase().as_str());
    words.skip_while(is_label).collect()
}

/// A sentence can have 16 letters too, but seldom in capitals, in fours or mixed with digits.
fn looks_like_a_code(words: &[&str]) -> bool {
    let text = words.concat();
    let is_in_fours = words.len() == 4 && words.iter().all(|word| word.chars().count() == GROUP);
    let is_mixed =
        |word: &&str| word.contains(char::is_numeric) && word.contains(char::is_alphabetic);
    NEARLY.contains(&text.chars().count())
        && (is_in_fours || words.iter().any(is_mixed) || !text.contains(char::is_lowercase))
}

impl FromStr for Code {
    type Err = CodeFault;

    /// In either case, with or without hyphens, and with whatever passes for a digit.
    fn from_str(text: &str) -> Result<Self, CodeFault> {
        let digit = |typed: char| {
            let capital = typed.to_uppercase().next().unwrap_or(typed);
            let mut pairs = LOOK_ALIKES[0].chars().zip(LOOK_ALIKES[1].chars());
            let meant = pairs.find(|it| it.0 == capital).map_or(capital, |it| it.1);
            let byte = u8::try_from(meant).ok().filter(|it| DIGITS.contains(it));
            byte.ok_or(CodeFault::Character(typed))
        };
        let typed = text.chars().filter(|&it| it != '-');
        let digits = typed.map(digit).collect::<Result<Vec<_>, _>>()?;
        let length = CodeFault::Length(digits.len());
        digits.try_into().map(Self).or(Err(length))
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&hyphenated(&self.0, GROUP))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_code_is_found_as_people_type_it() {
        let code = Code(*b"7ZQ4M0KDX2HB9TRE");
        assert_eq!(code.to_string(), "7ZQ4-M0KD-X2HB-9TRE");
        for text in [
            "7ZQ4-M0KD-X2HB-9TRE",
            " 7zq4 mokd x2hb 9tre\n",
            "7zq4m0kdx2hb9tre",
            "live-7ZQ4-M0KD-X2HB-9TRE",
            "７ＺＱ４－Ｍ０ＫＤ－Ｘ２ＨＢ－９ＴＲＥ",
            "7ZQ4-МОКD-Х2НВ-9ТRЕ",
            "7zq4–м0кd–х2нв–9тrе",
            "Code: 7ZQ4-M0KD-X2HB-9TRE",
            "code 7ZQ4 M0KD X2HB 9TRE",
            "Код: 7ZQ4 M0KD X2HB 9TRE.",
            "邀请码7ZQ4-M0KD-X2HB-9TRE",
            "my code is 7ZQ4 M0KD X2HB 9TRE",
            "type 7ZQ4-M0KD-X2HB-9TRE here",
            "7ZQ 4M0KD X2HB 9TRE",
            "7ZQ4-M0 KD-X2HB-9TRE",
        ] {
            assert_eq!(Code::find(text), Some(Ok(code)), "{text}");
        }
        assert_eq!("oLabcdefghjkmnpz".parse(), Ok(Code(*b"01ABCDEFGHJKMNPZ")));
    }

    #[test]
    fn a_near_miss_is_told_from_other_text() {
        for (text, fault) in [
            ("7ZQ4-M0KD-X2HB-9TR", CodeFault::Length(15)),
            ("Code: 7ZQ4 M0KD X2HB 9TREE", CodeFault::Length(17)),
            ("7ZQ4-M0KD-X2HB-9TRU", CodeFault::Character('U')),
            ("7ZQ4-M0KD-Ж2HB-9TRE", CodeFault::Character('Ж')),
        ] {
            assert_eq!(Code::find(text), Some(Err(fault)), "{text}");
        }
        for text in [
            "shall we play a game",
            "",
            "see you at 7 tonight",
            "https://example.org/",
        ] {
            assert_eq!(Code::find(text), None, "{text}");
        }
    }
}
