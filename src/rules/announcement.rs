//! What a shot is answered with.

use serde::{Deserialize, Serialize};

use super::{Cell, Ship};

/// What is said after a shot.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Announcement {
    /// Open water.
    Miss,
    /// A ship is hit and still afloat. It is named if the game has named hits.
    Hit(Option<Ship>),
    /// The ship's last cell is hit.
    Sunk(Ship),
}

impl Announcement {
    /// Whether the shot found a ship.
    pub fn is_hit(self) -> bool {
        self != Self::Miss
    }

    /// The ship that was named.
    pub fn ship(self) -> Option<Ship> {
        match self {
            Self::Miss => None,
            Self::Hit(ship) => ship,
            Self::Sunk(ship) => Some(ship),
        }
    }

    /// The ship that was sunk.
    pub fn sunk_ship(self) -> Option<Ship> {
        match self {
            Self::Miss | Self::Hit(_) => None,
            Self::Sunk(ship) => Some(ship),
        }
    }

    /// How big an event it is: a sinking is more than a hit, and a hit more than a miss.
    pub fn weight(self) -> u8 {
        match self {
            Self::Miss => 0,
            Self::Hit(_) => 1,
            Self::Sunk(_) => 2,
        }
    }
}

/// Why an announcement cannot be true.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RecordError {
    /// The cell lies beyond this game's grid.
    #[error("{0} is off the grid")]
    OffGrid(Cell),
    /// The cell has an announcement already.
    #[error("{0} has been tried already")]
    AlreadyTried(Cell),
    /// Every ship is sunk.
    #[error("every ship has been sunk")]
    GameOver,
    /// A hit has no name, where hits are named.
    #[error("hits are named in this game, so a hit needs its ship")]
    NameMissing,
    /// A hit has a name, where hits are unnamed.
    #[error("hits are unnamed in this game, so only a sinking names its ship")]
    NameGiven,
    /// The shape has no ship of this class.
    #[error("this fleet has no {0}")]
    NotInFleet(Ship),
    /// It contradicts the earlier announcements.
    #[error("no legal fleet fits that together with the earlier announcements")]
    Impossible,
}

/// Why a shot was refused. It costs no turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ShotError {
    /// The cell lies beyond this game's grid.
    #[error("{0} is off the grid")]
    OffGrid(Cell),
    /// The player has fired at this cell before.
    #[error("{0} has been tried already")]
    AlreadyTried(Cell),
    /// A fleet has been sunk, or a player has resigned.
    #[error("the game is over")]
    GameOver,
    /// Ships may not touch, so none can lie there.
    #[error("{0} is clear, because ships may not touch")]
    Clear(Cell),
    /// The turn has this other number of shots.
    #[error("the number of shots in this turn is {0}")]
    VolleySize(usize),
    /// The fleet that would answer is on another device.
    #[error("the fleet that would answer is held elsewhere")]
    NoFleet,
}
