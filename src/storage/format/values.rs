//! How single values are spelled.

use std::rc::Rc;

use super::json::{Fields, Object, Value, read_list, write_list};
use crate::{
    calendar::Day,
    engines::computer::Level,
    rules::{BySide, Cell, Fleet, Hits, Rules, Shape, Side, Touching, Turns},
    state::{Author, GameId, Hints, Mode, Name, Pace, Panel, Sharing, Stamp, Theme, Timestamp},
};

/// JSON spells these as Rust does.
macro_rules! literals {
    ($($type:ty),+) => {$(
        impl Value for $type {
            fn write(&self) -> String {
                self.to_string()
            }

            fn read(json: &str) -> Option<Self> {
                json.parse().ok()
            }
        }
    )+};
}

literals!(bool, u8, u32, u64);

/// Spells each variant as a string. The spellings stand here so that no rename can change them.
macro_rules! words {
    ($($type:ty { $($variant:ident = $word:literal),+ })+) => {$(
        impl Value for $type {
            fn write(&self) -> String {
                ["\"", match self { $(Self::$variant => $word),+ }, "\""].concat()
            }

            fn read(json: &str) -> Option<Self> {
                match String::read(json)?.as_str() {
                    $($word => Some(Self::$variant),)+
                    _ => None,
                }
            }
        }
    )+};
}

words! {
    Author { Nobody = "nobody", Page = "page", Player = "player" }
    Hints { Unused = "unused", On = "on", Used = "used" }
    Hits { Named = "named", Unnamed = "unnamed" }
    Level { Cadet = "cadet", Captain = "captain", Admiral = "admiral" }
    Mode { TwoPlayers = "two-players", Computer = "computer", Daily = "daily", Friend = "friend" }
    Pace { Live = "live", OwnTime = "own-time" }
    Panel {
        HowToPlay = "how-to-play", HighScores = "high-scores", PastGames = "past-games",
        Settings = "settings", NewGame = "new-game", Friends = "friends", Share = "share"
    }
    Sharing { Passed = "passed", Shared = "shared" }
    Side { First = "first", Second = "second" }
    Theme { System = "system", Light = "light", Dark = "dark" }
    Touching { Allowed = "allowed", Forbidden = "forbidden" }
    Turns { Alternate = "alternate", ShootAgain = "shoot-again", Salvo = "salvo" }
}

/// How a choice is spelled when saved. `assets/boot.js` and the styles use the same words.
pub fn word_for(choice: &impl Value) -> String {
    String::read(&choice.write()).unwrap_or_default()
}

pub fn from_word<T: Value>(word: &str) -> Option<T> {
    T::read(&word.to_owned().write())
}

impl Value for Shape {
    fn write(&self) -> String {
        self.to_string().write()
    }

    fn read(json: &str) -> Option<Self> {
        String::read(json)?.parse().ok()
    }
}

impl Value for Day {
    fn write(&self) -> String {
        self.to_string().write()
    }

    fn read(json: &str) -> Option<Self> {
        String::read(json)?.parse().ok()
    }
}

impl Value for String {
    fn write(&self) -> String {
        serde_json::to_string(self).unwrap_or_default()
    }

    fn read(json: &str) -> Option<Self> {
        serde_json::from_str(json).ok()
    }
}

impl<T: Value> Value for Option<T> {
    fn write(&self) -> String {
        self.as_ref().map_or_else(|| "null".to_owned(), T::write)
    }

    fn read(json: &str) -> Option<Self> {
        match json {
            "null" => Some(None),
            _ => T::read(json).map(Some),
        }
    }
}

impl<T: Value> Value for Rc<T> {
    fn write(&self) -> String {
        T::write(self)
    }

    fn read(json: &str) -> Option<Self> {
        T::read(json).map(Self::new)
    }
}

impl<A: Value, B: Value> Value for (A, B) {
    fn write(&self) -> String {
        write_list(&[self.0.write(), self.1.write()])
    }

    fn read(json: &str) -> Option<Self> {
        match read_list(json)?[..] {
            [first, second] => Some((A::read(first)?, B::read(second)?)),
            _ => None,
        }
    }
}

impl<T: Value> Value for BySide<T> {
    fn write(&self) -> String {
        write_list(&[self.first.write(), self.second.write()])
    }

    fn read(json: &str) -> Option<Self> {
        <(T, T)>::read(json).map(|(first, second)| Self { first, second })
    }
}

/// Hexadecimal text, since a JavaScript number cannot hold 64 bits.
impl Value for GameId {
    fn write(&self) -> String {
        format!("{:016x}", self.0).write()
    }

    fn read(json: &str) -> Option<Self> {
        u64::from_str_radix(&String::read(json)?, 16).ok().map(Self)
    }
}

/// A player who gave no name is saved as a number, which is in no language.
impl Value for Name {
    fn write(&self) -> String {
        match self.unnamed_side() {
            Some(Side::First) => "1".to_owned(),
            Some(Side::Second) => "2".to_owned(),
            None => self.to_string().write(),
        }
    }

    fn read(json: &str) -> Option<Self> {
        match json {
            "1" => Some(Self::default_for(Side::First)),
            "2" => Some(Self::default_for(Side::Second)),
            _ => Self::stored(&String::read(json)?),
        }
    }
}

/// A placement string tells its own kind of fleet, by how many ships it has.
impl Value for Fleet {
    fn write(&self) -> String {
        self.to_string().write()
    }

    fn read(json: &str) -> Option<Self> {
        let text = String::read(json)?;
        let ships = text.split(';').count();
        let kind = [Shape::THREE, Shape::FIVE, Shape::TEN]
            .into_iter()
            .find(|kind| kind.ships().len() == ships)?;
        Self::parse_under(&text, kind, Touching::Allowed).ok()
    }
}

impl Value for Vec<Cell> {
    fn write(&self) -> String {
        let cells: Vec<String> = self.iter().map(Cell::to_string).collect();
        cells.join(" ").write()
    }

    fn read(json: &str) -> Option<Self> {
        let text = String::read(json)?;
        let words = text.split_ascii_whitespace();
        words.map(|word| word.parse().ok()).collect()
    }
}

impl Object {
    pub(super) fn with_stamp(self, stamp: Stamp) -> Self {
        self.with("id", &stamp.id)
            .with("date", &stamp.date.millis())
    }

    pub(super) fn with_house_rules(self, turns: Turns, touching: Touching) -> Self {
        self.unless_default("turns", &turns)
            .unless_default("touching", &touching)
    }
}

impl Fields<'_> {
    pub(super) fn stamp(&self) -> Option<Stamp> {
        Some(Stamp {
            id: self.get("id")?,
            date: Timestamp::from_millis(self.get("date")?)?,
        })
    }

    /// This fleet and these hits, under the object's house rules.
    pub(super) fn rules(&self, fleet: Shape, hits: Hits) -> Option<Rules> {
        Rules {
            shape: fleet,
            hits,
            touching: self.or_default("touching")?,
            turns: self.or_default("turns")?,
        }
        .checked()
    }
}
