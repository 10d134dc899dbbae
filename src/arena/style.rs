//! Ways in which the arena's stand-ins for a player hide their fleets.

use std::{fmt, sync::LazyLock};

use clap::ValueEnum;
use serde::Deserialize;

use super::CLASSIC;
use crate::{
    engines::computer::{Weights, random},
    rules::{Cell, CellSet, Direction, Fleet, Placement, Rules, Ship, Touching},
};

/// The weight of a position that a style favours, beside 1 for the others.
const FAVOUR: f64 = 20.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum Style {
    /// As real players do
    People,
    /// All legal layouts equally likely
    Uniform,
    /// The Destroyer wholly on the outer ring, and the others wholly off it
    Decoy,
    /// Weight 20 for a position wholly on the outer ring
    Rim,
    /// The same, but for ships of one cell, which lie anywhere
    Coast,
    /// Weight 20 for a position with no cell on the outer ring
    Centre,
    /// Uniform, but no two ships share a side
    Apart,
    /// Uniform, but every ship shares a side with another
    Huddled,
    /// Weight 20 for a position wholly in columns A to E
    Left,
    /// Weight 20 for a vertical position
    Upright,
    /// Each ship anywhere in a zone of its own
    #[value(skip)]
    Mixed(Zones),
}

/// Where a ship lies in relation to the outer ring.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Zone {
    /// Wholly off it.
    Inland,
    /// With only one end on it.
    Moored,
    /// Wholly on it.
    Rim,
    /// On it, and covering a corner.
    Corner,
}

/// A zone for each class, by [`Ship::index`].
pub type Zones = [Zone; Ship::ALL.len()];

impl Zone {
    pub const ALL: [Self; 4] = [Self::Inland, Self::Moored, Self::Rim, Self::Corner];
    pub const DECOY: Zones = [
        Self::Inland,
        Self::Inland,
        Self::Inland,
        Self::Inland,
        Self::Rim,
        Self::Inland,
    ];

    fn holds(self, placement: Placement) -> bool {
        let open_sides = |cell: Cell| 4 - CellSet::from(cell).neighbours().len();
        let mut edges = placement.cells().iter().map(open_sides);
        match self {
            Self::Inland => edges.all(|edges| edges == 0),
            Self::Moored => edges.sum::<usize>() == 1,
            Self::Rim => edges.all(|edges| edges > 0),
            Self::Corner => edges.any(|edges| edges == 2),
        }
    }
}

impl Style {
    /// Whether any fleet in this style is legal.
    pub fn suits(self, touching: Touching) -> bool {
        match self {
            Self::Huddled => touching == Touching::Allowed,
            Self::Mixed(zones) => {
                let mut ships = CLASSIC.shape.ships().iter();
                ships.any(|ship| zones[ship.index()] != Zone::Corner)
            }
            _ => true,
        }
    }

    /// # Panics
    /// Unless the style [suits](Self::suits) the rules.
    pub fn fleet(self, rules: Rules, rng: &mut random::Rng) -> Fleet {
        assert!(self.suits(rules.touching), "no {self} fleet is legal");
        let weights = Weights::from_fn(|placement| self.weight(placement));
        let mut attempts = random::attempts(rules.shape, rules.touching, &weights, rng);
        loop {
            if let Some(Some(fleet)) = attempts.next()
                && self.allows(&fleet)
            {
                return fleet;
            }
        }
    }

    fn weight(self, placement: Placement) -> f64 {
        let favoured = |is: bool| if is { FAVOUR } else { 1.0 };
        let within = |zones: Zones| f64::from(zones[placement.ship().index()].holds(placement));
        match self {
            Self::People => placement
                .cell_indices()
                .map(|cell| PEOPLE.weight[cell])
                .product(),
            Self::Uniform | Self::Apart | Self::Huddled => 1.0,
            Self::Decoy => within(Zone::DECOY),
            Self::Rim => favoured(Zone::Rim.holds(placement)),
            Self::Coast => favoured(placement.ship().length() > 1 && Zone::Rim.holds(placement)),
            Self::Centre => favoured(Zone::Inland.holds(placement)),
            Self::Left => favoured(placement.end().column() < Cell::SIDE / 2),
            Self::Upright => favoured(placement.direction() == Direction::Vertical),
            Self::Mixed(zones) => within(zones),
        }
    }

    fn allows(self, fleet: &Fleet) -> bool {
        let touches = |ship: Placement| ship.cells().neighbours().intersects(fleet.cells());
        match self {
            Self::Apart => !fleet.placements().any(touches),
            Self::Huddled => fleet.placements().all(touches),
            _ => true,
        }
    }
}

/// As on the command line.
impl fmt::Display for Style {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let lower = |name: &dyn fmt::Debug| format!("{name:?}").to_lowercase();
        let Self::Mixed(zones) = self else {
            return f.write_str(&lower(self));
        };
        let ship = |ship: &Ship| format!("{} {}", ship.letter(), lower(&zones[ship.index()]));
        let ships: Vec<String> = CLASSIC.shape.ships().iter().map(ship).collect();
        f.write_str(&ships.join(", "))
    }
}

#[derive(Deserialize)]
struct People {
    /// For each cell, in reading order.
    weight: Vec<f64>,
}

/// Fitted to the 50,746 fleets of cliambrown/battleship-data (MIT).
#[expect(
    clippy::expect_used,
    reason = "the file is built in, and a test reads it"
)]
static PEOPLE: LazyLock<People> = LazyLock::new(|| {
    serde_json::from_str(include_str!("../../tests/cases/people.json")).expect("valid weights")
});
