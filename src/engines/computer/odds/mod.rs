//! Where the ships may be, counted over whole layouts.
//!
//! Five ships have 30 billion layouts, too many to visit. So [`cases`] splits a position by which ship
//! took which hits. Within a case only clashes tie the ships together: [`count`] allows for them,
//! exactly where that is cheap and by [`clusters`] elsewhere. [`support`] settles, always
//! exactly, which placements are possible at all. For many ships, [`sampler`] is more precise.

mod cases;
mod clusters;
mod count;
mod footprint;
mod sampler;
mod support;

use serde::{Deserialize, Serialize};

use super::Weights;
use crate::rules::{Cell, CellSet, Knowledge, PlacementSet, Shape, Ship, Touching};
use cases::Cases;
use count::Counter;
use support::Support;

/// The work allowed for odds that a player sees, in the units of [`clusters::cost`].
const PRECISE: f64 = 20_000_000.0;
/// The same where ships may not touch, and so get in each other's way far more.
const PRECISE_APART: f64 = 36_000_000.0;
/// With more ships afloat the expansion can be out by 0.05, so odds that a player sees are sampled.
const MOST_SHIPS_EXPANDED: usize = 5;
/// How many layouts are sampled. With 8,000, odds are out by more than 0.02 where ships barely fit.
const SAMPLES: usize = 10_000;
/// The work allowed for odds that the Admiral plays by.
pub const ROUGH: f64 = 100_000.0;
/// The least chance of a placement that is possible, which sampling may have passed over.
const BARELY_POSSIBLE: f64 = 1e-12;

/// The chance that a ship lies on each cell, with all layouts that fit equally likely.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(into = "Vec<f64>", try_from = "Vec<f64>")]
pub struct Odds([f64; Cell::COUNT]);

impl From<Odds> for Vec<f64> {
    fn from(odds: Odds) -> Self {
        odds.0.into()
    }
}

impl TryFrom<Vec<f64>> for Odds {
    type Error = &'static str;

    fn try_from(chances: Vec<f64>) -> Result<Self, Self::Error> {
        (chances.try_into().map(Self)).or(Err("odds have one chance for each cell"))
    }
}

impl Odds {
    pub fn new(knowledge: &Knowledge) -> Self {
        Self::from_chances(&precise_chances(knowledge), knowledge.hits())
    }

    pub(crate) fn from_chances(chances: &Weights, hits: CellSet) -> Self {
        let mut odds = chances.by_cell().map(|chance| chance.min(1.0));
        hits.iter().for_each(|hit| odds[hit.index()] = 1.0);
        Self(odds)
    }

    /// From 0, if and only if no ship can lie there, to 1. A hit has 1.
    pub fn at(&self, cell: Cell) -> f64 {
        self.0[cell.index()]
    }
}

/// The chance of each placement, with all layouts that fit equally likely.
pub(crate) fn precise_chances(knowledge: &Knowledge) -> Weights {
    let (layouts, touching) = (Layouts::fitting(knowledge), knowledge.rules().touching);
    if knowledge.afloat().count() > MOST_SHIPS_EXPANDED {
        let totals = sampler::totals(&layouts.cases, knowledge.hits(), touching, SAMPLES);
        return layouts.scaled_to_chances(totals);
    }
    let effort = match touching {
        Touching::Allowed => PRECISE,
        Touching::Forbidden => PRECISE_APART,
    };
    layouts.chances(&Weights::filled(1.0), effort)
}

/// Rough chances of each placement, and the ways in which the ships may have shared the hits: each
/// ship's placements, with a weight in any unit.
pub(crate) fn rough_cases(knowledge: &Knowledge) -> (Weights, Vec<(Vec<PlacementSet>, f64)>) {
    let (layouts, even) = (Layouts::fitting(knowledge), Weights::filled(1.0));
    let (mut counter, mut cases) = (Counter::new(&even, layouts.touching), Vec::new());
    layouts.cases.sample(&even, ROUGH, |ships, scale| {
        let possible = |set: &PlacementSet| *set - (*set - layouts.support.of(set.ship()));
        let ships: Vec<PlacementSet> = ships.iter().map(possible).collect();
        let weight = counter.add(ships.clone(), scale);
        cases.push((ships, weight.max(BARELY_POSSIBLE)));
    });
    (layouts.scaled_to_chances(counter.finish(ROUGH).0), cases)
}

/// All the layouts that fit some announcements.
pub(super) struct Layouts {
    cases: Cases,
    support: Support,
    fleet: Shape,
    touching: Touching,
}

impl Layouts {
    pub fn fitting(knowledge: &Knowledge) -> Self {
        let (rules, hits) = (knowledge.rules(), knowledge.hits());
        Self::among(
            knowledge.all_candidates(),
            hits,
            rules.shape,
            rules.touching,
        )
    }

    pub fn before_any_shot(fleet: Shape, touching: Touching) -> Self {
        Self::among(fleet.placements(), CellSet::EMPTY, fleet, touching)
    }

    fn among(ships: Vec<PlacementSet>, hits: CellSet, fleet: Shape, touching: Touching) -> Self {
        let mut cases = Cases::of(ships, hits, touching);
        let mut support = Support::new(touching);
        cases.retain(|ships| support.add(ships));
        Self {
            cases,
            support,
            fleet,
            touching,
        }
    }

    /// 1 for each placement that is part of some layout, and 0 for the others.
    pub fn possible(&self) -> Weights {
        Weights::from_fn(|at| f64::from(self.support.of(at.ship()).contains(at)))
    }

    /// The chance that a ship lies at each placement, if a layout is as likely as the product of
    /// its ships' weights in `prior`. More `effort` gives more precision; the zeros are exact.
    pub fn chances(&self, prior: &Weights, effort: f64) -> Weights {
        self.scaled_to_chances(self.count(prior, effort).0)
    }

    /// Scales totals in any unit to chances, with exactly the possible placements above 0.
    fn scaled_to_chances(&self, totals: Weights) -> Weights {
        let (shares, mut chances) = (totals.normalised(), Weights::filled(0.0));
        for ship in Ship::ALL {
            let ships = self.fleet.count(ship) as f64;
            for placement in self.support.of(ship).iter() {
                chances[placement] = (ships * shares[placement]).clamp(BARELY_POSSIBLE, 1.0);
            }
        }
        chances
    }

    /// The weight of all the layouts. If `prior` is each ship's chances, that is how often ships
    /// drawn by them make a layout that fits.
    pub fn weight(&self, prior: &Weights) -> f64 {
        self.count(prior, ROUGH).1
    }

    fn count(&self, prior: &Weights, effort: f64) -> (Weights, f64) {
        let mut counter = Counter::new(prior, self.touching);
        self.cases.sample(prior, effort, |ships, scale| {
            counter.add(ships, scale);
        });
        counter.finish(effort)
    }
}
