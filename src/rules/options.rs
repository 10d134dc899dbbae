//! The two options of a game. Each binds both sides alike.

use super::Ship;

/// Which ships each side has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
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
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Hits {
    /// Each hit names the ship.
    Named,
    /// A ship is named only when it sinks.
    Unnamed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Options {
    pub fleet: FleetKind,
    pub hits: Hits,
}
