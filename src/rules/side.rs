//! The two sides of a battle.

use serde::{Deserialize, Serialize};

/// One of the two players.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Side {
    /// The player who starts.
    First,
    /// The other one.
    Second,
}

impl Side {
    /// Both, in the order of play.
    pub const BOTH: [Self; 2] = [Self::First, Self::Second];

    /// The opponent.
    pub fn other(self) -> Self {
        match self {
            Self::First => Self::Second,
            Self::Second => Self::First,
        }
    }

    /// Its place in [`Side::BOTH`].
    #[doc(hidden)]
    pub fn index(self) -> usize {
        self as usize
    }
}
