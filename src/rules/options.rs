//! What a game may be played with. Each choice binds both sides alike.

use serde::{Deserialize, Serialize};

use super::{CellSet, Ship, Turns};

/// Which ships each side has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum FleetKind {
    Three,
    Five,
    Ten,
}

impl FleetKind {
    /// Smallest first.
    pub const ALL: [Self; 3] = [Self::Three, Self::Five, Self::Ten];
    pub const MOST_SHIPS: usize = Self::ALL[Self::ALL.len() - 1].ships().len();

    /// Its ships, longest first. A class comes once for each ship of it.
    pub const fn ships(self) -> &'static [Ship] {
        use Ship::*;
        match self {
            Self::Three => &[Carrier, Battleship, Submarine],
            Self::Five => &[Carrier, Battleship, Cruiser, Submarine, Destroyer],
            Self::Ten => &[
                Battleship, Cruiser, Cruiser, Destroyer, Destroyer, Destroyer, PatrolBoat,
                PatrolBoat, PatrolBoat, PatrolBoat,
            ],
        }
    }

    /// How many ships of a class it has.
    pub fn count(self, class: Ship) -> usize {
        self.ships().iter().filter(|&&ship| ship == class).count()
    }

    /// Each of its classes once, longest first.
    pub fn classes(self) -> impl Iterator<Item = Ship> + Clone {
        Ship::ALL
            .into_iter()
            .filter(move |&ship| self.count(ship) > 0)
    }

    /// The rules on hits and touching that it is always played by, if it leaves no choice.
    pub const fn fixed_rules(self) -> Option<(Hits, Touching)> {
        match self {
            Self::Three | Self::Five => None,
            Self::Ten => Some((Hits::Unnamed, Touching::Forbidden)),
        }
    }

    /// How the turns go, unless the players choose otherwise.
    const fn usual_turns(self) -> Turns {
        match self {
            Self::Three | Self::Five => Turns::Alternate,
            Self::Ten => Turns::ShootAgain,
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
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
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
    #[inline(always)]
    pub fn claim(self, cells: CellSet) -> CellSet {
        match self {
            Self::Allowed => cells,
            Self::Forbidden => cells | cells.surroundings(),
        }
    }
}

/// Everything that the two sides agree on before a battle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    pub fleet: FleetKind,
    pub hits: Hits,
    pub touching: Touching,
    pub turns: Turns,
}

impl Rules {
    /// With no house rule.
    pub const fn standard(fleet: FleetKind, hits: Hits) -> Self {
        Self {
            fleet,
            hits,
            touching: Touching::Allowed,
            turns: Turns::Alternate,
        }
    }

    /// With another fleet, and its usual turns if they differ from this fleet's.
    pub fn with_fleet(mut self, fleet: FleetKind) -> Self {
        if fleet.usual_turns() != self.fleet.usual_turns() {
            self.turns = fleet.usual_turns();
        }
        Self { fleet, ..self }
    }

    /// These choices, overruled by whatever the fleet fixes.
    pub const fn in_force(mut self) -> Self {
        if let Some((hits, touching)) = self.fleet.fixed_rules() {
            (self.hits, self.touching) = (hits, touching);
        }
        self
    }

    /// `None` if they go against what the fleet fixes, so that no game can have had them.
    pub fn checked(self) -> Option<Self> {
        (self == self.in_force()).then_some(self)
    }
}
