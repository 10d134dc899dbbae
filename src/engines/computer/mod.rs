//! The computer opponent. It sees only [`Knowledge`] and, as the Admiral, the player's [`Habits`].
//!
//! Every function here gives the same answer for the same arguments on every machine: work is
//! bounded by counting it, never by the clock, and the arithmetic is only what IEEE 754 fixes.

mod admiral;
mod habits;
pub(crate) mod hiding;
mod memo;
mod next_to_hit;
mod odds;
pub(crate) mod random;
mod simple_levels;
mod weights;

pub(crate) use admiral::diagonals;
pub use habits::{Habits, ObservedGame};
pub(crate) use memo::Memo;
pub(crate) use next_to_hit::Wounded;
pub(crate) use odds::Layouts;
pub use odds::Odds;
use serde::{Deserialize, Serialize};
pub(crate) use weights::Weights;

use crate::rules::{Cell, CellSet, Fleet, Knowledge, Rules, Volley};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Level {
    Cadet,
    Captain,
    #[default]
    Admiral,
}

impl Level {
    /// Weakest first.
    pub const ALL: [Self; 3] = [Self::Cadet, Self::Captain, Self::Admiral];

    /// The mean shots that it needs for five ships hidden uniformly, as measured in the arena.
    pub fn typical_shots(self) -> u8 {
        match self {
            Self::Cadet => 60,
            Self::Captain => 51,
            Self::Admiral => 44,
        }
    }
}

/// The next cell that the computer marks in a volley, or `None` once every ship is sunk. One `seed`
/// serves a whole game.
pub fn choose_shot(
    level: Level,
    knowledge: &Knowledge,
    volley: &Volley,
    habits: &Habits,
    seed: u64,
) -> Option<Cell> {
    if knowledge.all_sunk() {
        return None;
    }
    let cells = choices(level, knowledge, volley, habits, seed);
    random::cell_among(cells, &mut random::for_move(seed, knowledge, volley))
}

/// The cells among which a level picks at random, while a ship is afloat.
pub(crate) fn choices(
    level: Level,
    knowledge: &Knowledge,
    volley: &Volley,
    habits: &Habits,
    seed: u64,
) -> CellSet {
    let preferences = match level {
        Level::Cadet => simple_levels::cadet(knowledge),
        Level::Captain => simple_levels::captain(knowledge, seed),
        Level::Admiral => vec![admiral::choices(knowledge, volley, habits)],
    };
    let free = knowledge.open_cells() - volley.cells();
    let mut choices = preferences.into_iter().map(|cells| cells & free);
    choices.find(|cells| !cells.is_empty()).unwrap_or(free)
}

/// Fires at a fleet until it is sunk, or `aim` gives no legal shot. `sizes` are those of the volleys,
/// of which the last is repeated.
pub(crate) fn sink(
    fleet: &Fleet,
    rules: Rules,
    sizes: &[usize],
    mut aim: impl FnMut(&Knowledge, &Volley) -> Option<Cell>,
) -> Knowledge {
    let (mut known, last_size) = (Knowledge::new(rules), sizes.last().unwrap_or(&1));
    let mut sizes = sizes.iter();
    while !known.all_sunk() {
        let size = *sizes.next().unwrap_or(last_size);
        let volley = Volley::of(size).filled(|volley| aim(&known, volley));
        if volley.marked().is_empty() || known.fire_at(fleet, volley.marked()).is_err() {
            break;
        }
    }
    known
}

/// Where the computer puts its own ships.
pub fn hide_fleet(level: Level, rules: Rules, habits: &Habits, seed: u64) -> Fleet {
    let rng = &mut random::for_hiding(seed);
    match level {
        Level::Cadet | Level::Captain => Fleet::random(rules.shape, rules.touching, rng),
        Level::Admiral => hiding::hide(rules, habits, rng),
    }
}
