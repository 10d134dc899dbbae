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

/// One ship, as `A:A1-A5`, `A(A1-A5)`, `Carrier A1 A5`, `A=A1 to A5`, `A[A1-5]` and the like. More
/// of its class may follow, as in `C:C1-C3, E1-E3`.
static ENTRY: LazyLock<Regex> = LazyLock::new(|| {
    let name = "(?<name>[a-z]+(?:[ -]+[a-z]+)*?)";
    let (first, next) = (ends(CELL, "?:"), ends("[a-z][0-9]+", "?:"));
    let more = format!("(?:[ ,]+(?:and +)?(?:from +)?{next})*");
    compiled(&format!(
        "{NUMBER}{name}{LINK}(?<ends>{first})(?<more>{more}){CLOSE}"
    ))
});

/// A ship's two ends within an [`ENTRY`].
static ENDS: LazyLock<Regex> = LazyLock::new(|| compiled(&ends(CELL, "")));

/// The cell that a text ends with, and the cell before it if they are one ship's ends.
static LAST_CELL: LazyLock<Regex> = LazyLock::new(|| {
    compiled(&format!(
        "(?:(?<first>[0-9] *{DASH} *[a-z]?|[0-9] *[a-z]) *)?[0-9]+ *$"
    ))
});

/// A cell, and then either a row or a cell. `group` is `?:` for a pattern that captures neither.
fn ends(cell: &str, group: &str) -> String {
    format!("({group}{cell}) *(?:{DASH} *({group}[0-9]+)|(?:{DASH}|[,:/])? *({group}{cell}))")
}

/// Ships of one cell, as `P:D6`, `Patrol Boat at D6` or `P(D6, F6 and H6)`. With a `range` after
/// the cell, it is an [`ENTRY`] instead.
static BOATS: LazyLock<Regex> = LazyLock::new(|| {
    let name = r"\b(?:(?:and|the) +)*(?<name>patrol[ -]*boat|patrol|boat|p)s?(?: +(?:at|on))?";
    let cells = r"(?<cells>[a-z] *[0-9]+(?:[ ,]+(?:and +)?[a-z][0-9]+)*)\b";
    let range = format!("(?<range> *{DASH} *[a-z]* *[0-9])?");
    compiled(&format!("{name}{LINK}{cells}{range}{CLOSE}"))
});

static BOAT_CELL: LazyLock<Regex> = LazyLock::new(|| compiled(CELL));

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
    Ship(TypedShip<'a>),
    /// Text that is neither a ship nor decoration.
    Stray(&'a str),
}

/// A name and two ends, which have the shape of cells but may be off the grid.
pub struct TypedShip<'a> {
    /// All of it, unless it is one of a list.
    pub whole: Option<&'a str>,
    pub cells: &'a str,
    pub name: &'a str,
    pub from: &'a str,
    /// A cell, or a row of the same column.
    pub to: &'a str,
    /// Whether it takes its name from the ship before it.
    pub is_further: bool,
}

/// The pieces of a text, from the left. Each string in them is a slice of it.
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
                pieces.extend(boats.map(Piece::Ship));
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
fn boats<'a>(found: &Captures<'a>) -> Option<impl Iterator<Item = TypedShip<'a>> + use<'a>> {
    if found.name("range").is_some() || leaves_a_bracket_open(found) {
        return None;
    }
    let (name, list) = (found.name("name")?.as_str(), found.name("cells")?.as_str());
    let cells = BOAT_CELL.find_iter(list).map(|it| it.as_str());
    Some(cells.map(move |cell| TypedShip {
        whole: None,
        cells: cell,
        name,
        from: cell,
        to: cell,
        is_further: false,
    }))
}

fn leaves_a_bracket_open(found: &Captures<'_>) -> bool {
    found.name("open").is_some() && found.name("close").is_none()
}

fn add_longer_ships<'a>(line: &'a str, pieces: &mut Vec<Piece<'a>>) {
    let found = ENTRY.captures_iter(line);
    let mut entries = found.filter_map(|found| entries(line, &found)).peekable();
    let mut read_to = 0;
    while let Some((span, of_class)) = entries.next() {
        // `S:H10-J1O` is a slip of the finger, not a ship that ends at J1.
        let cut_short = line[span.clone()].ends_with(|c: char| c.is_ascii_digit())
            && line[span.end..].starts_with(|c: char| c.is_ascii_alphabetic())
            && entries.peek().is_none_or(|(next, _)| next.start > span.end);
        if !cut_short {
            pieces.extend(strays(&line[read_to..span.start]));
            pieces.extend(of_class.into_iter().map(Piece::Ship));
            read_to = span.end;
        }
    }
    pieces.extend(strays(&line[read_to..]));
}

/// A match's ships and its place in the line, unless it leaves a bracket open.
fn entries<'a>(line: &'a str, found: &Captures<'a>) -> Option<(Range<usize>, Vec<TypedShip<'a>>)> {
    if leaves_a_bracket_open(found) {
        return None;
    }
    let (phrase, mut span) = (found.name("name")?, found.get_match().range());
    let name = own_name(phrase.as_str());
    if !is_filler(&phrase.as_str()[..name.start]) {
        span.start = phrase.start() + name.start;
    }
    let name = &phrase.as_str()[name];
    let entry = |ends: Captures<'a>, is_further| {
        Some(TypedShip {
            whole: None,
            cells: ends.get_match().as_str(),
            name,
            from: ends.get(1)?.as_str(),
            to: ends.get(2).or(ends.get(3))?.as_str(),
            is_further,
        })
    };
    let more = found.name("more")?;
    let mut entries = vec![entry(ENDS.captures(found.name("ends")?.as_str())?, false)?];
    entries[0].whole = more.is_empty().then(|| &line[span.clone()]);
    entries.extend(
        ENDS.captures_iter(more.as_str())
            .filter_map(|it| entry(it, true)),
    );
    Some((span, entries))
}

/// Whether a text stops after the first of a ship's ends.
pub fn stops_between_ends(text: &str) -> bool {
    LAST_CELL
        .captures(text)
        .is_some_and(|it| it.name("first").is_none())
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
    let name = name.to_ascii_lowercase().replace([' ', '-'], "");
    let singular = name.strip_suffix('s').filter(|it| it.len() > 1);
    match singular.unwrap_or(&name) {
        "carrier" | "aircraftcarrier" => Some(Ship::Carrier),
        "patrolboat" | "patrol" | "boat" => Some(Ship::PatrolBoat),
        "sub" => Some(Ship::Submarine),
        other => Ship::from_word(other),
    }
}
