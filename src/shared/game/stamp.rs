//! What tells one game from another.

use std::num::ParseIntError;

use serde::{Deserialize, Serialize};

use crate::{calendar::Day, shared::storage::Impossible};

/// Random, so that no two tabs or visits share one. It also seeds the computer's shots, so a
/// reload or a second tab gets the same reply.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct GameId(pub u64);

/// Hexadecimal text, since a JavaScript number cannot hold 64 bits.
impl From<GameId> for String {
    fn from(id: GameId) -> Self {
        format!("{:016x}", id.0)
    }
}

impl TryFrom<String> for GameId {
    type Error = ParseIntError;

    fn try_from(text: String) -> Result<Self, ParseIntError> {
        u64::from_str_radix(&text, 16).map(Self)
    }
}

/// Milliseconds since 1970, within what a JavaScript `Date` can show.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "u64")]
pub struct Timestamp(u64);

impl Timestamp {
    pub fn from_millis(millis: u64) -> Option<Self> {
        (millis <= 8_640_000_000_000_000).then_some(Self(millis))
    }

    /// In UTC, which is on the same date in nearly every time zone.
    pub fn noon_of(day: Day) -> Self {
        const HALF_DAY_MS: u64 = 12 * 60 * 60 * 1000;
        Self((2 * u64::from(day.number()) + 1) * HALF_DAY_MS)
    }

    pub fn millis(self) -> u64 {
        self.0
    }
}

impl TryFrom<u64> for Timestamp {
    type Error = Impossible;

    fn try_from(millis: u64) -> Result<Self, Impossible> {
        Self::from_millis(millis).ok_or(Impossible)
    }
}

/// What a new game needs from the outside world.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stamp {
    pub id: GameId,
    pub date: Timestamp,
}
