//! The theory that a player uses an earlier fleet again: as it was, or turned or mirrored, and
//! perhaps with a ship or two moved.

use crate::rules::{Cell, Direction, Fleet, Placement, Ship};

/// How many of the latest fleets may come back.
const RECALLED: usize = 24;
/// The chance that a ship stays where it was, when its fleet comes back.
pub const STAYS: f64 = 0.85;
/// The turns and reflections of the grid, leaving it as it is included.
const SYMMETRIES: u8 = 8;

/// An earlier fleet: each ship's placement, if it had that ship.
pub type Memory = [Option<Placement>; Ship::ALL.len()];
/// A fleet as it was, then its turned and mirrored images.
pub type Images = [Memory; SYMMETRIES as usize];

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

    /// The memories that it may bring back from a history, all equally likely.
    pub fn memories(self, history: &[Images]) -> Vec<&Memory> {
        let (games, images) = match self {
            Self::Last => (1, 0..1),
            Self::Earlier => (RECALLED, 0..1),
            Self::Mirrored => (RECALLED / 4, 1..usize::from(SYMMETRIES)),
        };
        let recent = history.iter().rev().take(games);
        recent.flat_map(|game| &game[images.clone()]).collect()
    }
}

pub fn images(fleet: &Fleet) -> Images {
    std::array::from_fn(|symmetry| {
        Ship::ALL.map(|ship| image(fleet.as_draft().get(ship)?, symmetry as u8))
    })
}

/// The bits of `symmetry` say whether to flip the columns, flip the rows, and swap the two.
fn image(placement: Placement, symmetry: u8) -> Option<Placement> {
    let flip = |line: u8, bit: u8| match symmetry & bit {
        0 => line,
        _ => Cell::SIDE - 1 - line,
    };
    let moved = |cell: Cell| {
        let (column, row) = (flip(cell.column(), 1), flip(cell.row(), 2));
        match symmetry & 4 {
            0 => Cell::new(column, row),
            _ => Cell::new(row, column),
        }
    };
    let (start, end) = (moved(placement.start())?, moved(placement.end())?);
    let direction = match start.row() == end.row() {
        true => Direction::Horizontal,
        false => Direction::Vertical,
    };
    Placement::new(placement.ship(), start.min(end), direction)
}

/// The chance of a fleet when `memory` comes back.
pub fn chance(memory: &Memory, fleet: &Fleet) -> f64 {
    let of_ship = |placement: Placement| {
        let ship = placement.ship();
        let stays = memory[ship.index()] == Some(placement);
        strays(memory, ship) + if stays { STAYS } else { 0.0 }
    };
    fleet.placements().map(of_ship).product()
}

/// The chance of any one placement that a ship did not have in `memory`.
pub fn strays(memory: &Memory, ship: Ship) -> f64 {
    let moves = memory[ship.index()].map_or(1.0, |_| 1.0 - STAYS);
    moves / Placement::all(ship).len() as f64
}
