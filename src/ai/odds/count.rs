//! Adds up layouts in which each ship takes one of its given placements and none overlap.

use super::messages::Messages;
use crate::{
    ai::Weights,
    rules::{Placement, Ship},
};

/// Roughly the work of one estimate by [`Messages`].
pub fn cost(ships: &[&[Placement]]) -> f64 {
    let placements: usize = ships.iter().map(|ship| ship.len() + 2).sum();
    (placements * ships.len().saturating_sub(1).max(1)) as f64
}

/// For each placement, the weight of the layouts so far that hold it.
pub struct Counter<'a> {
    prior: &'a Weights,
    totals: Weights,
    messages: Messages,
}

impl<'a> Counter<'a> {
    pub fn new(prior: &'a Weights) -> Self {
        Self {
            prior,
            totals: Weights::filled(0.0),
            messages: Messages::default(),
        }
    }

    pub fn into_totals(self) -> Weights {
        self.totals
    }

    /// Adds the layouts, each `scale` times, and returns their weight.
    ///
    /// While `effort` lasts it tries each placement of the tightest ship. That makes
    /// crowded positions exact, and they are the ones that messages estimate worst.
    pub fn add(&mut self, ships: &[&[Placement]], scale: f64, effort: f64) -> f64 {
        let Some(tightest) = (0..ships.len()).min_by_key(|&ship| looseness(ships[ship])) else {
            return scale;
        };
        let mut others = ships.to_vec();
        let branches = others.swap_remove(tightest);
        let effort = effort / branches.len() as f64;
        let messages_are_exact = ships.len() <= 2;
        if branches.len() > 1 && (messages_are_exact || cost(&others) > effort) {
            return self
                .messages
                .estimate(ships, self.prior, scale, &mut self.totals);
        }
        let mut total = 0.0;
        let mut clear = Vec::with_capacity(others.iter().map(|ship| ship.len()).sum());
        for &placement in branches {
            let rest = clear_of(placement, &others, &mut clear);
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
        [first, ..] => 100 * placements.len() / usize::from(first.ship().length()).pow(2),
    }
}

/// Each ship's placements that keep clear of `taken`, stored in `buffer`.
fn clear_of<'a>(
    taken: Placement,
    ships: &[&[Placement]],
    buffer: &'a mut Vec<Placement>,
) -> [&'a [Placement]; Ship::ALL.len()] {
    buffer.clear();
    let mut bounds = [(0, 0); Ship::ALL.len()];
    for (&placements, bounds) in ships.iter().zip(&mut bounds) {
        let start = buffer.len();
        for &placement in placements {
            if !placement.cells().intersects(taken.cells()) {
                buffer.push(placement);
            }
        }
        *bounds = (start, buffer.len());
    }
    bounds.map(|(start, end)| &buffer[start..end])
}
