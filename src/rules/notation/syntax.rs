//! Cuts a placement string into ships and stray text. Regular expressions decide which is which.
//!
//! The page's `regex` has no Unicode tables, so `(?i)` works only with `-u`. Other crates can turn
//! them on in native builds, which is why a browser test reads every case too.

use std::{ops::Range, sync::LazyLock};

use regex::{Captures, Regex};

use crate::{rules::Ship, text::typed::is_decoration};

/// `1.` or `1)`, as in a list.
const NUMBER: &str = r"(?:\b(?:10|[0-9])[.)] *)?";
/// What stands between a ship's name and its cells.
const LINK: &str = r"(?:[ :=>-]*(?<open>[(\[{]) *|[ :=>-]+)(?:from +)?";
const CELL: &str = "[a-z]+ *[0-9]+";
const DASH: &str = r"(?:-+>?|to|~|\.\.+)";
const CLOSE: &str = r"(?<close> *[)\]}])?";

/// One ship, as `A:A1-A5`, `A(A1-A5)`, `Carrier A1 A5`, `A=A1 to A5`, `A[A1-5]` and the like.
static ENTRY: LazyLock<Regex> = LazyLock::new(|| {
    let name = "(?<name>[a-z]+(?:[ -]+[a-z]+)*?)";
    let far_end = format!("(?:{DASH} *(?<row>[0-9]+)|(?:{DASH}|[,:/])? *(?<to>{CELL}))");
    compiled(&format!(
        "{NUMBER}{name}{LINK}(?<from>{CELL}) *{far_end}{CLOSE}"
    ))
});

/// Ships of one cell, as `P:D6`, `Patrol Boat at D6` or `P(D6, F6 and H6)`. With a `range` after
/// the cell, it is an [`ENTRY`] instead.
static BOATS: LazyLock<Regex> = LazyLock::new(|| {
    let name = r"\b(?:(?:and|the) +)*(?<name>patrol[ -]*boat|patrol|boat|p)s?(?: +(?:at|on))?";
    let cells = r"(?<cells>[a-z] *[0-9]+(?:[ ,]+(?:and +)?[a-z][0-9]+)*)\b";
    let range = format!("(?<range> *{DASH} *[a-z]* *[0-9])?");
    compiled(&format!("{name}{LINK}{cells}{range}{CLOSE}"))
});

/// The word that a piece starts with, and whatever follows it.
static OPENING: LazyLock<Regex> = LazyLock::new(|| {
    let word = "((?:aircraft[ -]*|battle[ -]*|patrol[ -]*)?[a-z]+)";
    compiled(&format!(
        "^[ (]*{NUMBER}(?:(?:and|the) +)*{word}($|[ :=(\\[{{>-](?u:.*))"
    ))
});

#[expect(clippy::expect_used, reason = "the patterns are constants")]
fn compiled(pattern: &str) -> Regex {
    Regex::new(&format!("(?i-u){pattern}")).expect("a valid pattern")
}

pub enum Piece<'a> {
    Entry(Entry<'a>),
    /// Text that is neither a ship nor decoration.
    Stray(&'a str),
}

/// A name and two ends, which have the shape of cells but may be off the grid.
pub struct Entry<'a> {
    pub text: String,
    pub name: &'a str,
    pub ends: [String; 2],
}

/// The pieces of a [plain](crate::text::typed::to_plain) text, from the left.
pub fn pieces(text: &str) -> Vec<Piece<'_>> {
    let mut pieces = Vec::new();
    for line in text.split([';', '\n']) {
        let mut read_to = 0;
        for found in BOATS.captures_iter(line) {
            if let Some(boats) = boats(&found) {
                let before = &line[read_to..found.get_match().start()];
                add_longer_ships(before, &mut pieces);
                // Only now, because the 3 of `C:C1-3. P:D6` is no list's number.
                pieces.pop_if(|last| is_list_number(last, before));
                pieces.extend(boats.map(Piece::Entry));
                read_to = found.get_match().end();
            }
        }
        add_longer_ships(&line[read_to..], &mut pieces);
    }
    pieces
}

/// Whether a piece is the [`NUMBER`] that ends this text.
fn is_list_number(piece: &Piece<'_>, text: &str) -> bool {
    let Piece::Stray(stray) = piece else {
        return false;
    };
    let number = stray.trim_end_matches(')');
    let before_mark = text.trim_end().strip_suffix(['.', ')']);
    matches!(number.parse(), Ok(0..=10_u8)) && before_mark.is_some_and(|it| it.ends_with(number))
}

/// An entry for each cell of a match, unless it is a range or leaves a bracket open.
fn boats<'a>(found: &Captures<'a>) -> Option<impl Iterator<Item = Entry<'a>> + use<'a>> {
    if found.name("range").is_some() || leaves_a_bracket_open(found) {
        return None;
    }
    let (name, list) = (found.name("name")?.as_str(), found.name("cells")?.as_str());
    // Every cell ends in digits, and starts at the last letter before them.
    let mut letter = ' ';
    let words = list.split([' ', ',']).filter(|word| !is_filler(word));
    Some(words.filter_map(move |word| {
        letter = word
            .chars()
            .rfind(char::is_ascii_alphabetic)
            .unwrap_or(letter);
        let row = word.trim_start_matches(|c: char| c.is_ascii_alphabetic());
        let cell = format!("{letter}{row}");
        (!row.is_empty()).then(|| Entry {
            text: format!("{name}:{cell}"),
            name,
            ends: [cell.clone(), cell],
        })
    }))
}

fn leaves_a_bracket_open(found: &Captures<'_>) -> bool {
    found.name("open").is_some() && found.name("close").is_none()
}

fn add_longer_ships<'a>(line: &'a str, pieces: &mut Vec<Piece<'a>>) {
    let found = ENTRY.captures_iter(line);
    let mut entries = found.filter_map(|found| entry(line, &found)).peekable();
    let mut read_to = 0;
    while let Some((span, entry)) = entries.next() {
        // `S:H10-J1O` is a slip of the finger, not a ship that ends at J1.
        let cut_short = entry.text.ends_with(|c: char| c.is_ascii_digit())
            && line[span.end..].starts_with(|c: char| c.is_ascii_alphabetic())
            && entries.peek().is_none_or(|(next, _)| next.start > span.end);
        if !cut_short {
            pieces.extend(strays(&line[read_to..span.start]));
            pieces.push(Piece::Entry(entry));
            read_to = span.end;
        }
    }
    pieces.extend(strays(&line[read_to..]));
}

/// A match and its place in the line, unless it leaves a bracket open.
fn entry<'a>(line: &'a str, found: &Captures<'a>) -> Option<(Range<usize>, Entry<'a>)> {
    if leaves_a_bracket_open(found) {
        return None;
    }
    let (phrase, mut span) = (found.name("name")?, found.get_match().range());
    let name = own_name(phrase.as_str());
    if !is_filler(&phrase.as_str()[..name.start]) {
        span.start = phrase.start() + name.start;
    }
    let from = found.name("from")?.as_str().replace(' ', "");
    let to = match found.name("row") {
        Some(row) => [
            from.trim_end_matches(|c: char| c.is_ascii_digit()),
            row.as_str(),
        ]
        .concat(),
        None => found.name("to")?.as_str().replace(' ', ""),
    };
    let entry = Entry {
        text: line[span.clone()].to_owned(),
        name: &phrase.as_str()[name],
        ends: [from, to],
    };
    Some((span, entry))
}

/// Where a ship is named at the end of a phrase such as "and the Carrier at". If none is, the
/// whole phrase is taken for a name.
fn own_name(phrase: &str) -> Range<usize> {
    let mut kept = phrase;
    while let Some((front, last)) = kept.rsplit_once(' ')
        && is_filler(last)
    {
        kept = front;
    }
    let later_words = kept.match_indices(' ').map(|(space, _)| space + 1);
    let mut starts = std::iter::once(0).chain(later_words);
    let start = starts.find(|&start| ship_called(&kept[start..]).is_some());
    start.unwrap_or(0)..kept.len()
}

/// Whether the text has only words that join a sentence together, or none.
pub fn is_filler(text: &str) -> bool {
    const FILLERS: [&str; 7] = ["and", "at", "from", "is", "on", "the", "to"];
    let is_listed = |word: &str| FILLERS.iter().any(|it| it.eq_ignore_ascii_case(word));
    text.split_ascii_whitespace().all(is_listed)
}

fn strays(between: &str) -> impl Iterator<Item = Piece<'_>> {
    let trimmed = between.split(',').map(|it| it.trim_matches(is_decoration));
    let has_meaning = |text: &&str| text.chars().any(|c| !is_decoration(c) && !"()".contains(c));
    trimmed.filter(has_meaning).map(Piece::Stray)
}

/// The ship that a piece starts by naming, however wrong the rest is, and that rest.
pub fn opening_ship(piece: &str) -> Option<(Ship, &str)> {
    let (_, [word, rest]) = OPENING.captures(piece)?.extract();
    Some((ship_called(word)?, rest))
}

pub fn ship_called(name: &str) -> Option<Ship> {
    match name.to_ascii_lowercase().replace([' ', '-'], "").as_str() {
        "carrier" | "aircraftcarrier" => Some(Ship::Carrier),
        "patrolboat" | "patrol" | "boat" => Some(Ship::PatrolBoat),
        "sub" => Some(Ship::Submarine),
        other => Ship::from_word(other),
    }
}
