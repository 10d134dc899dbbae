//! The short code that names an invitation: `7ZQ4-M0KD-X2HB-9TRE`.

use serde::{Deserialize, Serialize};

use std::fmt;

use super::Key;
use crate::text::typed::hyphenated;

/// Crockford's base 32.
const DIGITS: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const LENGTH: usize = 16;
const GROUP: usize = 4;

/// 80 bits of a hash of the invitation, held as its digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Code([u8; LENGTH]);

impl Code {
    /// Five bits of each of the hash's first bytes.
    pub(super) fn of(hash: &Key) -> Self {
        Self(std::array::from_fn(|at| DIGITS[usize::from(hash[at] % 32)]))
    }

    /// From its 16 letters and digits, in either case. I and L are read as 1, and O as 0.
    pub fn read(letters: &[u8]) -> Option<Self> {
        let typed: [u8; LENGTH] = letters.try_into().ok()?;
        let digits = typed.map(|letter| match letter.to_ascii_uppercase() {
            b'I' | b'L' => b'1',
            b'O' => b'0',
            other => other,
        });
        let is_valid = digits.iter().all(|digit| DIGITS.contains(digit));
        is_valid.then_some(Self(digits))
    }

    /// The code that starts some letters and digits.
    pub fn starting(letters: &[u8]) -> Option<Self> {
        Self::read(letters.get(..LENGTH)?)
    }

    pub fn as_bytes(&self) -> &[u8] {
        &self.0
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&hyphenated(&self.0, GROUP))
    }
}

impl From<Code> for String {
    fn from(code: Code) -> Self {
        code.to_string()
    }
}

impl TryFrom<String> for Code {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        Self::read(text.replace('-', "").as_bytes()).ok_or("not a live game's code")
    }
}
