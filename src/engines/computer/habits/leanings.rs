//! A player's own leanings: to a region, a direction, a line, a favourite spot.
//!
//! Each feature sorts placements into categories. Where the player's ships fall into them otherwise
//! than expected, the categories are reweighted, but only as far as the evidence rules out chance. So
//! a player with no habits teaches nothing false.

use super::styles;
use crate::{
    engines::computer::Weights,
    rules::{Cell, Direction, Grid, Placement, Ship},
};

/// A placement that the player used, and how much it counts.
pub type UsedPlacement = (Placement, f64);

struct Feature {
    category: fn(Placement, Grid) -> usize,
    /// Whether each ship has a leaning of its own, or the fleet shares one.
    per_ship: bool,
}

/// Broad features come first, so that the narrow ones explain only what is left.
const FEATURES: [Feature; 12] = [
    Feature::of_fleet(direction),
    Feature::of_fleet(depth),
    Feature::of_fleet(column_band),
    Feature::of_fleet(row_band),
    Feature::of_fleet(region),
    Feature::of_fleet(line),
    Feature::of_fleet(patch),
    Feature::of_ship(direction),
    Feature::of_ship(depth),
    Feature::of_ship(region),
    Feature::of_fleet(corner_and_direction),
    Feature::of_ship(corner_and_direction),
];
const CATEGORIES: usize = 2 * Cell::COUNT;

/// The odds that a player leans by any one feature, before any evidence.
const PRIOR_ODDS: f64 = 0.03;
/// How many placements the expected shares are worth, for a strong, a fair and a slight leaning.
const FIRMNESS: [f64; 3] = [2.0, 12.0, 70.0];
/// Keeps a product of hundreds of likelihood ratios finite.
const OVERWHELMING: f64 = 1e100;

/// For each placement, how many times likelier the placements used make it than `expected` says.
pub fn fit(used: &[UsedPlacement], expected: &Weights, grid: Grid) -> Weights {
    let mut factors = Weights::filled(1.0);
    if used.is_empty() {
        return factors;
    }
    for feature in &FEATURES {
        let ships_at_once = if feature.per_ship { 1 } else { Ship::ALL.len() };
        let so_far = Weights::from_fn(|place| expected[place] * factors[place]).normalised();
        for ships in Ship::ALL.chunks(ships_at_once) {
            let by_category = feature.factors(ships, used, &so_far, grid);
            for placement in placements(ships, grid) {
                factors[placement] *= by_category[(feature.category)(placement, grid)];
            }
        }
    }
    factors
}

fn placements(ships: &[Ship], grid: Grid) -> impl Iterator<Item = Placement> {
    ships
        .iter()
        .flat_map(move |&ship| grid.placements(ship).iter())
}

impl Feature {
    const fn of_fleet(category: fn(Placement, Grid) -> usize) -> Self {
        let per_ship = false;
        Self { category, per_ship }
    }

    const fn of_ship(category: fn(Placement, Grid) -> usize) -> Self {
        let per_ship = true;
        Self { category, per_ship }
    }

    /// The factor for each category: a Bayesian average of no leaning and a Dirichlet prior of each
    /// firmness.
    fn factors(
        &self,
        ships: &[Ship],
        used: &[UsedPlacement],
        expected: &Weights,
        grid: Grid,
    ) -> [f64; CATEGORIES] {
        let mut uses = [0.0; Ship::ALL.len()];
        for &(placement, weight) in used.iter().filter(|(it, _)| ships.contains(&it.ship())) {
            uses[placement.ship().index()] += weight;
        }
        let (mut share, all_uses) = ([0.0; CATEGORIES], uses.iter().sum::<f64>());
        if all_uses == 0.0 {
            return [1.0; CATEGORIES];
        }
        for placement in placements(ships, grid) {
            let of_ship = uses[placement.ship().index()] / all_uses;
            share[(self.category)(placement, grid)] += of_ship * expected[placement];
        }
        let (mut seen, mut total) = ([0.0; CATEGORIES], 0.0);
        // How many times likelier a category is than expected, on the placements so far.
        let lift = |seen: f64, total: f64, share: f64, firmness: f64| {
            (seen / share.max(f64::EPSILON) + firmness) / (total + firmness)
        };
        let mut odds = FIRMNESS.map(|_| PRIOR_ODDS / FIRMNESS.len() as f64);
        for &(placement, weight) in used {
            if ships.contains(&placement.ship()) {
                let category = (self.category)(placement, grid);
                for (odds, firmness) in odds.iter_mut().zip(FIRMNESS) {
                    let lift = lift(seen[category], total, share[category], firmness);
                    *odds *= 1.0 + weight * (lift - 1.0);
                }
                if odds.iter().sum::<f64>() > OVERWHELMING {
                    odds = odds.map(|odds| odds / OVERWHELMING.sqrt());
                }
                seen[category] += weight;
                total += weight;
            }
        }
        let all_odds = 1.0 + odds.iter().sum::<f64>();
        std::array::from_fn(|category| {
            let lifts =
                FIRMNESS.map(|firmness| lift(seen[category], total, share[category], firmness));
            let leaning: f64 = lifts.iter().zip(odds).map(|(lift, odds)| lift * odds).sum();
            (1.0 + leaning) / all_odds
        })
    }
}

fn direction(placement: Placement, _: Grid) -> usize {
    placement.direction() as usize
}

/// How near it comes to the rim, and whether it runs along it.
fn depth(placement: Placement, grid: Grid) -> usize {
    let nearest = styles::depths(placement, grid).min().unwrap_or(0).min(3);
    let alongside = styles::depths(placement, grid).all(|depth| depth == nearest);
    2 * usize::from(nearest) + usize::from(alongside && nearest < 2)
}

/// Which of `bands` equal bands holds the midpoint between two columns or rows.
fn band(from: u8, to: u8, bands: usize, grid: Grid) -> usize {
    usize::from(from + to + 1) * bands / usize::from(2 * grid.side())
}

fn column_band(placement: Placement, grid: Grid) -> usize {
    let (start, end) = (placement.start(), placement.end());
    band(start.column(), end.column(), 4, grid)
}

fn row_band(placement: Placement, grid: Grid) -> usize {
    band(placement.start().row(), placement.end().row(), 4, grid)
}

/// Where its middle lies, with the grid cut into `bands` by `bands` squares.
fn square(placement: Placement, bands: usize, grid: Grid) -> usize {
    let (start, end) = (placement.start(), placement.end());
    band(start.row(), end.row(), bands, grid) * bands
        + band(start.column(), end.column(), bands, grid)
}

fn region(placement: Placement, grid: Grid) -> usize {
    square(placement, 3, grid)
}

fn patch(placement: Placement, grid: Grid) -> usize {
    square(placement, 5, grid)
}

/// The row or column in which it lies.
fn line(placement: Placement, grid: Grid) -> usize {
    usize::from(match placement.direction() {
        Direction::Horizontal => placement.start().row(),
        Direction::Vertical => grid.side() + placement.start().column(),
    })
}

fn corner_and_direction(placement: Placement, grid: Grid) -> usize {
    2 * placement.start().index() + direction(placement, grid)
}
