//! Where the Admiral hides.

use super::{Habits, Weights, random, weights::power};
use crate::rules::{Cell, Direction, Fleet, Placement, Shape, Ship, Touching};

/// Each game counts this much beside the next, since players change their ways.
const FADING: f64 = 0.9;
/// What the player's shots suggest is averaged with this many games that suggest nothing.
const DOUBT: f64 = 2.0;
/// A game given up after a few shots says little, so each is taken to have at least this many.
const SHORTEST_GAME: usize = 40;
/// When a placement that was never fired at counts as found, as a share of the game's length.
const NEVER: f64 = 1.25;
/// A placement's weight is `(1 + BOLDNESS * lateness)` to the power `SHARPNESS`. More of either
/// would make its fleet predictable.
const BOLDNESS: f64 = 0.6;
const SHARPNESS: usize = 16;
/// The attempts at a fleet before the sharpness is halved. The water that a player searches late
/// may have no room for all the ships.
const ATTEMPTS: usize = 20_000;

pub fn hide(kind: Shape, touching: Touching, habits: &Habits, rng: &mut random::Rng) -> Fleet {
    let (lateness, mut sharpness) = (lateness(habits), SHARPNESS);
    loop {
        let weights = Weights::from_fn(|placement| {
            let late = power(1.0 + BOLDNESS * lateness[placement], sharpness);
            weight_for_strangers(kind, placement) * late
        });
        let attempts = random::attempts(kind, touching, &weights, rng);
        if let Some(fleet) = attempts.take(ATTEMPTS).flatten().next() {
            return fleet;
        }
        sharpness /= 2;
    }
}

/// A uniform fleet crowds the middle, which is where good players look first. These weights push
/// it outwards, but not so far that knowing them would help. They were tuned in the arena.
pub fn weight_for_strangers(kind: Shape, placement: Placement) -> f64 {
    let (along_rim, end_on_rim) = match (kind, placement.ship()) {
        (_, Ship::PatrolBoat) => (1.0, 1.0),
        // A ship on the rim clears less water as it sinks, which leaves more for the Patrol Boats.
        (Shape::TEN, _) => (14.0, 1.5),
        (_, Ship::Carrier) => (2.7, 1.4),
        (_, Ship::Battleship) => (2.1, 1.4),
        (_, Ship::Cruiser | Ship::Submarine) => (1.6, 1.4),
        (_, Ship::Destroyer) => (1.6, 1.1),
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
    for game in habits.games().filter(|game| !game.shots.is_empty()) {
        let length = game.shots.len().max(SHORTEST_GAME) as f64;
        let mut fired_at = [NEVER; Cell::COUNT];
        for (turn, cell) in game.shots.iter().enumerate() {
            fired_at[cell.index()] = turn as f64 / length;
        }
        for placement in Placement::all() {
            let turns = placement.cell_indices().map(|cell| fired_at[cell]);
            total[placement] = FADING * total[placement] + turns.fold(NEVER, f64::min);
        }
        games = FADING * games + 1.0;
    }
    Weights::from_fn(|placement| total[placement] / (games + DOUBT))
}
