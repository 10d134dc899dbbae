//! Estimates the effect of clashes by a cluster expansion.
//!
//! The chance that ships keep clear of each other is worked out exactly for every pair and every
//! three, in linear time. Only what four or more do beyond that is neglected.

use super::footprint::{BLANK, Field, Footprint, fill_in, sum_up};
use crate::{
    engines::computer::{Weights, weights::power},
    rules::{PlacementSet, Touching},
};

/// An estimate for no more ships than this is exact.
pub const EXACT_SHIPS: usize = 3;
/// A chance below this may be mostly rounding, so nothing is divided by it.
const NEGLIGIBLE: f64 = 1e-11;

/// The work of a visit to a footprint, beside that of each of its points.
const VISIT: usize = 5;
/// The work at each point of a field that needs running sums.
const SUMMED_POINT: usize = 3;

/// Roughly the work of one estimate, in additions.
pub fn cost(ships: &[PlacementSet], touching: Touching) -> f64 {
    let mut pass = match touching {
        Touching::Allowed => BLANK.len(),
        Touching::Forbidden => SUMMED_POINT * BLANK.len(),
    };
    let (mut groups, mut pairs_within) = (0, 0);
    for (set, count) in grouped(ships) {
        pass += set.len() * (VISIT + Footprint::size(set.ship(), touching));
        groups += 1;
        pairs_within += usize::from(count > 1);
    }
    // One pass for each group, and one for each kind of pair.
    (pass * (groups * (groups + 1) / 2 + pairs_within)) as f64
}

/// Each different set of placements, and how many of the ships have it.
fn grouped(ships: &[PlacementSet]) -> impl Iterator<Item = (PlacementSet, usize)> {
    let firsts = (0..ships.len()).filter(|&at| !ships[..at].contains(&ships[at]));
    let count = |set: PlacementSet| ships.iter().filter(|&&other| other == set).count();
    firsts.map(move |at| (ships[at], count(ships[at])))
}

#[derive(Clone, Copy, Default)]
pub struct Estimate {
    /// Of all the layouts.
    pub weight: f64,
    /// A measure of the error. It grows with how much three ships matter beyond their pairs.
    pub doubt: f64,
}

/// One placement of a group.
#[derive(Clone, Copy)]
struct Entry {
    footprint: &'static Footprint,
    /// Its chance, for one ship taken alone.
    chance: f64,
    /// Its chance allowing for the clashes so far, in any unit.
    corrected: f64,
}

/// Ships that have the same placements, and so are worked out once.
#[derive(Clone)]
struct Group {
    ships: usize,
    entries: Vec<Entry>,
    /// The placements, painted with their chances.
    cover: Field,
    /// For each group, the chance that a ship of it is clear of each entry.
    clear_of: Vec<Vec<f64>>,
    /// For each group, the chance that a ship of it is clear of a ship of this one.
    apart: Vec<f64>,
}

/// Working space, kept between estimates to save allocations.
pub struct Clusters {
    touching: Touching,
    groups: Vec<Group>,
    /// How many of `groups` the present estimate uses.
    used: usize,
}

impl Clusters {
    pub fn new(touching: Touching) -> Self {
        Self {
            touching,
            groups: Vec::new(),
            used: 0,
        }
    }

    /// Adds to `totals` the weight of the layouts that hold each placement, times `scale`, and
    /// returns that of all the layouts.
    pub fn estimate(
        &mut self,
        ships: &[PlacementSet],
        prior: &Weights,
        scale: f64,
        totals: &mut Weights,
    ) -> Estimate {
        let (mut weight, mut strain) = (scale, 0.0);
        self.used = 0;
        for (set, count) in grouped(ships) {
            weight *= power(self.add_group(set, count, prior), count);
        }
        for other in 0..self.used {
            self.allow_for_one(other);
        }
        for first in 0..self.used {
            for second in 0..=first {
                let pairs = self.pairs(first, second, None);
                weight *= power(self.groups[first].apart[second], pairs);
                if pairs > 0 && ships.len() > 2 {
                    weight *= self.allow_for_two(first, second, &mut strain);
                }
            }
        }
        for ((set, count), group) in grouped(ships).zip(&self.groups) {
            let total: f64 = group.entries.iter().map(|entry| entry.corrected).sum();
            let scale = if total > 0.0 { weight / total } else { 0.0 };
            for (placement, entry) in set.iter().zip(&group.entries) {
                totals[placement] += count as f64 * scale * entry.corrected;
            }
        }
        let exact = ships.len() <= EXACT_SHIPS;
        let doubt = if exact { 0.0 } else { weight * strain * strain };
        Estimate { weight, doubt }
    }

    /// Returns the weight of the placements.
    fn add_group(&mut self, set: PlacementSet, ships: usize, prior: &Weights) -> f64 {
        if self.used == self.groups.len() {
            self.groups.push(Group {
                ships,
                entries: Vec::new(),
                cover: BLANK,
                clear_of: Vec::new(),
                apart: Vec::new(),
            });
        }
        let (group, footprints) = (&mut self.groups[self.used], Footprint::all(self.touching));
        self.used += 1;
        (group.ships, group.cover) = (ships, BLANK);
        group.entries.clear();
        group.apart.clear();
        let total = prior.total(set);
        for placement in set.iter() {
            let (footprint, chance) = (&footprints[placement.index()], prior[placement] / total);
            footprint.paint(&mut group.cover, chance);
            group.entries.push(Entry {
                footprint,
                chance,
                corrected: chance,
            });
        }
        fill_in(&mut group.cover, self.touching);
        total
    }

    /// How many pairs of ships have one in each of two groups, leaving out one ship of `without`.
    fn pairs(&self, first: usize, second: usize, without: Option<usize>) -> usize {
        let ships = |group: usize| self.groups[group].ships - usize::from(without == Some(group));
        if first == second {
            ships(first) * ships(first).saturating_sub(1) / 2
        } else {
            ships(first) * ships(second)
        }
    }

    /// Weighs every placement by the chance that the ships of `other` are clear of it.
    fn allow_for_one(&mut self, other: usize) {
        let (mut cover, ships) = (self.groups[other].cover, self.groups[other].ships);
        sum_up(&mut cover, self.touching);
        for (index, group) in self.groups[..self.used].iter_mut().enumerate() {
            let (others, mut apart) = (ships - usize::from(index == other), 0.0);
            if group.clear_of.len() == other {
                group.clear_of.push(Vec::new());
            }
            let clear_of = &mut group.clear_of[other];
            clear_of.clear();
            if others > 0 {
                clear_of.extend(group.entries.iter_mut().map(|entry| {
                    let clear = not_negative(1.0 - entry.footprint.meets(&cover));
                    entry.corrected *= power(clear, others);
                    apart += entry.chance * clear;
                    clear
                }));
            }
            group.apart.push(apart);
        }
    }

    /// Corrects every placement for the pairs of ships from two groups, which have to keep clear
    /// of each other as well as of it. Returns the correction to the weight of all layouts, and
    /// adds the size of the corrections to `strain`.
    fn allow_for_two(&mut self, first: usize, second: usize, strain: &mut f64) -> f64 {
        let clashes = self.clashes(first, second);
        let apart = self.groups[first].apart[second];
        let mut correction = 1.0;
        for index in 0..self.used {
            let pairs = self.pairs(first, second, Some(index));
            if pairs == 0 {
                continue;
            }
            let group = &mut self.groups[index];
            let (mut all_apart, mut shifted) = (0.0, 0.0);
            let clear = group.clear_of[first].iter().zip(&group.clear_of[second]);
            for (entry, (of_first, of_second)) in group.entries.iter_mut().zip(clear) {
                let both_clear = of_first * of_second;
                let clash_elsewhere = 1.0 - apart - entry.footprint.meets(&clashes);
                let all_clear = not_negative(both_clear - clash_elsewhere);
                all_apart += entry.chance * all_clear;
                shifted += entry.chance * (all_clear - both_clear * apart).abs();
                entry.corrected *= power(ratio(all_clear, both_clear * apart), pairs);
            }
            let by_pairs = apart * group.apart[first] * group.apart[second];
            let threes = group.ships * pairs;
            *strain += threes as f64 * ratio(shifted, by_pairs);
            // Each three ships count once, with a ship of their last group as the third.
            if index >= first {
                let in_last = 1 + usize::from(index == first) + usize::from(index == second);
                correction *= power(ratio(all_apart, by_pairs), threes / in_last);
            }
        }
        correction
    }

    /// A footprint meets this field as often as a ship of each group clash while either is in its
    /// way: when the first is, plus when the second is, less when both are.
    fn clashes(&self, first: usize, second: usize) -> Field {
        let mut clashes = BLANK;
        for (index, other) in [(first, second), (second, first)] {
            let group = &self.groups[index];
            for (entry, clear) in group.entries.iter().zip(&group.clear_of[other]) {
                let clash = entry.chance * (1.0 - clear);
                entry.footprint.paint(&mut clashes, clash);
            }
        }
        fill_in(&mut clashes, self.touching);
        let (first, second) = (&self.groups[first].cover, &self.groups[second].cover);
        for (clash, (first, second)) in clashes.iter_mut().zip(first.iter().zip(second)) {
            *clash -= first * second;
        }
        sum_up(&mut clashes, self.touching);
        clashes
    }
}

/// Rounding can leave a chance just below 0.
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
