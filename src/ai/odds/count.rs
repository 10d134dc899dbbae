//! Adds up layouts in which each ship takes one of its given placements and none clash.
//!
//! Each part of the count is first estimated by [`Clusters`]. While the work allowed lasts, the
//! most doubtful part is then split by the placements of one ship. With three ships left an
//! estimate is exact, so crowded positions, which are estimated worst, soon become exact.

use std::collections::BinaryHeap;

use super::clusters::{self, Clusters, EXACT_SHIPS, Estimate};
use crate::{
    ai::Weights,
    rules::{Cell, CellSet, Placement, Touching},
};

/// Splitting stops once the doubt left is this share of the whole count.
const SETTLED: f64 = 0.002;
/// But not before this much work: in a crowded position even the doubt can be far out.
const THOROUGH: f64 = 2_000_000.0;

/// The layouts in which some ships are pinned down, and the others take one of their placements.
#[derive(Clone, Default)]
struct Part<'a> {
    pinned: Vec<Placement>,
    /// The cells that the pinned ships keep the others from.
    taken: CellSet,
    /// The other ships' placements, including those that are no longer free.
    loose: Vec<&'a [Placement]>,
    /// What each layout of the loose ships counts for.
    scale: f64,
}

/// A part that has been added to the totals inexactly.
#[derive(Default)]
struct Doubtful<'a> {
    part: Part<'a>,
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
    doubtful: Vec<Doubtful<'a>>,
    /// Indices into `doubtful`, by the doubt that splitting would remove for its work.
    queue: BinaryHeap<(u32, usize)>,
    /// Working space: the free placements of each loose ship of one part.
    free: Vec<Vec<Placement>>,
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
            doubtful: Vec::new(),
            queue: BinaryHeap::new(),
            free: Vec::new(),
        }
    }

    /// Adds the layouts, each `scale` times.
    pub fn add(&mut self, ships: &[&'a [Placement]], scale: f64) {
        self.add_part(Part {
            loose: ships.to_vec(),
            scale,
            ..Part::default()
        });
    }

    /// Splits parts until the work done reaches `effort`, and returns the totals.
    pub fn finish(mut self, effort: f64) -> Weights {
        while let Some(&(urgency, _)) = self.queue.peek()
            && (self.work < THOROUGH || self.whole.doubt > SETTLED * self.whole.weight)
        {
            // Mirror images are split together or not at all, so that their odds stay equal.
            let (mut equals, mut cost) = (Vec::new(), 0.0);
            while let Some(&(next, index)) = self.queue.peek()
                && next == urgency
            {
                self.queue.pop();
                cost += self.doubtful[index].cost_to_split;
                equals.push(index);
            }
            if self.work + cost <= effort {
                for index in equals {
                    let Doubtful { part, .. } = std::mem::take(&mut self.doubtful[index]);
                    self.split(part);
                }
            }
        }
        self.totals
    }

    fn add_part(&mut self, mut part: Part<'a>) {
        self.find_free(&part);
        while let Some(ship) = self.tightest() {
            match self.free[ship][..] {
                [] => return,
                [only] => {
                    part.loose.swap_remove(ship);
                    self.pin(&mut part, only);
                    self.find_free(&part);
                }
                _ => break,
            }
        }
        let doubt = self.estimate(&part, 1.0).doubt;
        if let Some(ship) = self.tightest().filter(|_| part.loose.len() > EXACT_SHIPS) {
            let branches = self.free.swap_remove(ship).len() as f64;
            let cost_to_split = branches * clusters::cost(&self.free, self.touching);
            // Positive floats sort as their bits do. The shorter kind hides rounding.
            let urgency = ((doubt / cost_to_split) as f32).to_bits();
            self.queue.push((urgency, self.doubtful.len()));
            self.doubtful.push(Doubtful {
                part,
                cost_to_split,
            });
        }
    }

    /// Replaces a part's estimate with one for each placement of its tightest ship.
    fn split(&mut self, mut part: Part<'a>) {
        self.find_free(&part);
        self.estimate(&part, -1.0);
        let Some(ship) = self.tightest() else { return };
        part.loose.swap_remove(ship);
        for placement in self.free.swap_remove(ship) {
            let mut branch = part.clone();
            self.pin(&mut branch, placement);
            self.add_part(branch);
        }
    }

    fn pin(&self, part: &mut Part, placement: Placement) {
        part.pinned.push(placement);
        part.taken |= placement.claim(self.touching);
        part.scale *= self.prior[placement];
    }

    fn find_free(&mut self, part: &Part) {
        self.free.resize(part.loose.len(), Vec::new());
        for (free, &placements) in self.free.iter_mut().zip(&part.loose) {
            free.clear();
            for &placement in placements {
                if !placement.cells().intersects(part.taken) {
                    free.push(placement);
                }
            }
        }
    }

    /// Adds the part whose free placements were last found, or with a `sign` of -1 takes it back.
    fn estimate(&mut self, part: &Part, sign: f64) -> Estimate {
        let scale = sign * part.scale;
        let estimate = self
            .clusters
            .estimate(&self.free, self.prior, scale, &mut self.totals);
        for &placement in &part.pinned {
            self.totals[placement] += estimate.weight;
        }
        self.whole.weight += estimate.weight;
        self.whole.doubt += estimate.doubt;
        self.work += clusters::cost(&self.free, self.touching);
        estimate
    }

    /// The ship best pinned down first: one with few placements, and long enough to be in the
    /// others' way.
    fn tightest(&self) -> Option<usize> {
        let looseness = |ship: &usize| match &self.free[*ship][..] {
            free @ ([] | [_]) => free.len(),
            free => Cell::COUNT * free.len() / usize::from(free[0].ship().length()).pow(2),
        };
        (0..self.free.len()).min_by_key(looseness)
    }
}
