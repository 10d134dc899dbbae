//! Where the ships may be, reckoned over whole layouts.
//!
//! There are 30 billion layouts, too many to visit. So [`cases`] splits a position by which ship
//! took which hits. Within a case only clashes tie the ships together: [`count`] allows for them,
//! exactly where that is cheap and by [`clusters`] elsewhere. [`support`] settles, always
//! exactly, which placements are possible at all.

mod cases;
mod clusters;
mod count;
mod footprint;
mod support;

use super::Weights;
use crate::rules::{Cell, CellSet, FleetKind, Hits, Knowledge, Options, Placement, Ship, Touching};
use cases::Cases;
use count::Counter;
use support::Support;

/// The work allowed for odds that a player sees, in the units of [`clusters::cost`].
const PRECISE: f64 = 20_000_000.0;
/// The same where ships may not touch, and so get in each other's way far more.
const PRECISE_APART: f64 = 36_000_000.0;
/// The work allowed for odds that the Admiral plays by.
pub const ROUGH: f64 = 100_000.0;
/// The least chance of a placement that is possible, which sampling may have passed over.
const BARELY_POSSIBLE: f64 = 1e-12;

/// The chance that a ship lies on each cell, with all layouts that fit equally likely.
#[derive(Clone, Debug, PartialEq)]
pub struct Odds([f64; Cell::COUNT]);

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
    let effort = match knowledge.options().touching {
        Touching::Allowed => PRECISE,
        Touching::Forbidden => PRECISE_APART,
    };
    Layouts::fitting(knowledge).chances(&Weights::filled(1.0), effort)
}

/// All the layouts that fit some announcements.
pub(super) struct Layouts {
    cases: Cases,
    support: Support,
    touching: Touching,
}

impl Layouts {
    pub fn fitting(knowledge: &Knowledge) -> Self {
        let touching = knowledge.options().touching;
        let mut cases = Cases::of(knowledge);
        let mut support = Support::new(touching);
        cases.retain(|ships| support.add(ships));
        Self {
            cases,
            support,
            touching,
        }
    }

    /// Before the first shot.
    pub fn unopened(fleet: FleetKind, touching: Touching) -> Self {
        let hits = Hits::Named;
        Self::fitting(&Knowledge::new(Options {
            fleet,
            hits,
            touching,
        }))
    }

    /// 1 for each placement that is part of some layout, and 0 for the others.
    pub fn possible(&self) -> &Weights {
        self.support.weights()
    }

    /// The chance of each placement, if a layout is as likely as the product of its ships'
    /// weights in `prior`. More `effort` gives more precision; the zeros are exact with any.
    pub fn chances(&self, prior: &Weights, effort: f64) -> Weights {
        let mut chances = self.totals(prior, effort).normalised();
        for placement in super::weights::every_placement() {
            let possible = self.possible()[placement];
            chances[placement] = possible * chances[placement].max(BARELY_POSSIBLE);
        }
        chances
    }

    /// The weight of all the layouts. If `prior` is each ship's chances, that is how often ships
    /// drawn by them make a layout that fits.
    pub fn weight(&self, prior: &Weights) -> f64 {
        // Every layout has one Carrier.
        self.totals(prior, ROUGH)
            .total(Placement::all(Ship::Carrier))
    }

    /// For each placement, the weight of the layouts that hold it.
    fn totals(&self, prior: &Weights, effort: f64) -> Weights {
        let mut counter = Counter::new(prior, self.touching);
        self.cases
            .sample(prior, effort, |ships, scale| counter.add(ships, scale));
        counter.finish(effort)
    }
}
