//! Ways in which the arena's stand-ins for a player hide their fleets.

use std::{fmt, sync::LazyLock};

use clap::ValueEnum;
use rand::SeedableRng;
use serde::Deserialize;

use super::CLASSIC;
use crate::{
    engines::computer::{Weights, random},
    rules::{Cell, CellSet, Direction, Fleet, Grid, Placement, Rules, Ship},
};

/// The weight of a position that a style favours, beside 1 for the others.
const FAVOUR: f64 = 20.0;
/// The fleets that are drawn to see whether a style can be had at all.
const TRIALS: usize = 500;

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
    /// Weight 20 for a position wholly in the left half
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

    fn holds(self, placement: Placement, grid: Grid) -> bool {
        let open_sides = |cell: Cell| 4 - (CellSet::from(cell).neighbours() & grid.cells()).len();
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
    /// Whether legal fleets in this style are common enough to draw.
    pub fn suits(self, rules: Rules) -> bool {
        let rng = &mut random::Rng::seed_from_u64(0);
        self.attempts(rules, rng)
            .take(TRIALS)
            .any(|fleet| fleet.is_some())
    }

    /// # Panics
    /// Unless the style [suits](Self::suits) the rules.
    pub fn fleet(self, rules: Rules, rng: &mut random::Rng) -> Fleet {
        loop {
            if let Some(fleet) = self.attempts(rules, rng).take(TRIALS).flatten().next() {
                return fleet;
            }
            assert!(self.suits(rules), "no {self} fleet is legal");
        }
    }

    fn attempts(self, rules: Rules, rng: &mut random::Rng) -> impl Iterator<Item = Option<Fleet>> {
        let grid = rules.shape.grid();
        let weights = Weights::on_grid(grid, |placement| self.weight(placement, grid));
        std::iter::repeat_with(move || {
            random::fleet(rules, &weights, rng).filter(|it| self.allows(it))
        })
    }

    fn weight(self, placement: Placement, grid: Grid) -> f64 {
        let favoured = |is: bool| if is { FAVOUR } else { 1.0 };
        let within =
            |zones: Zones| f64::from(zones[placement.ship().index()].holds(placement, grid));
        match self {
            Self::People => placement
                .cells()
                .iter()
                .map(|cell| PEOPLE.weight_of(cell, grid))
                .product(),
            Self::Uniform | Self::Apart | Self::Huddled => 1.0,
            Self::Decoy => within(Zone::DECOY),
            Self::Rim => favoured(Zone::Rim.holds(placement, grid)),
            Self::Coast => {
                favoured(placement.ship().length() > 1 && Zone::Rim.holds(placement, grid))
            }
            Self::Centre => favoured(Zone::Inland.holds(placement, grid)),
            Self::Left => favoured(placement.end().column() < grid.side() / 2),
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

impl People {
    /// A smaller grid is the full one without its middle rows and columns.
    fn weight_of(&self, cell: Cell, grid: Grid) -> f64 {
        let full =
            |line: u8| usize::from(line + (Cell::SIDE - grid.side()) * (2 * line / grid.side()));
        self.weight[full(cell.row()) * usize::from(Cell::SIDE) + full(cell.column())]
    }
}

/// Fitted to the 50,746 fleets of cliambrown/battleship-data (MIT).
#[expect(
    clippy::expect_used,
    reason = "the file is built in, and a test reads it"
)]
static PEOPLE: LazyLock<People> = LazyLock::new(|| {
    serde_json::from_str(include_str!("../../tests/cases/people.json")).expect("valid weights")
});
