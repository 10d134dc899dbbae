//! Whether a player keeps ships apart, or packs them together.

use super::ObservedGame;
use crate::rules::{CellSet, Fleet, Grid, Placement, Touching};

/// The factors weighed, each with its chance before any evidence.
const THEORIES: [(f64, f64); 7] = [
    (0.01, 0.18),
    (0.15, 0.04),
    (0.5, 0.04),
    (1.0, 0.7),
    (2.0, 0.02),
    (5.0, 0.01),
    (15.0, 0.01),
];
/// How many earlier fleets each is compared with.
const CONTROLS: usize = 6;
/// Roughly how often two ships touch when hidden uniformly, times the grid's area.
const USUAL_RATE: f64 = 9.5;
/// How many pairs of the player's own ships that rate is worth.
const USUAL_PAIRS: f64 = 100.0;

/// How many times likelier a placement is for touching another ship. Each game comes with
/// how much it counts.
pub fn factor(games: &[(&ObservedGame, f64)], grid: Grid) -> f64 {
    // Keeping ships apart is no habit where the rules demand it.
    let free = games
        .iter()
        .filter(|(game, _)| game.touching == Touching::Allowed);
    let fleets: Vec<(&Fleet, f64)> = free.map(|&(game, weight)| (&game.fleet, weight)).collect();
    let by_chance = chance_rate(&fleets, grid);
    let lift = |factor: f64, touched: bool| {
        (if touched { factor } else { 1.0 }) / (1.0 + by_chance * (factor - 1.0))
    };
    let mut trust = THEORIES.map(|(_, trust)| trust);
    for (fleet, weight) in &fleets {
        for (ship, other) in pairs(fleet, fleet) {
            let touched = touch(ship, other);
            for (trust, (factor, _)) in trust.iter_mut().zip(THEORIES) {
                *trust *= 1.0 + weight * (lift(factor, touched) - 1.0);
            }
        }
        let total: f64 = trust.iter().sum();
        trust = trust.map(|trust| trust / total);
    }
    let mean_lift = |touched| -> f64 {
        let theories = trust.iter().zip(THEORIES);
        theories
            .map(|(trust, (factor, _))| trust * lift(factor, touched))
            .sum()
    };
    mean_lift(true) / mean_lift(false)
}

/// How often this player's ships would touch by chance. Ships that crowd into one region touch
/// more, so it is read from pairs of ships out of different games.
fn chance_rate(fleets: &[(&Fleet, f64)], grid: Grid) -> f64 {
    let mut pairs_seen = USUAL_PAIRS;
    let mut touches = USUAL_RATE / f64::from(grid.area()) * pairs_seen;
    for (game, (fleet, weight)) in fleets.iter().enumerate() {
        for (earlier, _) in fleets[..game].iter().rev().take(CONTROLS) {
            for (ship, other) in pairs(fleet, earlier).filter(|(a, b)| !a.intersects(*b)) {
                pairs_seen += weight;
                touches += weight * f64::from(touch(ship, other));
            }
        }
    }
    touches / pairs_seen
}

/// The cells of each ship of `first` with those of each later ship of `second`.
fn pairs<'a>(first: &'a Fleet, second: &'a Fleet) -> impl Iterator<Item = (CellSet, CellSet)> + 'a {
    first.placements().flat_map(|ship| {
        let later = move |other: &Placement| other.ship() > ship.ship();
        let others = second.placements().filter(later);
        others.map(move |other| (ship.cells(), other.cells()))
    })
}

fn touch(ship: CellSet, other: CellSet) -> bool {
    ship.neighbours().intersects(other)
}
