//! The theory that a player uses an earlier fleet again: as it was, or turned or mirrored, and
//! perhaps with a ship or two moved.

use crate::rules::{Cell, Fleet, Grid, Placement, Ship};

/// How many of the latest fleets may come back.
const RECALLED: usize = 24;
/// The chance that a ship stays where it was, when its fleet comes back.
const STAYS: f64 = 0.85;
/// The turns and reflections of the grid, leaving it as it is included.
const SYMMETRIES: u8 = 8;

/// The placements of an earlier fleet, perhaps turned or mirrored.
#[derive(Clone, Debug)]
pub struct EarlierFleet {
    placements: Vec<Placement>,
    /// For each class, the chance that a ship has moved to any one placement.
    moves: [f64; Ship::ALL.len()],
}

/// A fleet as it was, then turned and mirrored in each way.
pub type Symmetries = [EarlierFleet; SYMMETRIES as usize];

#[derive(Clone, Copy)]
pub enum Repeat {
    Last,
    Earlier,
    Mirrored,
}

impl Repeat {
    pub const ALL: [Self; 3] = [Self::Last, Self::Earlier, Self::Mirrored];

    /// The share of games taken to be such a repeat, until the player shows otherwise.
    pub fn prevalence(self) -> f64 {
        match self {
            Self::Last => 0.04,
            Self::Earlier => 0.02,
            Self::Mirrored => 0.01,
        }
    }

    /// The fleets that it may bring back from a history, all equally likely.
    pub fn fleets(self, history: &[Symmetries]) -> Vec<&EarlierFleet> {
        let (games, symmetries) = match self {
            Self::Last => (1, 0..1),
            Self::Earlier => (RECALLED, 0..1),
            Self::Mirrored => (RECALLED / 4, 1..usize::from(SYMMETRIES)),
        };
        let recent = history.iter().rev().take(games);
        recent.flat_map(|game| &game[symmetries.clone()]).collect()
    }
}

pub fn symmetries(fleet: &Fleet) -> Symmetries {
    let shape = fleet.shape();
    let moves = Ship::ALL.map(|ship| {
        let chance = if shape.count(ship) > 0 {
            1.0 - STAYS
        } else {
            1.0
        };
        chance / shape.grid().placements(ship).len() as f64
    });
    std::array::from_fn(|symmetry| {
        let moved = |placement| transformed(placement, symmetry as u8, shape.grid());
        let placements = fleet.placements().filter_map(moved).collect();
        EarlierFleet { placements, moves }
    })
}

/// The bits of `symmetry` say whether to flip the columns, flip the rows, and swap the two.
fn transformed(placement: Placement, symmetry: u8, grid: Grid) -> Option<Placement> {
    let flip = |line: u8, bit: u8| match symmetry & bit {
        0 => line,
        _ => grid.side() - 1 - line,
    };
    let moved = |cell: Cell| {
        let (column, row) = (flip(cell.column(), 1), flip(cell.row(), 2));
        match symmetry & 4 {
            0 => Cell::new(column, row),
            _ => Cell::new(row, column),
        }
    };
    let (start, end) = (moved(placement.start())?, moved(placement.end())?);
    Placement::between(placement.ship(), start, end)
}

impl EarlierFleet {
    /// The chance of a fleet, with its ships in that order, when this one comes back.
    pub fn chance_of(&self, fleet: &Fleet) -> f64 {
        let (mut chance, mut stayed) = (1.0, [0; Ship::ALL.len()]);
        for placement in fleet.placements() {
            let (ship, mut stays) = (placement.ship(), 0.0);
            if self.placements.contains(&placement) {
                stays = STAYS / (self.of_class(ship).count() - stayed[ship.index()]) as f64;
                stayed[ship.index()] += 1;
            }
            chance *= stays + self.moves_to_each(ship);
        }
        chance
    }

    /// Where a ship of a class may have stayed, each with its chance.
    pub fn stays(&self, ship: Ship) -> impl Iterator<Item = (Placement, f64)> {
        let chance = STAYS / self.of_class(ship).count() as f64;
        self.of_class(ship).map(move |place| (place, chance))
    }

    /// The chance that a ship has moved to any one placement.
    pub fn moves_to_each(&self, ship: Ship) -> f64 {
        self.moves[ship.index()]
    }

    fn of_class(&self, ship: Ship) -> impl Iterator<Item = Placement> {
        self.placements
            .iter()
            .copied()
            .filter(move |it| it.ship() == ship)
    }
}
