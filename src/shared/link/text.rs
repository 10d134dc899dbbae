//! Text that has been through chats and emails, seen as its ASCII letters and digits.
//!
//! A link says how long it is, so whatever else has got into it can simply be skipped.

use percent_encoding::percent_decode;

/// Each redirector that a link passes through may encode it once more.
const ENCODINGS: usize = 3;

/// A position in it is an index into its letters and digits.
pub struct Text {
    bytes: Vec<u8>,
    letters: Vec<u8>,
    /// Where each of `letters` is in `bytes`.
    offsets: Vec<usize>,
}

impl Text {
    pub fn new(text: &str) -> Self {
        let mut bytes = text.as_bytes().to_vec();
        for _ in 0..ENCODINGS {
            bytes = percent_decode(&bytes).collect();
        }
        let all = bytes.iter().copied().enumerate();
        let (offsets, letters) = all.filter(|(_, byte)| byte.is_ascii_alphanumeric()).unzip();
        Self {
            bytes,
            letters,
            offsets,
        }
    }

    pub fn word_starts(&self) -> impl Iterator<Item = usize> + Clone + '_ {
        (0..self.letters.len()).filter(|&at| self.is_boundary(at))
    }

    /// Every letter and digit from here on, whatever lies between them.
    pub fn letters_from(&self, at: usize) -> &[u8] {
        self.letters.get(at..).unwrap_or_default()
    }

    /// The letters and digits from here to the first other character.
    pub fn word(&self, at: usize) -> &[u8] {
        let letters = self.letters_from(at);
        let end = (1..letters.len()).find(|length| self.is_boundary(at + length));
        &letters[..end.unwrap_or(letters.len())]
    }

    /// Whether this whole word comes next, even if it is broken in two.
    pub fn spells(&self, at: usize, word: &str) -> bool {
        let next = self.letters_from(at).get(..word.len());
        next.is_some_and(|next| next.eq_ignore_ascii_case(word.as_bytes()))
            && self.is_boundary(at + word.len())
    }

    /// Whether the word here follows the `#` of an address, or is the only one.
    pub fn is_fragment(&self, at: usize) -> bool {
        let Some(&offset) = self.offsets.get(at) else {
            return false;
        };
        let mut before = self.bytes[..offset].iter().rev();
        let mut gap = before.by_ref().take_while(|it| !it.is_ascii_alphanumeric());
        let follows_hash = gap.any(|&byte| byte == b'#');
        let follows_path = past_line_break(before)
            .take_while(|byte| !byte.is_ascii_whitespace())
            .any(|&byte| byte == b'/');
        (follows_hash && follows_path) || self.word(at).len() == self.letters.len()
    }

    fn is_boundary(&self, at: usize) -> bool {
        let previous = at.checked_sub(1).and_then(|it| self.offsets.get(it));
        match (previous, self.offsets.get(at)) {
            (Some(previous), Some(&offset)) => previous + 1 < offset,
            _ => true,
        }
    }
}

/// Going backwards, skips a line break with its quoting and indentation, if one comes next.
fn past_line_break<'a>(
    bytes: impl Iterator<Item = &'a u8> + Clone,
) -> impl Iterator<Item = &'a u8> {
    let is_margin = |byte: &&u8| byte.is_ascii_whitespace() || **byte == b'>';
    let has_break = bytes.clone().take_while(is_margin).any(|&it| it == b'\n');
    bytes.skip_while(move |byte| has_break && is_margin(byte))
}
