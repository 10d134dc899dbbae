//! The record of one game. Everything else about it is derived.

use super::Mode;
use crate::{
    ai::Level,
    rules::{Battle, Name, Side},
};

/// Random, so that no two tabs or visits share one. It also seeds the computer's shots, so a
/// reload or a second tab gets the same reply.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GameId(pub u64);

/// Milliseconds since 1970, within what a JavaScript `Date` can show.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Timestamp(u64);

impl Timestamp {
    pub fn from_millis(millis: u64) -> Option<Self> {
        (millis <= 8_640_000_000_000_000).then_some(Self(millis))
    }

    pub fn millis(self) -> u64 {
        self.0
    }
}

/// What a new game needs from the outside world.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stamp {
    pub id: GameId,
    pub date: Timestamp,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Player {
    Person(Name),
    Computer(Level),
}

impl Player {
    pub fn name(&self) -> Option<&Name> {
        match self {
            Self::Person(name) => Some(name),
            Self::Computer(_) => None,
        }
    }

    /// The name, or the computer's level.
    pub fn title(&self) -> &str {
        match self {
            Self::Person(name) => name.as_str(),
            Self::Computer(level) => level.name(),
        }
    }

    /// The mode of a game against this player.
    pub fn mode(&self) -> Mode {
        match self {
            Self::Person(_) => Mode::TwoPlayers,
            Self::Computer(_) => Mode::Computer,
        }
    }
}

/// A person always starts.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Players {
    pub first: Name,
    pub second: Player,
}

impl Players {
    pub fn get(&self, side: Side) -> Player {
        match side {
            Side::First => Player::Person(self.first.clone()),
            Side::Second => self.second.clone(),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    pub stamp: Stamp,
    pub players: Players,
    pub battle: Battle,
    /// A hinted game is left out of the high scores.
    pub hinted: bool,
}

impl Game {
    pub fn id(&self) -> GameId {
        self.stamp.id
    }

    pub fn mode(&self) -> Mode {
        self.players.second.mode()
    }

    /// Whether leaving it now counts as a loss.
    pub fn leaving_loses(&self) -> bool {
        self.mode() == Mode::Computer
            && self.battle.shot_count() > 0
            && self.battle.winner().is_none()
    }
}
