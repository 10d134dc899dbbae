//! Who plays a game, who aims for each side, and who is looking at the screen.

use serde::{Deserialize, Serialize};

use super::{Mode, Name};
use crate::{
    calendar::Day,
    engines::computer::Level,
    rules::{BySide, Cell, Side},
};

/// How two players use their one device.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Sharing {
    /// It changes hands behind the curtain.
    #[default]
    Passed,
    /// Both watch the whole battle.
    Shared,
}

/// Each way to fill the two seats. Names are in the order of play.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Players {
    Two {
        names: BySide<Name>,
        sharing: Sharing,
    },
    Computer {
        name: Name,
        level: Level,
        /// Whether what the computer had learned gave the player's fleet away.
        remembered: bool,
    },
    Daily(Day),
    /// A game by link, on the device of the friend who was invited and who starts.
    Guest {
        names: BySide<Name>,
    },
    /// The same game on the inviter's device, which has all the guest's shots in advance.
    Host {
        names: BySide<Name>,
        recording: Vec<Cell>,
    },
    /// A live game, on the device of the player who has that side.
    Live {
        names: BySide<Name>,
        own: Side,
    },
}

/// Who aims for a side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seat<'a> {
    /// Someone at this device.
    Person,
    Computer(Level),
    /// Every shot of a friend's, in order.
    Recording(&'a [Cell]),
    /// A friend on another device, who answers for their own fleet.
    Elsewhere,
    /// The side does not fire on this device.
    Empty,
}

/// Who may be looking, and so which ships may be drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Viewer {
    /// One player, who is "you" and sees their own fleet.
    Player(Side),
    /// Both players or neither, so no ship afloat is drawn before the end.
    Anyone,
}

/// What a side is called.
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
}

impl Players {
    pub fn seat(&self, side: Side) -> Seat<'_> {
        match (self, side) {
            (Self::Host { recording, .. }, Side::First) => Seat::Recording(recording),
            (Self::Computer { level, .. }, Side::Second) => Seat::Computer(*level),
            (Self::Daily(_) | Self::Guest { .. }, Side::Second) => Seat::Empty,
            (Self::Live { own, .. }, _) if side != *own => Seat::Elsewhere,
            _ => Seat::Person,
        }
    }

    /// `None` in the daily, where nobody has a name.
    pub fn get(&self, side: Side) -> Option<Player> {
        match (self, side) {
            (
                Self::Two { names, .. }
                | Self::Guest { names }
                | Self::Host { names, .. }
                | Self::Live { names, .. },
                _,
            ) => Some(Player::Person(names[side].clone())),
            (Self::Computer { name, .. }, Side::First) => Some(Player::Person(name.clone())),
            (Self::Computer { level, .. }, Side::Second) => Some(Player::Computer(*level)),
            (Self::Daily(_), _) => None,
        }
    }

    pub fn name(&self, side: Side) -> Option<Name> {
        self.get(side)?.name().cloned()
    }

    /// The side of the only person at this device.
    pub fn lone_side(&self) -> Option<Side> {
        match Side::BOTH.map(|side| self.seat(side) == Seat::Person) {
            [true, false] => Some(Side::First),
            [false, true] => Some(Side::Second),
            _ => None,
        }
    }

    /// Whether the device changes hands, so that the wrong player may be looking.
    pub fn pass_the_device(&self) -> bool {
        matches!(self, Self::Two { sharing, .. } if *sharing == Sharing::Passed)
    }

    /// The computer's level, if it plays.
    pub fn level(&self) -> Option<Level> {
        match self.seat(Side::Second) {
            Seat::Computer(level) => Some(level),
            _ => None,
        }
    }

    pub fn day(&self) -> Option<Day> {
        match self {
            Self::Daily(day) => Some(*day),
            _ => None,
        }
    }

    pub fn mode(&self) -> Mode {
        match self {
            Self::Two { .. } => Mode::TwoPlayers,
            Self::Computer { .. } => Mode::Computer,
            Self::Daily(_) => Mode::Daily,
            Self::Guest { .. } | Self::Host { .. } | Self::Live { .. } => Mode::Friend,
        }
    }
}
