//! Estimates the effect of clashes by a cluster expansion.
//!
//! The chance that ships keep clear of each other is worked out exactly for every pair and every
//! three, in linear time. Only what four or five do beyond that is neglected.

use super::footprint::{BLANK, Field, Footprint, fill_in, sum_up};
use crate::{
    ai::Weights,
    rules::{Placement, Ship, Touching},
};

const SHIPS: usize = Ship::ALL.len();
/// An estimate for no more ships than this is exact.
pub const EXACT_SHIPS: usize = 3;
/// A chance below this may be mostly rounding, so nothing is divided by it.
const NEGLIGIBLE: f64 = 1e-11;

/// The work of a visit to a footprint, beside that of each of its places.
const VISIT: usize = 5;
/// The work at each place of a field that needs running sums.
const SUMMED_PLACE: usize = 3;

/// Roughly the work of one estimate, in additions.
pub fn cost(ships: &[impl AsRef<[Placement]>], touching: Touching) -> f64 {
    let footprints = Footprint::all(touching);
    let mut pass = match touching {
        Touching::Allowed => BLANK.len(),
        Touching::Forbidden => SUMMED_PLACE * BLANK.len(),
    };
    for placements in ships.iter().map(AsRef::as_ref) {
        if let Some(first) = placements.first() {
            pass += placements.len() * (VISIT + footprints[first.index()].size());
        }
    }
    // One pass for each ship, and one for each pair.
    (pass * ships.len() * (ships.len() + 1) / 2) as f64
}

#[derive(Clone, Copy, Default)]
pub struct Estimate {
    /// Of all the layouts.
    pub weight: f64,
    /// A measure of the error: where three ships matter beyond their pairs, so will four, and the
    /// more so the tighter they are.
    pub doubt: f64,
}

/// One placement of a ship.
#[derive(Clone, Copy)]
struct Spot {
    footprint: &'static Footprint,
    /// Its chance, for its ship taken alone.
    chance: f64,
    /// The chance that each other ship is clear of it.
    clear_of: [f64; SHIPS],
    /// Its chance in the light of the clashes so far, in any unit.
    belief: f64,
}

/// Working space, kept between estimates to save allocations.
pub struct Clusters {
    touching: Touching,
    footprints: &'static [Footprint],
    spots: [Vec<Spot>; SHIPS],
    /// Each ship's spots, painted with their chances.
    cover: Vec<Field>,
    /// The same, ready for a footprint to meet.
    summed: Vec<Field>,
    /// The chance that two ships are clear of each other.
    apart: [[f64; SHIPS]; SHIPS],
}

impl Clusters {
    pub fn new(touching: Touching) -> Self {
        Self {
            touching,
            footprints: Footprint::all(touching),
            spots: Default::default(),
            cover: vec![BLANK; SHIPS],
            summed: vec![BLANK; SHIPS],
            apart: Default::default(),
        }
    }

    /// Adds to `totals` the weight of the layouts that hold each placement, times `scale`, and
    /// returns that of all the layouts.
    pub fn estimate(
        &mut self,
        ships: &[Vec<Placement>],
        prior: &Weights,
        scale: f64,
        totals: &mut Weights,
    ) -> Estimate {
        let (mut weight, mut strain) = (scale, 0.0);
        for (ship, placements) in ships.iter().enumerate() {
            weight *= self.load(ship, placements, prior);
        }
        for first in 0..ships.len() {
            for second in 0..first {
                self.allow_for_one(first, second);
                self.allow_for_one(second, first);
                weight *= self.apart[first][second];
            }
        }
        if ships.len() > 2 {
            for first in 0..ships.len() {
                for second in 0..first {
                    weight *= self.allow_for_two(first, second, ships.len(), &mut strain);
                }
            }
        }
        for (placements, spots) in ships.iter().zip(&self.spots) {
            let beliefs: f64 = spots.iter().map(|spot| spot.belief).sum();
            let scale = if beliefs > 0.0 { weight / beliefs } else { 0.0 };
            for (&placement, spot) in placements.iter().zip(spots) {
                totals[placement] += scale * spot.belief;
            }
        }
        let exact = ships.len() <= EXACT_SHIPS;
        let doubt = if exact { 0.0 } else { weight * strain * strain };
        Estimate { weight, doubt }
    }

    /// Returns the weight of the ship's placements.
    fn load(&mut self, ship: usize, placements: &[Placement], prior: &Weights) -> f64 {
        let total = prior.total(placements);
        self.cover[ship] = BLANK;
        self.spots[ship].clear();
        for &placement in placements {
            let (footprint, chance) = (
                &self.footprints[placement.index()],
                prior[placement] / total,
            );
            footprint.paint(&mut self.cover[ship], chance);
            self.spots[ship].push(Spot {
                footprint,
                chance,
                clear_of: [1.0; SHIPS],
                belief: chance,
            });
        }
        fill_in(&mut self.cover[ship], self.touching);
        self.summed[ship] = self.cover[ship];
        sum_up(&mut self.summed[ship], self.touching);
        total
    }

    /// Weighs each spot of `ship` by the chance that `other` is clear of it.
    fn allow_for_one(&mut self, ship: usize, other: usize) {
        let mut apart = 0.0;
        for spot in &mut self.spots[ship] {
            let clear = not_negative(1.0 - spot.footprint.meets(&self.summed[other]));
            spot.clear_of[other] = clear;
            spot.belief *= clear;
            apart += spot.chance * clear;
        }
        self.apart[ship][other] = apart;
    }

    /// Corrects each spot of the other ships for these two having to keep clear of each other as
    /// well as of it. Returns the correction to the weight of all layouts, and adds the
    /// size of the corrections to `strain`.
    fn allow_for_two(
        &mut self,
        first: usize,
        second: usize,
        ships: usize,
        strain: &mut f64,
    ) -> f64 {
        // A spot meets this field as often as the two clash while either is in its way: when the
        // first is, plus when the second is, less when both are.
        let mut clashes = BLANK;
        for (ship, other) in [(first, second), (second, first)] {
            for spot in &self.spots[ship] {
                let clash = spot.chance * (1.0 - spot.clear_of[other]);
                spot.footprint.paint(&mut clashes, clash);
            }
        }
        fill_in(&mut clashes, self.touching);
        let both = self.cover[first].iter().zip(&self.cover[second]);
        for (clash, (first, second)) in clashes.iter_mut().zip(both) {
            *clash -= first * second;
        }
        sum_up(&mut clashes, self.touching);
        let apart = self.apart[first][second];
        let mut correction = 1.0;
        for ship in (0..ships).filter(|&ship| ship != first && ship != second) {
            let (mut all_apart, mut shifted) = (0.0, 0.0);
            for spot in &mut self.spots[ship] {
                let both_clear = spot.clear_of[first] * spot.clear_of[second];
                let clash_elsewhere = 1.0 - apart - spot.footprint.meets(&clashes);
                let all_clear = not_negative(both_clear - clash_elsewhere);
                all_apart += spot.chance * all_clear;
                shifted += spot.chance * (all_clear - both_clear * apart).abs();
                spot.belief *= ratio(all_clear, both_clear * apart);
            }
            let by_pairs = apart * self.apart[ship][first] * self.apart[ship][second];
            *strain += ratio(shifted, by_pairs);
            // Each three ships come up three times.
            if ship > first {
                correction *= ratio(all_apart, by_pairs);
            }
        }
        correction
    }
}

/// Rounding can leave a chance a hair below 0.
#[inline]
fn not_negative(chance: f64) -> f64 {
    if chance > 0.0 { chance } else { 0.0 }
}

#[inline]
fn ratio(exact: f64, by_pairs: f64) -> f64 {
    if by_pairs > NEGLIGIBLE {
        exact / by_pairs
    } else {
        1.0
    }
}
