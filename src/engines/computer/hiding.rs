//! Where the Admiral hides.

use super::{
    Habits, Weights,
    odds::{Effort, Layouts},
    random,
    weights::power,
};
use crate::rules::{Cell, Direction, Fleet, Grid, Knowledge, Placement, Rules, Ship, Touching};

/// Each game counts this much beside the next, since players change their ways.
const FADING: f64 = 0.9;
/// What the player's shots suggest is averaged with this many games that suggest nothing.
const DOUBT: f64 = 2.0;
/// A game given up after a few shots says little, so each is taken to cover this share of the grid.
const SHORTEST_GAME: f64 = 0.4;
/// When a placement that was never fired at counts as found, as a share of the game's length.
const NEVER: f64 = 1.25;
/// A placement's weight is `(1 + BOLDNESS * lateness)` to the power `SHARPNESS`. More of either
/// would make its fleet predictable.
const BOLDNESS: f64 = 0.6;
const SHARPNESS: usize = 16;

pub fn hide(rules: Rules, habits: &Habits, rng: &mut random::Rng) -> Fleet {
    let lateness = lateness(habits, rules.shape.grid());
    let late = Weights::from_fn(|at| power(1.0 + BOLDNESS * lateness[at], SHARPNESS));
    random::fleet(rules, &weights_for_strangers(rules).times(&late), rng)
        .unwrap_or_else(|| Fleet::random(rules.shape, rules.touching, rng))
}

/// A uniform fleet crowds the middle, which is where good players look first. These weights push
/// it outwards, but not so far that knowing them would help. They were tuned in the arena.
pub fn weights_for_strangers(rules: Rules) -> Weights {
    let grid = rules.shape.grid();
    if rewards_the_coast(rules) {
        return Weights::on_grid(grid, |at| outwards(at, grid, (14.0, 1.5)));
    }
    let layouts = Layouts::fitting(&Knowledge::new(rules));
    let odds = layouts
        .chances(&Weights::filled(1.0), Effort::ROUGH)
        .by_cell();
    let middle = usize::from(grid.side() / 2) * usize::from(Cell::SIDE + 1);
    // A tight fleet is pushed to the rim by its own ships.
    let is_tight = odds[Cell::A1.index()] >= odds[middle];
    Weights::on_grid(grid, |at| match at.ship() {
        _ if is_tight => 1.0,
        Ship::Carrier => outwards(at, grid, (2.7, 1.4)),
        Ship::Battleship => outwards(at, grid, (2.1, 1.4)),
        Ship::Cruiser | Ship::Submarine => outwards(at, grid, (1.6, 1.4)),
        Ship::Destroyer | Ship::PatrolBoat => outwards(at, grid, (1.6, 1.1)),
    })
}

/// Whether ships do best on the rim: there a wreck clears less water, which leaves more for several
/// Patrol Boats to hide in.
pub fn rewards_the_coast(rules: Rules) -> bool {
    rules.touching == Touching::Forbidden && rules.shape.count(Ship::PatrolBoat) > 2
}

fn outwards(placement: Placement, grid: Grid, (along_rim, end_on_rim): (f64, f64)) -> f64 {
    if placement.ship().length() == 1 {
        return 1.0;
    }
    let (start, end) = (placement.start(), placement.end());
    let (line, ends) = match placement.direction() {
        Direction::Horizontal => (start.row(), [start.column(), end.column()]),
        Direction::Vertical => (start.column(), [start.row(), end.row()]),
    };
    let outer = |line: u8| line == 0 || line == grid.side() - 1;
    let along = if outer(line) { along_rim } else { 1.0 };
    let reaches_rim = ends.into_iter().any(outer);
    along * if reaches_rim { end_on_rim } else { 1.0 }
}

/// How far into a game the player's shots tend to come upon each placement.
fn lateness(habits: &Habits, grid: Grid) -> Weights {
    let (mut total, mut games) = (Weights::filled(0.0), 0.0);
    for game in habits.games_on(grid).filter(|game| !game.shots.is_empty()) {
        let length = (game.shots.len() as f64).max(SHORTEST_GAME * f64::from(grid.area()));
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
