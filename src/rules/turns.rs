//! Who fires next, and how many shots. A new turn rule goes here.

use serde::{Deserialize, Serialize};

use super::{Knowledge, Log, Side};

/// How the turns go.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Turns {
    /// One shot each, hit or miss.
    #[default]
    Alternate,
    /// A hit or a sinking keeps the turn.
    ShootAgain,
    /// One shot for each of the shooter's ships afloat, all fired before any is announced.
    Salvo,
}

/// The next volley.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Turn {
    /// Who fires it.
    pub side: Side,
    /// How many shots it has.
    pub shots: usize,
}

impl Turns {
    /// Every rule, the usual one first.
    pub const ALL: [Self; 3] = [Self::Alternate, Self::ShootAgain, Self::Salvo];

    /// Whether cells are marked first and then fired together, even when only one shot is left.
    pub fn marks_cells(self) -> bool {
        self == Self::Salvo
    }

    /// Whether one side can fire all its shots before the other has fired any.
    pub fn suits_a_recording(self) -> bool {
        self != Self::Salvo
    }

    pub(super) fn next(self, log: &Log) -> Turn {
        let side = match log.last_shot() {
            None => Side::First,
            Some(last) if log.is_solo() => last.by,
            Some(last) if self == Self::ShootAgain && last.announcement.is_hit() => last.by,
            Some(last) => last.by.other(),
        };
        let shots = self.volley_size(log.known_to(side), log.known_to(side.other()));
        Turn { side, shots }
    }

    /// From what the shooter knows, and what the opponent knows of the shooter's fleet.
    pub fn volley_size(self, shooter: &Knowledge, opponent: &Knowledge) -> usize {
        match self {
            Self::Alternate | Self::ShootAgain => 1,
            Self::Salvo => opponent.afloat().count().min(shooter.open_cells().len()),
        }
    }
}
