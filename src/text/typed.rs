//! Undoes what keyboards, word processors and chat apps do to text.

/// Characters that draw nothing, and are not spaces: the controls, all that Unicode calls "default
/// ignorable", and the blank symbols that get used as empty names.
pub fn is_invisible(character: char) -> bool {
    (character.is_control() && !character.is_whitespace())
        || is_direction_control(character)
        || matches!(
            character,
            '\u{ad}'
                | '\u{34f}'
                | '\u{61c}'
                | '\u{115f}'..='\u{1160}'
                | '\u{17b4}'..='\u{17b5}'
                | '\u{180b}'..='\u{180f}'
                | '\u{200b}'..='\u{200f}'
                | '\u{2060}'..='\u{206f}'
                | '\u{2800}'
                | '\u{3164}'
                | '\u{fe00}'..='\u{fe0f}'
                | '\u{feff}'
                | '\u{ffa0}'
                | '\u{fff0}'..='\u{fffc}'
                | '\u{13441}'..='\u{13442}'
                | '\u{16fe4}'
                | '\u{1bca0}'..='\u{1bca3}'
                | '\u{1d159}'
                | '\u{1d173}'..='\u{1d17a}'
                | '\u{e0000}'..='\u{e0fff}'
        )
}

/// Invisible characters that choose how the one before them is drawn.
pub fn is_variation_selector(character: char) -> bool {
    matches!(character, '\u{fe00}'..='\u{fe0f}' | '\u{e0100}'..='\u{e01ef}')
}

/// Invisible letters that spell out the region of a flag.
pub fn is_tag(character: char) -> bool {
    matches!(character, '\u{e0020}'..='\u{e007f}')
}

/// Characters that can reverse the text after them.
pub fn is_direction_control(character: char) -> bool {
    matches!(character, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Quotes, bullets and other marks that get pasted around a string, once it is [`to_plain`].
pub fn is_decoration(character: char) -> bool {
    " \"'`‘’‚“”„«»‹›「」[]{}<>-*+_•‣◦▪■●○·・.…!|/:&".contains(character)
}

/// The text with ASCII dashes and punctuation, one kind of space and line break, and nothing
/// invisible.
pub fn to_plain(text: &str) -> String {
    let visible = text.chars().filter(|&character| !is_invisible(character));
    visible.map(plain_character).collect()
}

fn plain_character(character: char) -> char {
    const FULL_WIDTH_OFFSET: u32 = '！' as u32 - '!' as u32;
    match character {
        '\n' | '\r' | '\u{b}' | '\u{c}' | '\u{85}' | '\u{2028}' | '\u{2029}' => '\n',
        '\u{2010}'..='\u{2015}'
        | '\u{2043}'
        | '\u{2212}'
        | '\u{fe58}'
        | '\u{fe63}'
        | 'ー'
        | '〜'
        | '→' => '-',
        '！'..='～' => char::from_u32(character as u32 - FULL_WIDTH_OFFSET).unwrap_or(character),
        '、' => ',',
        '。' => '.',
        _ if character.is_whitespace() => ' ',
        _ => character,
    }
}

/// A letter of another alphabet that passes for a column's or a ship's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LookAlike {
    pub typed: char,
    pub latin: char,
}

impl LookAlike {
    /// The first that stands alone, and so is no part of a word in that alphabet.
    pub fn first_in(text: &str) -> Option<Self> {
        // Cyrillic capitals, Cyrillic small letters, then Greek.
        const TYPED: &str = "АВСЕНІЈРЅавсеніјрѕΑΒΕΗΙΡαβ";
        const LATIN: &str = "ABCEHIJPSABCEHIJPSABEHIPAB";
        text.split(|it: char| !it.is_alphabetic()).find_map(|word| {
            let typed = word.parse().ok()?;
            let (_, latin) = TYPED
                .chars()
                .zip(LATIN.chars())
                .find(|&(it, _)| it == typed)?;
            Some(Self { typed, latin })
        })
    }

    pub fn is_greek(self) -> bool {
        self.typed < '\u{400}'
    }
}

/// ASCII letters and digits, with a hyphen between each `group` of them and the next.
pub fn hyphenated(letters: &[u8], group: usize) -> String {
    Vec::from_iter(letters.chunks(group).map(String::from_utf8_lossy)).join("-")
}

/// As many whole characters as fit in so many bytes.
pub fn start_of(text: &str, bytes: usize) -> &str {
    let mut ends = (0..=bytes.min(text.len())).rev();
    ends.find_map(|end| text.get(..end)).unwrap_or_default()
}

/// As much of the text as a message has room to quote.
pub fn excerpt(text: &str) -> String {
    match text.char_indices().nth(40) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}
