//! What a game may be played with. Each choice binds both sides alike.

use serde::{Deserialize, Serialize};

use super::{CellSet, Ship};

/// Which ships each side has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum FleetKind {
    /// Aircraft Carrier, Battleship and Submarine.
    Three,
    /// Those, a Cruiser and a Destroyer.
    Five,
}

impl FleetKind {
    /// Its ships, longest first.
    pub fn ships(self) -> &'static [Ship] {
        match self {
            Self::Three => &[Ship::Carrier, Ship::Battleship, Ship::Submarine],
            Self::Five => &Ship::ALL,
        }
    }

    /// How many cells its ships cover.
    pub fn cell_count(self) -> u8 {
        self.ships().iter().map(|ship| ship.length()).sum()
    }
}

/// What the announcement of a hit gives away.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Hits {
    /// Each hit names the ship.
    Named,
    /// A ship is named only when it sinks.
    Unnamed,
}

/// Whether ships may lie side by side, or corner to corner.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Touching {
    #[default]
    Allowed,
    Forbidden,
}

impl Touching {
    pub fn toggled(self) -> Self {
        match self {
            Self::Allowed => Self::Forbidden,
            Self::Forbidden => Self::Allowed,
        }
    }

    /// The cells that a ship on `cells` keeps all others from.
    #[inline]
    pub fn claim(self, cells: CellSet) -> CellSet {
        match self {
            Self::Allowed => cells,
            Self::Forbidden => cells | cells.surroundings(),
        }
    }
}

/// The rules that bear on where ships can be, which is all that a shooter needs to know.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Options {
    pub fleet: FleetKind,
    pub hits: Hits,
    pub touching: Touching,
}

impl Options {
    /// With no house rule.
    pub const fn standard(fleet: FleetKind, hits: Hits) -> Self {
        let touching = Touching::Allowed;
        Self {
            fleet,
            hits,
            touching,
        }
    }
}
