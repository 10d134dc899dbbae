//! Adds up layouts in which each ship takes one of its given placements and none clash.
//!
//! Each part of the count is first estimated by [`Clusters`]. While the work allowed lasts, the
//! most doubtful part is then split by the placements of one ship. With three ships left an
//! estimate is exact, so crowded positions, which are estimated worst, soon become exact.

use std::collections::BinaryHeap;

use super::{
    Effort,
    clusters::{self, Clusters, EXACT_SHIPS, Estimate},
};
use crate::{
    engines::computer::Weights,
    rules::{Cell, Placement, PlacementSet, Touching},
};

/// Splitting stops once the doubt left is this share of the whole count.
const SETTLED: f64 = 0.002;
/// But not before this much work: in a crowded position even the doubt can be far out.
const THOROUGH: f64 = 2_000_000.0;

/// The layouts in which some ships are fixed, and the others take one of their placements.
#[derive(Clone, Default)]
struct Part {
    fixed: Vec<Placement>,
    /// The other ships' placements that are clear of the fixed ones.
    loose: Vec<PlacementSet>,
    /// What each layout of the loose ships counts for.
    scale: f64,
}

/// A part that has been added to the totals inexactly.
#[derive(Default)]
struct InexactPart {
    part: Part,
    cost_to_split: f64,
}

/// For each placement, the weight of the layouts so far that hold it.
pub struct Counter<'a> {
    prior: &'a Weights,
    touching: Touching,
    clusters: Clusters,
    totals: Weights,
    whole: Estimate,
    work: f64,
    inexact: Vec<InexactPart>,
    /// Indices into `inexact`, by the doubt that splitting would remove for its work.
    queue: BinaryHeap<(u32, usize)>,
}

impl<'a> Counter<'a> {
    pub fn new(prior: &'a Weights, touching: Touching) -> Self {
        Self {
            prior,
            touching,
            clusters: Clusters::new(touching),
            totals: Weights::filled(0.0),
            whole: Estimate::default(),
            work: 0.0,
            inexact: Vec::new(),
            queue: BinaryHeap::new(),
        }
    }

    /// Adds the layouts, each `scale` times. Returns a first estimate of their weight.
    pub fn add(&mut self, loose: Vec<PlacementSet>, scale: f64) -> f64 {
        let (fixed, before) = (Vec::new(), self.whole.weight);
        self.add_part(Part {
            fixed,
            loose,
            scale,
        });
        self.whole.weight - before
    }

    /// Splits parts until the work done reaches `effort`. Returns the weight of the layouts that
    /// hold each placement, and of all the layouts. `None` if too much doubt is left.
    pub fn finish(mut self, effort: Effort) -> Option<(Weights, f64)> {
        while let Some(&(urgency, _)) = self.queue.peek()
            && (self.work < THOROUGH || self.whole.doubt > SETTLED * self.whole.weight)
        {
            // Mirror images are split together or not at all, so that their odds stay equal.
            let (mut equals, mut cost) = (Vec::new(), 0.0);
            while let Some(&(next, index)) = self.queue.peek()
                && next == urgency
            {
                self.queue.pop();
                cost += self.inexact[index].cost_to_split;
                equals.push(index);
            }
            if self.work + cost <= effort.work {
                for index in equals {
                    let InexactPart { part, .. } = std::mem::take(&mut self.inexact[index]);
                    self.split(part);
                }
            }
        }
        let Estimate { weight, doubt } = self.whole;
        (weight > 0.0 && doubt <= effort.doubt * weight).then_some((self.totals, weight))
    }

    fn add_part(&mut self, mut part: Part) {
        while let Some(ship) = part.tightest()
            && part.loose[ship].len() <= 1
        {
            let Some(only) = part.loose.swap_remove(ship).first() else {
                return;
            };
            self.fix(&mut part, only);
        }
        let doubt = self.estimate(&part, 1.0).doubt;
        if let Some(ship) = part.tightest().filter(|_| part.loose.len() > EXACT_SHIPS) {
            let mut others = part.loose.clone();
            let branches = others.swap_remove(ship).len() as f64;
            let cost_to_split = branches * clusters::cost(&others, self.touching);
            // Positive floats sort as their bits do. The shorter kind hides rounding.
            let urgency = ((doubt / cost_to_split) as f32).to_bits();
            self.queue.push((urgency, self.inexact.len()));
            self.inexact.push(InexactPart {
                part,
                cost_to_split,
            });
        }
    }

    /// Replaces a part's estimate with one for each placement of its tightest ship.
    fn split(&mut self, mut part: Part) {
        self.estimate(&part, -1.0);
        let Some(ship) = part.tightest() else { return };
        for placement in part.loose.swap_remove(ship).iter() {
            let mut branch = part.clone();
            self.fix(&mut branch, placement);
            self.add_part(branch);
        }
    }

    fn fix(&self, part: &mut Part, placement: Placement) {
        part.fixed.push(placement);
        part.scale *= self.prior[placement];
        let claim = placement.claim(self.touching);
        for set in &mut part.loose {
            *set = set.avoiding(claim);
        }
    }

    /// Adds a part, or with a `sign` of -1 takes it back.
    fn estimate(&mut self, part: &Part, sign: f64) -> Estimate {
        let scale = sign * part.scale;
        let estimate = self
            .clusters
            .estimate(&part.loose, self.prior, scale, &mut self.totals);
        for &placement in &part.fixed {
            self.totals[placement] += estimate.weight;
        }
        self.whole.weight += estimate.weight;
        self.whole.doubt += estimate.doubt;
        self.work += clusters::cost(&part.loose, self.touching);
        estimate
    }
}

impl Part {
    /// The ship best fixed first: one with few placements, and long enough to be in the others' way.
    fn tightest(&self) -> Option<usize> {
        let looseness = |&ship: &usize| match self.loose[ship].len() {
            few @ (0 | 1) => few,
            many => Cell::COUNT * many / usize::from(self.loose[ship].ship().length()).pow(2),
        };
        (0..self.loose.len()).min_by_key(looseness)
    }
}
