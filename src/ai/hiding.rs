//! Where the Admiral hides.

use super::{Habits, Weights, random, weights::every_placement};
use crate::rules::{Cell, Direction, Fleet, FleetKind, Placement, Ship, Touching};

/// Each game counts this much beside the next, since players change their ways.
const FADING: f64 = 0.9;
/// How many games' worth of doubt tempers what the player's shots suggest.
const DOUBT: f64 = 2.0;
/// A game given up after a few shots says little, so each is taken to have at least this many.
const SHORTEST_GAME: usize = 40;
/// When a placement that was never fired at counts as found, as a share of the game's length.
const NEVER: f64 = 1.25;
/// How strongly it prefers the placements found late. More would make its fleet predictable.
const BOLDNESS: f64 = 0.6;

pub fn hide(kind: FleetKind, touching: Touching, habits: &Habits, rng: &mut random::Rng) -> Fleet {
    let lateness = lateness(habits);
    let weights = Weights::from_fn(|placement| {
        // The 16th power, by squaring: `powi` may round differently from platform to platform.
        let root = 1.0 + BOLDNESS * lateness[placement];
        weight_for_strangers(placement) * (0..4).fold(root, |power, _| power * power)
    });
    random::fleet(kind, touching, &weights, rng)
}

/// A uniform fleet crowds the middle, which is where good players look first. These weights push
/// it outwards, but not so far that knowing them would help. They were tuned in the arena.
pub fn weight_for_strangers(placement: Placement) -> f64 {
    let (along_rim, end_on_rim) = match placement.ship() {
        Ship::Carrier => (2.7, 1.4),
        Ship::Battleship => (2.1, 1.4),
        Ship::Cruiser | Ship::Submarine => (1.6, 1.4),
        Ship::Destroyer => (1.6, 1.1),
    };
    let (start, end) = (placement.start(), placement.end());
    let (line, ends) = match placement.direction() {
        Direction::Horizontal => (start.row(), [start.column(), end.column()]),
        Direction::Vertical => (start.column(), [start.row(), end.row()]),
    };
    let outer = |line: u8| line == 0 || line == Cell::SIDE - 1;
    let along = if outer(line) { along_rim } else { 1.0 };
    along
        * if ends.into_iter().any(outer) {
            end_on_rim
        } else {
            1.0
        }
}

/// How far into a game the player's shots tend to come upon each placement.
fn lateness(habits: &Habits) -> Weights {
    let (mut total, mut games) = (Weights::filled(0.0), 0.0);
    for lesson in habits.lessons().filter(|lesson| !lesson.shots.is_empty()) {
        let length = lesson.shots.len().max(SHORTEST_GAME) as f64;
        let mut fired_at = [NEVER; Cell::COUNT];
        for (turn, cell) in lesson.shots.iter().enumerate() {
            fired_at[cell.index()] = turn as f64 / length;
        }
        for placement in every_placement() {
            let turns = placement.cell_indices().map(|cell| fired_at[cell]);
            total[placement] = FADING * total[placement] + turns.fold(NEVER, f64::min);
        }
        games = FADING * games + 1.0;
    }
    Weights::from_fn(|placement| total[placement] / (games + DOUBT))
}
