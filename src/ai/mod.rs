//! The computer opponent. It sees only [`Knowledge`] and, as the Admiral, the player's [`Habits`].
//!
//! Every function here gives the same answer for the same arguments on every machine: work is
//! bounded by counting it, never by the clock, and the arithmetic is only what IEEE 754 fixes.

mod admiral;
mod habits;
pub(crate) mod hiding;
mod junior;
mod odds;
pub(crate) mod random;
mod weights;
mod wounded;

use crate::rules::{Cell, Fleet, FleetKind, Knowledge};
pub use habits::{Habits, Lesson};
pub use odds::Odds;
pub(crate) use {
    admiral::choices as admirals_choices, odds::precise_chances, weights::Weights, wounded::Wounded,
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Level {
    Cadet,
    Captain,
    #[default]
    Admiral,
}

impl Level {
    /// Weakest first.
    pub const ALL: [Self; 3] = [Self::Cadet, Self::Captain, Self::Admiral];

    pub fn name(self) -> &'static str {
        match self {
            Self::Cadet => "Cadet",
            Self::Captain => "Captain",
            Self::Admiral => "Admiral",
        }
    }

    /// The mean shots that it needs for five ships hidden uniformly, as measured in the arena.
    pub fn typical_shots(self) -> u8 {
        match self {
            Self::Cadet => 60,
            Self::Captain => 51,
            Self::Admiral => 44,
        }
    }
}

/// The computer's next shot, or `None` once every ship is sunk. One `seed` serves a whole game.
pub fn choose_shot(
    level: Level,
    knowledge: &Knowledge,
    habits: &Habits,
    seed: u64,
) -> Option<Cell> {
    if knowledge.all_sunk() {
        return None;
    }
    let choices = match level {
        Level::Cadet => junior::cadet_choices(knowledge),
        Level::Captain => junior::captain_choices(knowledge, seed),
        Level::Admiral => admiral::choices(knowledge, habits),
    };
    let rng = &mut random::for_move(seed, knowledge);
    random::cell_among(choices - knowledge.tried(), rng)
}

/// Where the computer puts its own ships.
pub fn hide_fleet(level: Level, kind: FleetKind, habits: &Habits, seed: u64) -> Fleet {
    let rng = &mut random::for_hiding(seed);
    match level {
        Level::Cadet | Level::Captain => Fleet::random(kind, rng),
        Level::Admiral => hiding::hide(kind, habits, rng),
    }
}
