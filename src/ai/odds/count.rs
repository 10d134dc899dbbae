//! Adds up layouts in which each ship takes one of its given placements and none clash.

use super::clusters::{self, Clusters, EXACT_SHIPS};
use crate::{
    ai::Weights,
    rules::{Cell, CellSet, Placement, Ship, Touching},
};

/// For each placement, the weight of the layouts so far that hold it.
pub struct Counter<'a> {
    prior: &'a Weights,
    touching: Touching,
    totals: Weights,
    clusters: Clusters,
}

impl<'a> Counter<'a> {
    pub fn new(prior: &'a Weights, touching: Touching) -> Self {
        Self {
            prior,
            touching,
            totals: Weights::filled(0.0),
            clusters: Clusters::new(touching),
        }
    }

    pub fn into_totals(self) -> Weights {
        self.totals
    }

    /// Adds the layouts, each `scale` times, and returns their weight.
    ///
    /// While `effort` lasts it tries each placement of the tightest ship. That makes
    /// crowded positions exact, and they are the ones that clusters estimate worst.
    pub fn add(&mut self, ships: &[&[Placement]], scale: f64, effort: f64) -> f64 {
        let Some(tightest) = (0..ships.len()).min_by_key(|&ship| looseness(ships[ship])) else {
            return scale;
        };
        let mut others = ships.to_vec();
        let branches = others.swap_remove(tightest);
        let effort = effort / branches.len() as f64;
        let estimate_is_exact = ships.len() <= EXACT_SHIPS;
        if branches.len() > 1
            && (estimate_is_exact || clusters::cost(&others, self.touching) > effort)
        {
            return self
                .clusters
                .estimate(ships, self.prior, scale, &mut self.totals);
        }
        let mut total = 0.0;
        let mut clear = Vec::with_capacity(others.iter().map(|ship| ship.len()).sum());
        for &placement in branches {
            let rest = clear_of(placement.claim(self.touching), &others, &mut clear);
            let weight = self.add(&rest[..others.len()], scale * self.prior[placement], effort);
            self.totals[placement] += weight;
            total += weight;
        }
        total
    }
}

/// Lowest for the ship best pinned down first: one with few placements, and long enough to be in
/// the others' way.
fn looseness(placements: &[Placement]) -> usize {
    match placements {
        [] | [_] => placements.len(),
        [first, ..] => Cell::COUNT * placements.len() / usize::from(first.ship().length()).pow(2),
    }
}

/// Each ship's placements that keep clear of `taken`, stored in `buffer`.
fn clear_of<'a>(
    taken: CellSet,
    ships: &[&[Placement]],
    buffer: &'a mut Vec<Placement>,
) -> [&'a [Placement]; Ship::ALL.len()] {
    buffer.clear();
    let mut bounds = [(0, 0); Ship::ALL.len()];
    for (&placements, bounds) in ships.iter().zip(&mut bounds) {
        let start = buffer.len();
        for &placement in placements {
            if !placement.cells().intersects(taken) {
                buffer.push(placement);
            }
        }
        *bounds = (start, buffer.len());
    }
    bounds.map(|(start, end)| &buffer[start..end])
}
