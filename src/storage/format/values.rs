//! How single values are spelled.

use std::rc::Rc;

use serde::{Deserialize, de::value};

use super::json::{Fields, Object, Value, read_list, write_list};
use crate::{
    ai::Level,
    rules::{Cell, Day, Fleet, FleetKind, Hits, Name, Options, Rules, Side, Touching, Turns},
    state::{Author, GameId, Hints, Mode, Panel, Screen, Stamp, Theme, Timestamp},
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

/// Their derives spell these as strings. They are read by way of a `String`, so that the page
/// has one parser for them all.
macro_rules! words {
    ($($type:ty),+) => {$(
        impl Value for $type {
            fn write(&self) -> String {
                serde_json::to_string(self).unwrap_or_default()
            }

            fn read(json: &str) -> Option<Self> {
                let word = String::read(json)?;
                Self::deserialize(value::StrDeserializer::<serde_json::Error>::new(&word)).ok()
            }
        }
    )+};
}

words!(
    Author, Day, FleetKind, Hints, Hits, Level, Mode, Panel, Screen, Side, Theme, Touching, Turns
);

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

/// Hexadecimal text, since a JavaScript number cannot hold 64 bits.
impl Value for GameId {
    fn write(&self) -> String {
        format!("{:016x}", self.0).write()
    }

    fn read(json: &str) -> Option<Self> {
        u64::from_str_radix(&String::read(json)?, 16).ok().map(Self)
    }
}

impl Value for Name {
    fn write(&self) -> String {
        self.to_string().write()
    }

    fn read(json: &str) -> Option<Self> {
        Self::stored(&String::read(json)?)
    }
}

/// A placement string tells its own kind of fleet, by how many ships it has.
impl Value for Fleet {
    fn write(&self) -> String {
        self.to_string().write()
    }

    fn read(json: &str) -> Option<Self> {
        let text = String::read(json)?;
        let kind = match text.split(';').count() {
            3 => FleetKind::Three,
            _ => FleetKind::Five,
        };
        Self::parse(&text, kind).ok()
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

    /// These options, under the object's house rules.
    pub(super) fn rules(&self, fleet: FleetKind, hits: Hits) -> Option<Rules> {
        let options = Options {
            fleet,
            hits,
            touching: self.or_default("touching")?,
        };
        let turns = self.or_default("turns")?;
        Some(Rules { options, turns })
    }
}
