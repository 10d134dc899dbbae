//! Splits a position by which ship took which hits. Named hits leave one case; unnamed ones can
//! leave thousands.

use super::clusters;
use crate::{
    engines::computer::Weights,
    rules::{CellSet, PlacementSet, Touching},
};

/// However little effort is asked for, this much may go on giving each case a count of its own.
const WORTH_NOT_SAMPLING: f64 = 1_500_000.0;
/// How often the effort for unlikely cases may double. By then, any that matters has its own count.
const DOUBLINGS: usize = 16;
/// The steps allowed for finding a case, dead ends included.
const STEPS_PER_CASE: usize = 8;
/// Sampling starts halfway to its first case, which rounds the number taken to the nearest.
const HALFWAY: f64 = 0.5;

/// The placements of one ship that cover the very same hits.
struct Group {
    ship: usize,
    hits: CellSet,
    /// The cells that all of them cover.
    core: CellSet,
    placements: PlacementSet,
}

#[derive(Clone)]
struct Case {
    /// For each ship, the index of one of its groups.
    groups: Vec<usize>,
    /// How many cases it stands for, which differ only by swapping interchangeable ships.
    copies: f64,
}

/// Every way to deal the hits out among the ships.
pub struct Cases {
    touching: Touching,
    /// Each ship's placements. Ships with the same ones are interchangeable.
    candidates: Vec<PlacementSet>,
    /// First, for each ship, its placements that cover no hit.
    groups: Vec<Group>,
    cases: Vec<Case>,
}

impl Cases {
    /// `None` if there are more than `most`, or they take too long to find.
    pub fn of(
        candidates: Vec<PlacementSet>,
        hits: CellSet,
        touching: Touching,
        most: usize,
    ) -> Option<Self> {
        let ships = candidates.len();
        let unhit = |ship: usize| Group::new(ship, CellSet::EMPTY, candidates[ship].avoiding(hits));
        let mut groups: Vec<Group> = (0..ships).map(unhit).collect();
        for (ship, set) in candidates.iter().enumerate() {
            for placement in set.meeting(hits).iter() {
                let hits = placement.cells() & hits;
                let same = |group: &Group| group.ship == ship && group.hits == hits;
                let index = groups.iter().position(same).unwrap_or_else(|| {
                    groups.push(Group::new(ship, hits, placement.into()));
                    groups.len() - 1
                });
                groups[index].core &= placement.cells();
                groups[index].placements |= placement.into();
            }
        }
        let with_hits: Vec<usize> = (ships..groups.len()).collect();
        let mut all = Self {
            touching,
            candidates,
            groups,
            cases: Vec::new(),
        };
        let mut none_hit = Case {
            groups: (0..ships).collect(),
            copies: 1.0,
        };
        all.deal(
            &mut none_hit,
            hits,
            &with_hits,
            &mut (STEPS_PER_CASE * most),
        )?;
        (all.cases.len() <= most).then_some(all)
    }

    /// Adds every case that completes `case` by covering `left` with some of the `open` groups.
    /// `None` if the steps run out.
    fn deal(
        &mut self,
        case: &mut Case,
        left: CellSet,
        open: &[usize],
        steps: &mut usize,
    ) -> Option<()> {
        *steps = steps.checked_sub(1)?;
        let Some(hit) = left.first() else {
            self.cases.push(case.clone());
            return Some(());
        };
        let mut rest = Vec::with_capacity(open.len());
        for &index in open {
            let chosen = &self.groups[index];
            let ship = chosen.ship;
            if !chosen.hits.contains(hit) {
                continue;
            }
            // Of the interchangeable ships with no hit yet, the first takes it for them all.
            let mut alike = (0..case.groups.len()).filter(|&other| {
                case.groups[other] == other && self.candidates[other] == self.candidates[ship]
            });
            if alike.next() != Some(ship) {
                continue;
            }
            let copies = (1 + alike.count()) as f64;
            let (mut reach, claim) = (chosen.hits, self.touching.claim(chosen.core));
            rest.clear();
            for &other in open {
                let group = &self.groups[other];
                if group.ship != ship && !group.core.intersects(claim) {
                    reach |= group.hits;
                    rest.push(other);
                }
            }
            if left.is_subset(reach) {
                let before = case.copies;
                (case.groups[ship], case.copies) = (index, before * copies);
                self.deal(case, left - chosen.hits, &rest, steps)?;
                (case.groups[ship], case.copies) = (ship, before);
            }
        }
        Some(())
    }

    /// Keeps the cases that pass a test, which is given each ship's placements.
    pub fn retain(&mut self, mut keep: impl FnMut(&[PlacementSet]) -> bool) {
        let mut cases = std::mem::take(&mut self.cases);
        cases.retain(|case| keep(&self.placements(case)));
        self.cases = cases;
    }

    /// Calls `visit` with each ship's placements in a case, and how many cases it stands for. If
    /// `effort` cannot pay for an estimate of each, the unlikely ones are sampled evenly.
    pub fn sample(
        &self,
        prior: &Weights,
        effort: f64,
        mut visit: impl FnMut(Vec<PlacementSet>, f64),
    ) {
        let group_weight = |group: &Group| prior.total(group.placements);
        let group_weights: Vec<f64> = self.groups.iter().map(group_weight).collect();
        let weight_and_cost = |case: &Case| {
            let weight: f64 = case.groups.iter().map(|&at| group_weights[at]).product();
            let cost = clusters::cost(&self.placements(case), self.touching);
            (case.copies * weight, cost)
        };
        let sizes: Vec<(f64, f64)> = self.cases.iter().map(weight_and_cost).collect();
        let mut rate = effort / sizes.iter().map(|(weight, _)| weight).sum::<f64>();

        // Sampling errs far more than an estimate does, so the effort that the likely cases do not
        // need for their first count goes to the unlikely ones.
        let spent = |rate: f64| -> f64 { sizes.iter().map(|&(w, cost)| cost.min(rate * w)).sum() };
        for _ in 0..DOUBLINGS {
            if spent(2.0 * rate) <= effort.max(WORTH_NOT_SAMPLING) {
                rate *= 2.0;
            }
        }

        let mut owed = HALFWAY;
        for (case, &(weight, cost)) in self.cases.iter().zip(&sizes) {
            let frequency = (rate * weight / cost).min(1.0);
            owed += frequency;
            if owed >= 1.0 {
                owed -= 1.0;
                visit(self.placements(case), case.copies / frequency);
            }
        }
    }

    fn placements(&self, case: &Case) -> Vec<PlacementSet> {
        let groups = case.groups.iter();
        groups.map(|&group| self.groups[group].placements).collect()
    }
}

impl Group {
    fn new(ship: usize, hits: CellSet, placements: PlacementSet) -> Self {
        Self {
            ship,
            hits,
            core: CellSet::ALL,
            placements,
        }
    }
}
