//! The numbers of the format. Those of the rules are in `rules/rule_codes.rs`.
//!
//! A choice is written as its place in one of these lists. Links are for ever: add only at the end.

use strum::FromRepr;

use crate::{
    engines::computer::Level,
    rules::{Direction, Shape, Side},
    shared::game::{Hints, Mode, Sharing},
};

/// Version 2 adds ten ships, and a result's field for a resignation. Version 3 adds every other
/// shape, and strangers' names.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, FromRepr)]
pub enum Version {
    One = 1,
    Two = 2,
    Three = 3,
}

impl Version {
    /// The oldest that can hold such a game, so that as many releases as possible can read it.
    pub fn needed(shape: Shape, resigned: Option<Side>) -> Self {
        match (shape, resigned) {
            (Shape::THREE | Shape::FIVE, None) => Self::One,
            (Shape::THREE | Shape::FIVE | Shape::TEN, _) => Self::Two,
            _ => Self::Three,
        }
    }
}

pub const INVITATION: u8 = 0;
pub const REPLY: u8 = 1;
pub const RESULT: u8 = 2;

pub const MODES: [Mode; 4] = [Mode::TwoPlayers, Mode::Computer, Mode::Daily, Mode::Friend];
pub const SCREENS: [Sharing; 2] = [Sharing::Passed, Sharing::Shared];
pub const LEVELS: [Level; 3] = [Level::Cadet, Level::Captain, Level::Admiral];
pub const HINTS: [Hints; 3] = [Hints::Unused, Hints::On, Hints::Used];
pub const FLAGS: [bool; 2] = [false, true];
pub const RESIGNED: [Option<Side>; 3] = [None, Some(Side::First), Some(Side::Second)];
pub const DIRECTIONS: [Direction; 2] = [Direction::Horizontal, Direction::Vertical];

/// Stands for a name's length before a stranger's name, which is two places in lists of words.
pub const DEALT: [u8; 2] = [0, 0];

/// A cell is its index. A ship is its first cell, plus this times its direction. A fleet has its
/// ships longest first.
pub const CELLS: u8 = 100;
/// Fills a reply up to [`CELLS`] shots, so that its length gives nothing away.
pub const NO_SHOT: u8 = 255;
