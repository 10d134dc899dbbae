//! How single values are spelled.

use crate::{
    ai::Level,
    rules::{Cell, CellSet, Fleet, FleetKind, Hits, Name, Side},
    state::{GameId, Mode, Player, Stamp, Theme, Timestamp},
};

/// A value that is saved as a word.
pub trait Word: Copy {
    fn word(self) -> String;
    fn from_word(word: &str) -> Option<Self>;
}

macro_rules! words {
    ($($type:ident { $($variant:ident: $word:literal),+ })+) => {$(
        impl Word for $type {
            fn word(self) -> String {
                match self { $(Self::$variant => $word),+ }.to_owned()
            }

            fn from_word(word: &str) -> Option<Self> {
                match word { $($word => Some(Self::$variant),)+ _ => None }
            }
        }
    )+};
}

words! {
    FleetKind { Three: "three", Five: "five" }
    Hits { Named: "named", Unnamed: "unnamed" }
    Level { Cadet: "cadet", Captain: "captain", Admiral: "admiral" }
    Mode { TwoPlayers: "two-players", Computer: "computer" }
    Theme { System: "system", Light: "light", Dark: "dark" }
}

impl Word for bool {
    fn word(self) -> String {
        if self { "on" } else { "off" }.to_owned()
    }

    fn from_word(word: &str) -> Option<Self> {
        matches!(word, "on" | "off").then_some(word == "on")
    }
}

/// Hexadecimal text, since a JavaScript number cannot hold 64 bits.
pub fn write_id(id: GameId) -> String {
    format!("{:016x}", id.0)
}

pub fn read_id(text: &str) -> Option<GameId> {
    u64::from_str_radix(text, 16).ok().map(GameId)
}

pub fn read_stamp(id: &str, date: u64) -> Option<Stamp> {
    Some(Stamp {
        id: read_id(id)?,
        date: Timestamp::from_millis(date)?,
    })
}

pub fn read_name(text: &str) -> Option<Name> {
    Name::new(text, Side::First).ok()
}

/// An opponent is saved as two fields, a name and a level, of which one is set.
pub fn write_opponent(opponent: &Player) -> (Option<String>, Option<String>) {
    match opponent {
        Player::Person(name) => (Some(name.to_string()), None),
        Player::Computer(level) => (None, Some(level.word())),
    }
}

pub fn read_opponent(of: &Name, name: Option<&str>, level: Option<&str>) -> Option<Player> {
    match (name, level) {
        (Some(name), None) => of.rival(name).ok().map(Player::Person),
        (None, Some(level)) => Level::from_word(level).map(Player::Computer),
        _ => None,
    }
}

/// A placement string tells its own kind of fleet, by how many ships it has.
pub fn read_fleet(text: &str) -> Option<Fleet> {
    let kind = match text.split(';').count() {
        3 => FleetKind::Three,
        _ => FleetKind::Five,
    };
    Fleet::parse(text, kind).ok()
}

pub fn write_cells(cells: impl Iterator<Item = Cell>) -> String {
    let cells: Vec<String> = cells.map(|cell| cell.to_string()).collect();
    cells.join(" ")
}

pub fn read_cells(text: &str) -> Option<Vec<Cell>> {
    let words = text.split_ascii_whitespace();
    words.map(|word| word.parse().ok()).collect()
}

/// One player's shots, which cannot repeat.
pub fn read_distinct_cells(text: &str) -> Option<Vec<Cell>> {
    read_cells(text).filter(|cells| cells.iter().copied().collect::<CellSet>().len() == cells.len())
}
