//! Estimates the effect of overlap by belief propagation.
//!
//! Each ship tells each other ship, for each of that one's placements, how likely it is to be out
//! of the way. That is exact for two ships; for more it neglects only that three may meet at once.

use crate::{
    ai::Weights,
    rules::{Cell, Direction, Placement, Ship},
};

const SHIPS: usize = Ship::ALL.len();
/// Keeps a message that rounding has left at or below 0 safe to divide by.
const TINY: f64 = 1e-12;

/// Working space, kept between estimates to save allocations.
#[derive(Default)]
pub struct Messages {
    /// For each ship and placement: its prior weight times all that the ship has heard.
    beliefs: [Vec<f64>; SHIPS],
    /// For each ship, from each other ship, and for each placement: the chance that it is clear.
    heard: [[Vec<f64>; SHIPS]; SHIPS],
    /// The sender's belief without what the receiver told it.
    unprompted: Vec<f64>,
    clear: Vec<f64>,
}

impl Messages {
    /// Adds to `totals` the weight of the layouts that hold each placement, times `scale`, and
    /// returns that of all the layouts.
    pub fn estimate(
        &mut self,
        ships: &[&[Placement]],
        prior: &Weights,
        scale: f64,
        totals: &mut Weights,
    ) -> f64 {
        for (ship, placements) in ships.iter().enumerate() {
            self.beliefs[ship].clear();
            self.beliefs[ship].extend(placements.iter().map(|&placement| prior[placement]));
            for heard in &mut self.heard[ship][..ships.len()] {
                heard.clear();
                heard.resize(placements.len(), 1.0);
            }
        }
        // One round is enough: the time for a second is better spent on exact branching.
        for from in 0..ships.len() {
            for to in (0..ships.len()).filter(|&to| to != from) {
                self.send(ships, from, to);
            }
        }
        let weight = scale * self.bethe_total(ships.len());
        for (&placements, beliefs) in ships.iter().zip(&self.beliefs) {
            let scale = weight / beliefs.iter().sum::<f64>();
            for (&placement, belief) in placements.iter().zip(beliefs) {
                totals[placement] += scale * belief;
            }
        }
        weight
    }

    fn send(&mut self, ships: &[&[Placement]], from: usize, to: usize) {
        let total = self.leave_out(from, to);
        self.clear.clear();
        self.clear.resize(ships[to].len(), total);
        let (senders, receivers) = (ships[from], ships[to]);
        if senders.len().min(receivers.len()) <= 8 {
            subtract_pairwise(senders, &self.unprompted, receivers, &mut self.clear);
        } else {
            subtract_by_cell(senders, &self.unprompted, receivers, &mut self.clear);
        }
        let scale = 1.0 / total;
        let receiver = self.beliefs[to].iter_mut().zip(&mut self.heard[to][from]);
        for ((belief, heard), clear) in receiver.zip(&self.clear) {
            *heard = clear * scale + TINY;
            *belief *= *heard;
        }
    }

    /// Sets `unprompted` to a ship's belief without what `other` told it, and returns the sum.
    fn leave_out(&mut self, ship: usize, other: usize) -> f64 {
        let beliefs = self.beliefs[ship].iter().zip(&self.heard[ship][other]);
        self.unprompted.clear();
        self.unprompted
            .extend(beliefs.map(|(belief, heard)| belief / heard));
        self.unprompted.iter().sum()
    }

    /// The weight of all layouts. The ships' totals allow for each pair's overlap twice, so each
    /// pair's chance of keeping clear is divided out once.
    fn bethe_total(&mut self, ships: usize) -> f64 {
        let mut total = 1.0;
        for ship in 0..ships {
            let own: f64 = self.beliefs[ship].iter().sum();
            total *= own;
            for other in 0..ship {
                total *= self.leave_out(ship, other) / own;
            }
        }
        total
    }
}

/// Takes from each receiver's entry in `clear` the weight of the senders that overlap it.
fn subtract_pairwise(
    senders: &[Placement],
    weights: &[f64],
    receivers: &[Placement],
    clear: &mut [f64],
) {
    for (sender, weight) in senders.iter().zip(weights) {
        for (receiver, clear) in receivers.iter().zip(&mut *clear) {
            if sender.cells().intersects(receiver.cells()) {
                *clear -= weight;
            }
        }
    }
}

/// The same in linear time. Walking along a receiver, each sender in its way is met once: on the
/// first cell, or on a later cell where that sender starts or which it crosses.
fn subtract_by_cell(
    senders: &[Placement],
    weights: &[f64],
    receivers: &[Placement],
    clear: &mut [f64],
) {
    let mut covering = [[0.0; Cell::COUNT]; Direction::BOTH.len()];
    let mut starting = covering;
    for (sender, weight) in senders.iter().zip(weights) {
        let along = sender.direction() as usize;
        starting[along][sender.start().index()] += weight;
        for cell in sender.cell_indices() {
            covering[along][cell] += weight;
        }
    }
    for (receiver, clear) in receivers.iter().zip(clear) {
        let along = receiver.direction() as usize;
        let first = receiver.start().index();
        let mut met = covering[along][first] - starting[along][first];
        for cell in receiver.cell_indices() {
            met += starting[along][cell] + covering[1 - along][cell];
        }
        *clear -= met;
    }
}
