//! Splits a position by which ship took which hits. Named hits leave one case; unnamed ones can
//! leave thousands.

use super::clusters;
use crate::{
    ai::Weights,
    rules::{CellSet, Knowledge, Placement, Ship, Touching},
};

const SHIPS: usize = Ship::ALL.len();
/// However little effort is asked for, this much may go on giving each case a count of its own.
const WORTH_NOT_SAMPLING: f64 = 1_500_000.0;
/// How often the effort for unlikely cases may double. By then, any that matters has its own count.
const DOUBLINGS: usize = 16;
/// Sampling starts halfway to its first case, which rounds the number taken to the nearest.
const HALFWAY: f64 = 0.5;

/// The placements of one ship that cover the very same hits.
struct Group {
    ship: usize,
    hits: CellSet,
    /// The cells that all of them cover.
    core: CellSet,
    placements: Vec<Placement>,
}

/// For each ship, the index of one of its groups.
type Case = [u16; SHIPS];

/// Every way to deal the hits out among the ships.
pub struct Cases {
    ships: usize,
    touching: Touching,
    /// First, for each ship, its placements that cover no hit.
    groups: Vec<Group>,
    cases: Vec<Case>,
}

impl Cases {
    pub fn of(knowledge: &Knowledge) -> Self {
        let ships = knowledge.ships().len();
        let mut groups: Vec<Group> = (0..ships)
            .map(|ship| Group::new(ship, CellSet::EMPTY))
            .collect();
        for (ship, &kind) in knowledge.ships().iter().enumerate() {
            for placement in knowledge.candidates(kind) {
                let hits = placement.cells() & knowledge.hits();
                let same = |group: &Group| group.ship == ship && group.hits == hits;
                let index = groups.iter().position(same).unwrap_or_else(|| {
                    groups.push(Group::new(ship, hits));
                    groups.len() - 1
                });
                groups[index].core &= placement.cells();
                groups[index].placements.push(placement);
            }
        }
        let wounded: Vec<u16> = (ships as u16..groups.len() as u16).collect();
        let cases = Vec::new();
        let mut all = Self {
            ships,
            touching: knowledge.options().touching,
            groups,
            cases,
        };
        let none_hit = std::array::from_fn(|ship| ship as u16);
        all.deal(none_hit, knowledge.hits(), &wounded);
        all
    }

    /// Adds every case that completes `case` by covering `left` with some of the `open` groups.
    fn deal(&mut self, case: Case, left: CellSet, open: &[u16]) {
        let Some(hit) = left.first() else {
            self.cases.push(case);
            return;
        };
        let mut rest = Vec::with_capacity(open.len());
        for &index in open {
            let chosen = &self.groups[usize::from(index)];
            if !chosen.hits.contains(hit) {
                continue;
            }
            let mut reach = chosen.hits;
            rest.clear();
            for &other in open {
                let group = &self.groups[usize::from(other)];
                if group.ship != chosen.ship && !group.core.intersects(chosen.core) {
                    reach |= group.hits;
                    rest.push(other);
                }
            }
            if left.is_subset(reach) {
                let mut case = case;
                case[chosen.ship] = index;
                self.deal(case, left - chosen.hits, &rest);
            }
        }
    }

    /// Keeps the cases that pass a test, which is given each ship's placements.
    pub fn retain(&mut self, mut keep: impl FnMut(&[&[Placement]]) -> bool) {
        let mut cases = std::mem::take(&mut self.cases);
        cases.retain(|case| keep(&self.placements(case)[..self.ships]));
        self.cases = cases;
    }

    /// Calls `visit` with each ship's placements in a case, and how many cases it stands for. If
    /// `effort` cannot pay for an estimate of each, the unlikely ones are sampled evenly.
    pub fn sample<'a>(
        &'a self,
        prior: &Weights,
        effort: f64,
        mut visit: impl FnMut(&[&'a [Placement]], f64),
    ) {
        let group_weight = |group: &Group| prior.total(&group.placements);
        let group_weights: Vec<f64> = self.groups.iter().map(group_weight).collect();
        let weight = |case: &Case| -> f64 {
            let groups = case[..self.ships].iter();
            groups.map(|&at| group_weights[usize::from(at)]).product()
        };
        let cost =
            |case: &Case| clusters::cost(&self.placements(case)[..self.ships], self.touching);
        let bids: Vec<(f64, f64)> = self.cases.iter().map(|c| (weight(c), cost(c))).collect();
        let mut rate = effort / bids.iter().map(|(weight, _)| weight).sum::<f64>();

        // Sampling errs far more than an estimate does, so it is put off: what the likely cases do not
        // need for their first count goes to the unlikely ones.
        let spent = |rate: f64| -> f64 { bids.iter().map(|&(w, cost)| cost.min(rate * w)).sum() };
        for _ in 0..DOUBLINGS {
            if spent(2.0 * rate) <= effort.max(WORTH_NOT_SAMPLING) {
                rate *= 2.0;
            }
        }

        let mut owed = HALFWAY;
        for (case, &(weight, cost)) in self.cases.iter().zip(&bids) {
            let frequency = (rate * weight / cost).min(1.0);
            owed += frequency;
            if owed >= 1.0 {
                owed -= 1.0;
                let ships = &self.placements(case)[..self.ships];
                visit(ships, 1.0 / frequency);
            }
        }
    }

    fn placements(&self, case: &Case) -> [&[Placement]; SHIPS] {
        let mut ships: [&[Placement]; SHIPS] = [&[]; SHIPS];
        for (placements, &group) in ships.iter_mut().zip(&case[..self.ships]) {
            *placements = &self.groups[usize::from(group)].placements;
        }
        ships
    }
}

impl Group {
    fn new(ship: usize, hits: CellSet) -> Self {
        Self {
            ship,
            hits,
            core: CellSet::ALL,
            placements: Vec::new(),
        }
    }
}
