//! Links as text: what follows the `#` of the page's address. `docs/links.md` has the format.

mod codes;
mod envelope;
mod read;
mod text;
mod write;

use crate::state::{Address, LinkFault};
use text::Text;

const DAILY: &str = "daily";
/// Longer text is refused unread.
const MAX_CHARACTERS: usize = 4000;
/// Decoding takes quadratic time, so a text full of false starts must not get a try for each.
const MAX_TRIES: usize = 8;

/// What follows the `#`. For a link it is only ASCII letters and digits.
pub fn fragment(address: &Address) -> String {
    match address {
        Address::Home => String::new(),
        Address::Daily => DAILY.to_owned(),
        Address::Link(link) => envelope::seal(&write::message(link)),
    }
}

/// Reads `location.hash`, with or without its `#`. An anchor that is plainly not ours is Home.
///
/// # Errors
/// If it is too long, or was meant as a link and cannot be used.
pub fn read_fragment(fragment: &str) -> Result<Address, LinkFault> {
    let text = tidied(fragment.strip_prefix('#').unwrap_or(fragment))?;
    match first_link(&text) {
        Some(found) => found,
        None if text.spells(0, DAILY) => Ok(Address::Daily),
        None if is_a_remnant(text.word(0)) => Err(LinkFault::Damaged),
        None => Ok(Address::Home),
    }
}

/// Reads a link from any host, or a bare payload, with words round it. It is never Home.
///
/// # Errors
/// If the text is too long, or has no link that can be used.
pub fn read_pasted(text: &str) -> Result<Address, LinkFault> {
    let text = tidied(text)?;
    // A hashtag is not an address, unless it is all there is.
    let mut fragments = text.word_starts().filter(|&at| text.is_fragment(at));
    match first_link(&text) {
        Some(found) => found,
        None if fragments.clone().any(|at| text.spells(at, DAILY)) => Ok(Address::Daily),
        None if fragments.any(|at| is_a_remnant(text.word(at))) => Err(LinkFault::Damaged),
        None => Err(LinkFault::NotALink),
    }
}

fn tidied(text: &str) -> Result<Text, LinkFault> {
    match text.chars().nth(MAX_CHARACTERS) {
        Some(_) => Err(LinkFault::TooLong),
        None => Ok(Text::new(text)),
    }
}

/// The first intact link, since a chat may show a shortened copy before it. `None` if nothing has
/// a link's heading.
fn first_link(text: &Text) -> Option<Result<Address, LinkFault>> {
    let starts = text.word_starts().map(|at| text.letters_from(at));
    let mut found = None;
    for letters in starts
        .filter(|it| envelope::has_heading(it))
        .take(MAX_TRIES)
    {
        match envelope::open(letters) {
            Ok(message) => {
                let link = read::message(&message).ok_or(LinkFault::Impossible);
                return Some(link.map(Address::Link));
            }
            Err(LinkFault::Damaged) => found = Some(Err(LinkFault::Damaged)),
            Err(fault) => return Some(Err(fault)),
        }
    }
    found
}

/// Whether a word is what is left of an address of ours: its first letters, or all but its heading.
fn is_a_remnant(word: &[u8]) -> bool {
    const LONGEST_ANCHOR: usize = 30;
    let is_a_start = DAILY.as_bytes().starts_with(word) || envelope::fits_heading(word);
    (is_a_start && !word.is_empty()) || word.len() > LONGEST_ANCHOR
}
