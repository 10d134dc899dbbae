//! Ways in which the arena's stand-ins for a player hide their fleets.

use clap::ValueEnum;

use crate::{
    ai::{Weights, random},
    rules::{Cell, CellSet, Direction, Fleet, FleetKind, Placement, Touching},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum Style {
    /// All legal layouts equally likely
    Uniform,
    /// Weight 20 for a position wholly on the outer ring
    Rim,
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
}

impl Style {
    pub fn fleet(self, kind: FleetKind, rng: &mut random::Rng) -> Fleet {
        let weights = Weights::from_fn(|place| if self.favours(place) { 20.0 } else { 1.0 });
        loop {
            let fleet = random::fleet(kind, Touching::Allowed, &weights, rng);
            if self.allows(&fleet) {
                return fleet;
            }
        }
    }

    fn favours(self, placement: Placement) -> bool {
        let on_rim = |cell: Cell| CellSet::from(cell).neighbours().len() < 4;
        let mut cells = placement.cells().iter();
        match self {
            Self::Uniform | Self::Apart | Self::Huddled => false,
            Self::Rim => cells.all(on_rim),
            Self::Centre => !cells.any(on_rim),
            Self::Left => placement.end().column() < Cell::SIDE / 2,
            Self::Upright => placement.direction() == Direction::Vertical,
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

    /// As on the command line.
    pub fn name(self) -> String {
        format!("{self:?}").to_lowercase()
    }
}
