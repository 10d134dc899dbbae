//! All the layouts that fit some announcements, and the choice of a way to count them.

use super::{Effort, cases::Cases, count::Counter, sampler::LayoutSample, support::Support};
use crate::{
    engines::computer::Weights,
    rules::{CellSet, Knowledge, PlacementSet, Shape, Ship, Touching},
};

/// With more ships afloat, cases multiply and the expansion is rougher, so sampling takes over sooner.
const FEW_SHIPS: usize = 5;
/// The most cases that are listed: for few ships, and for more.
const MOST_CASES: (usize, usize) = (20_000, 300);
/// The steps of the search for possible placements: case by case, and with the hits still to share
/// out, which makes a step far dearer.
const SEARCH_STEPS: (usize, usize) = (200_000, 10_000);
/// The least chance of a placement that is possible, which sampling may have passed over.
const BARELY_POSSIBLE: f64 = 1e-12;

pub struct Layouts {
    ships: Vec<PlacementSet>,
    hits: CellSet,
    shape: Shape,
    touching: Touching,
    has_few_ships: bool,
    /// `None` if there are too many to list.
    cases: Option<Cases>,
    support: Support,
}

impl Layouts {
    pub fn fitting(knowledge: &Knowledge) -> Self {
        let (shape, touching) = (knowledge.rules().shape, knowledge.rules().touching);
        let (ships, hits) = (knowledge.all_candidates(), knowledge.hits());
        let has_few_ships = knowledge.afloat().count() <= FEW_SHIPS;
        let most_cases = if has_few_ships {
            MOST_CASES.0
        } else {
            MOST_CASES.1
        };
        let mut cases = Cases::of(ships.clone(), hits, touching, most_cases);
        let support = if let Some(cases) = &mut cases {
            let mut support = Support::new(touching, SEARCH_STEPS.0);
            cases.retain(|ships| support.add(ships, CellSet::EMPTY));
            support
        } else {
            let (mut support, even) =
                (Support::new(touching, SEARCH_STEPS.1), Weights::filled(1.0));
            let sample = LayoutSample::draw(&ships, hits, touching, &even, Effort::ROUGH.samples);
            support.take_known(&sample.totals());
            support.add(&ships, hits);
            support
        };
        Self {
            ships,
            hits,
            shape,
            touching,
            has_few_ships,
            cases,
            support,
        }
    }

    /// 1 for each placement that is part of some layout, and 0 for the others.
    pub fn possible(&self) -> Weights {
        Weights::from_fn(|at| f64::from(self.support.of(at.ship()).contains(at)))
    }

    /// The chance that a ship lies at each placement, if a layout is as likely as the product of
    /// its ships' weights in `prior`. Only an impossible placement has 0.
    pub fn chances(&self, prior: &Weights, effort: Effort) -> Weights {
        self.scaled_to_chances(match self.count(prior, effort) {
            Some((totals, _)) => totals,
            None => self.sample(prior, effort).totals(),
        })
    }

    /// The chance of each placement, with all the layouts equally likely.
    pub fn precise_chances(&self) -> Weights {
        self.chances(&Weights::filled(1.0), Effort::precise(self.touching))
    }

    /// The weight of all the layouts. If `prior` is each ship's chances, that is how often ships
    /// drawn by them make a layout that fits.
    pub fn weight(&self, prior: &Weights) -> f64 {
        match self.count(prior, Effort::ROUGH) {
            Some((_, weight)) => weight,
            None => self.sample(prior, Effort::ROUGH).weight(),
        }
    }

    /// Rough chances, and the ways in which the ships may have shared the hits: each ship's
    /// placements, with a weight in any unit.
    pub fn rough_cases(&self) -> (Weights, Vec<(Vec<PlacementSet>, f64)>) {
        let (even, effort) = (Weights::filled(1.0), Effort::ROUGH);
        let (mut counter, mut weighed) = (Counter::new(&even, self.touching), Vec::new());
        let possible = |set: &PlacementSet| *set - (*set - self.support.of(set.ship()));
        let counted = self.cases.as_ref().and_then(|cases| {
            cases.sample(&even, effort.work, |ships, scale| {
                let ships: Vec<PlacementSet> = ships.iter().map(possible).collect();
                let weight = counter.add(ships.clone(), scale);
                weighed.push((ships, weight.max(BARELY_POSSIBLE)));
            });
            counter.finish(effort)
        });
        let (totals, mut cases) = if let Some((totals, _)) = counted {
            (totals, weighed)
        } else {
            let sample = self.sample(&even, effort);
            (sample.totals(), sample.cases())
        };
        if cases.is_empty() {
            cases.push((self.ships.iter().map(possible).collect(), 1.0));
        }
        (self.scaled_to_chances(totals), cases)
    }

    /// The weight of the layouts that hold each placement, and of all. `None` where the expansion
    /// is not to be trusted.
    fn count(&self, prior: &Weights, effort: Effort) -> Option<(Weights, f64)> {
        let is_suited = self.has_few_ships || effort.expands_many_ships;
        let cases = self.cases.as_ref().filter(|_| is_suited)?;
        let mut counter = Counter::new(prior, self.touching);
        cases.sample(prior, effort.work, |ships, scale| {
            counter.add(ships, scale);
        });
        counter.finish(effort)
    }

    fn sample<'a>(&'a self, prior: &'a Weights, effort: Effort) -> LayoutSample<'a> {
        LayoutSample::draw(&self.ships, self.hits, self.touching, prior, effort.samples)
    }

    /// Scales totals in any unit to chances, with exactly the possible placements above 0.
    fn scaled_to_chances(&self, mut totals: Weights) -> Weights {
        if totals == Weights::filled(0.0) {
            // Layouts are so rare that the sample has none.
            totals = self.possible();
        }
        let (shares, mut chances) = (totals.normalised(), Weights::filled(0.0));
        for ship in Ship::ALL {
            let ships = self.shape.count(ship) as f64;
            for placement in self.support.of(ship).iter() {
                chances[placement] = (ships * shares[placement]).clamp(BARELY_POSSIBLE, 1.0);
            }
        }
        chances
    }
}
