//! Links as text: what follows the `#` of the page's address. `docs/link-format.md` has the format.

mod codes;
mod contents;
mod envelope;
mod puzzle;
mod read;
mod text;
mod write;

use codes::Version;
pub use contents::*;
pub use puzzle::PuzzleAddress;
use text::Text;

use crate::{engines::live::Code, text::typed::hyphenated};

const DAILY: &str = "daily";
const LIVE: &str = "live";
/// Before a result's link. A release that does not know the word skips it, and shows the result.
const REVIEW: &str = "review";
/// Longer text is refused unread.
const MAX_CHARACTERS: usize = 4000;
/// A longer word is no part of an ordinary anchor.
const LONGEST_ANCHOR: usize = 30;
/// Decoding takes quadratic time, so a text full of false starts must not get a try for each.
const MAX_TRIES: usize = 8;
/// iMessage cuts a link after about 300 letters and digits in a row. Every release skips hyphens.
const UNBROKEN_LETTERS: usize = 150;

/// What follows the `#`. For a link it is only ASCII letters, digits and hyphens.
pub fn fragment(address: &Address) -> String {
    match address {
        Address::Home => String::new(),
        Address::Daily => DAILY.to_owned(),
        Address::Puzzles(address) => address.to_string(),
        Address::Live(code) => format!("{LIVE}-{code}"),
        Address::Link(link) => {
            let (version, message) = write::message(link);
            hyphenated(
                envelope::wrap(version, &message).as_bytes(),
                UNBROKEN_LETTERS,
            )
        }
        Address::Review(game) => {
            let result = Address::Link(Link::Result(game.clone()));
            [REVIEW, "-", &fragment(&result)].concat()
        }
    }
}

/// Reads `location.hash`, with or without its `#`. An anchor that is plainly not ours is Home.
///
/// # Errors
/// If it is too long, or was meant as a link and cannot be used.
pub fn read_fragment(fragment: &str) -> Result<Address, LinkFault> {
    let text = tidied(fragment.strip_prefix('#').unwrap_or(fragment))?;
    if let Some(address) = PuzzleAddress::read(&text, 0) {
        return Ok(Address::Puzzles(address));
    }
    if let Some(live) = live_address(&text, 0) {
        return live;
    }
    match first_link(&text) {
        Some(Ok(Address::Link(Link::Result(game)))) if text.spells(0, REVIEW) => {
            Ok(Address::Review(game))
        }
        Some(found) => found,
        None if text.spells(0, DAILY) => Ok(Address::Daily),
        None if is_a_remnant(text.word(0)) => Err(LinkFault::Damaged),
        None if looks_scrambled(text.letters_from(0)) => Err(LinkFault::Damaged),
        None => Ok(Address::Home),
    }
}

/// Reads a link from any host, or a bare payload, with words round it. It is never Home.
///
/// # Errors
/// If the text is too long, or has no link that can be used.
pub fn read_pasted(pasted: &str) -> Result<Address, LinkFault> {
    let text = tidied(pasted)?;
    if let Ok(clues) = pasted.parse() {
        return Ok(Address::Puzzles(PuzzleAddress::of(&clues)));
    }
    // A hashtag is not an address, unless it is all there is.
    let mut fragments = text.word_starts().filter(|&at| text.is_fragment(at));
    let live = fragments.clone().find_map(|at| live_address(&text, at));
    let puzzle = fragments
        .clone()
        .find_map(|at| PuzzleAddress::read(&text, at));
    match first_link(&text)
        .or(live)
        .or(puzzle.map(Address::Puzzles).map(Ok))
    {
        Some(found) => found,
        None if fragments.clone().any(|at| text.spells(at, DAILY)) => Ok(Address::Daily),
        None if fragments.any(|at| is_a_remnant(text.word(at))) => Err(LinkFault::Damaged),
        // Part of some other address may look like a code.
        None if pasted.contains("://") => Err(LinkFault::NotALink),
        None => match Code::find(pasted) {
            Some(code) => code.map(Address::Live).map_err(LinkFault::Code),
            None => Err(LinkFault::NotALink),
        },
    }
}

/// `None` unless the word there is "live".
fn live_address(text: &Text, at: usize) -> Option<Result<Address, LinkFault>> {
    let code = Code::starting(text.letters_from(at + LIVE.len()));
    text.spells(at, LIVE)
        .then(|| code.map(Address::Live).ok_or(LinkFault::Damaged))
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
    let mut headed = starts.filter(|it| envelope::has_heading(it)).peekable();
    headed.peek()?;
    Some(first_intact(headed).map(Address::Link))
}

fn first_intact<'a>(tries: impl Iterator<Item = &'a [u8]>) -> Result<Link, LinkFault> {
    let intact = tries.take(MAX_TRIES).find_map(envelope::open);
    let (version, message) = intact.ok_or(LinkFault::Damaged)?;
    let version = Version::from_repr(version.into()).ok_or(LinkFault::Newer)?;
    read::message(version, &message).ok_or(LinkFault::Impossible)
}

/// Whether these are more like the pieces of a link than the words of an anchor.
fn looks_scrambled(letters: &[u8]) -> bool {
    let has = |kind: fn(&u8) -> bool| letters.iter().any(kind);
    letters.len() > LONGEST_ANCHOR && has(u8::is_ascii_uppercase) && has(u8::is_ascii_lowercase)
}

/// Whether a word is what is left of an address of ours: its first letters, or all but its heading.
fn is_a_remnant(word: &[u8]) -> bool {
    let is_a_start = DAILY.as_bytes().starts_with(word) || envelope::fits_heading(word);
    (is_a_start && !word.is_empty()) || word.len() > LONGEST_ANCHOR
}
