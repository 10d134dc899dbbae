//! Who fires next, and how many shots. A new turn rule goes here.

use serde::{Deserialize, Serialize};

use super::{Battle, Options, Side};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Turns {
    /// One shot each, hit or miss.
    #[default]
    Alternate,
    /// A hit or a sinking keeps the turn.
    ShootAgain,
    /// One shot for each of the shooter's ships afloat, all fired before any is announced.
    Salvo,
}

/// Everything that the two sides agree on before a battle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    pub options: Options,
    pub turns: Turns,
}

impl From<Options> for Rules {
    fn from(options: Options) -> Self {
        let turns = Turns::default();
        Self { options, turns }
    }
}

/// The next volley.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Turn {
    pub side: Side,
    pub shots: usize,
}

impl Turns {
    pub const ALL: [Self; 3] = [Self::Alternate, Self::ShootAgain, Self::Salvo];

    /// Whether cells are marked first and then fired together, even when only one shot is left.
    pub fn marks_cells(self) -> bool {
        self == Self::Salvo
    }

    /// Whether one side can fire all its shots before the other has fired any.
    pub fn suits_a_recording(self) -> bool {
        self != Self::Salvo
    }

    pub(super) fn next(self, battle: &Battle) -> Turn {
        let side = match battle.last_shot() {
            None => Side::First,
            Some(last) if battle.is_solo() => last.by,
            Some(last) if self == Self::ShootAgain && last.announcement.is_hit() => last.by,
            Some(last) => last.by.other(),
        };
        let shots = match self {
            Self::Alternate | Self::ShootAgain => 1,
            Self::Salvo => {
                let guns = battle.known_to(side.other()).afloat().count();
                guns.min(battle.known_to(side).open().len())
            }
        };
        Turn { side, shots }
    }
}
