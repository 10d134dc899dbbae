//! The numbers of the format. Links are for ever, so none is borrowed from a table elsewhere.
//!
//! A choice is written as its place in one of these lists: add only at the end.

use crate::{
    ai::Level,
    rules::{Direction, FleetKind, Hits, Ship, Touching, Turns},
    state::{Hints, Mode, Screen},
};

pub const INVITATION: u8 = 0;
pub const REPLY: u8 = 1;
pub const RESULT: u8 = 2;

pub const FLEETS: [FleetKind; 2] = [FleetKind::Three, FleetKind::Five];
pub const HITS: [Hits; 2] = [Hits::Named, Hits::Unnamed];
pub const TOUCHING: [Touching; 2] = [Touching::Allowed, Touching::Forbidden];
pub const TURNS: [Turns; 3] = [Turns::Alternate, Turns::ShootAgain, Turns::Salvo];
pub const MODES: [Mode; 4] = [Mode::TwoPlayers, Mode::Computer, Mode::Daily, Mode::Friend];
pub const SCREENS: [Screen; 2] = [Screen::Passed, Screen::Shared];
pub const LEVELS: [Level; 3] = [Level::Cadet, Level::Captain, Level::Admiral];
pub const HINTS: [Hints; 3] = [Hints::Unused, Hints::On, Hints::Used];
pub const FLAGS: [bool; 2] = [false, true];
pub const DIRECTIONS: [Direction; 2] = [Direction::Horizontal, Direction::Vertical];

/// A fleet lists those of them that it has, in this order.
pub const SHIPS: [Ship; 5] = [
    Ship::Carrier,
    Ship::Battleship,
    Ship::Cruiser,
    Ship::Submarine,
    Ship::Destroyer,
];

/// A cell is ten times its row, plus its column.
pub const ROW: u8 = 10;
/// A ship is its first cell, plus this times its direction.
pub const CELLS: u8 = 100;
/// Fills a reply up to [`CELLS`] shots, so that its length gives nothing away.
pub const NO_SHOT: u8 = 255;
