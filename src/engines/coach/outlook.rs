//! The shots that the Admiral would still need: from a position, and after a shot there.
//!
//! Where it is not known which ship took which hit, each scenario is valued as if it were known.
//! That knowledge is worth little: named hits save the Admiral a fifth of a shot in a game.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::{
    fit::FITS,
    gauges::{self, Fit, Gauges},
    scenario::{self, Scenario},
};
use crate::{
    engines::computer::{Layouts, Weights},
    rules::{Cell, Knowledge},
};

/// More scenarios than this are sampled.
const MOST_SCENARIOS: usize = 12;

#[derive(Clone)]
pub struct Outlook {
    /// Each with its [`Scenario::scales`].
    scenarios: Vec<(Scenario, Vec<f64>)>,
    /// The rough chance of each placement, before any cell was marked. The zeros are exact.
    pub(super) chances: Rc<Weights>,
    fit: &'static Fit,
}

/// The shots that a side still needs, if it plays on as well as the Admiral.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Need {
    pub hits: f64,
    pub misses: f64,
    /// The standard deviation of the misses.
    pub spread: f64,
}

impl Need {
    pub fn shots(self) -> f64 {
        self.hits + self.misses
    }
}

impl Outlook {
    pub fn of(known: &Knowledge) -> Self {
        Self::from_layouts(known, &Layouts::fitting(known))
    }

    pub(super) fn from_layouts(known: &Knowledge, fitting: &Layouts) -> Self {
        let (chances, cases) = fitting.rough_cases();
        let (hits, touching) = (known.hits(), known.rules().touching);
        let scenario =
            |(fleet, weight): &(Vec<_>, _)| Scenario::new(fleet, hits, touching, *weight);
        let fit = &FITS[gauges::family(known.rules())];
        Self::among(cases.iter().map(scenario).collect(), Rc::new(chances), fit)
    }

    fn among(scenarios: Vec<Scenario>, chances: Rc<Weights>, fit: &'static Fit) -> Self {
        let scaled = |scenario: Scenario| {
            let scales = scenario.scales(&chances);
            (scenario, scales)
        };
        let kept = scenario::thinned(scenarios, MOST_SCENARIOS).into_iter();
        let scenarios = kept.map(scaled).collect();
        Self {
            scenarios,
            chances,
            fit,
        }
    }

    /// With a shot fired and its answer not yet heard, as in a salvo.
    pub(super) fn marking(&self, cell: Cell) -> Self {
        Self::among(self.answers(cell).collect(), self.chances.clone(), self.fit)
    }

    fn answers(&self, cell: Cell) -> impl Iterator<Item = Scenario> {
        let scenarios = self.scenarios.iter();
        scenarios.flat_map(move |(scenario, scales)| scenario.after(cell, &self.chances, scales))
    }

    fn mean(&self, of: impl Fn(&Scenario) -> f64) -> f64 {
        self.scenarios
            .iter()
            .map(|(it, _)| it.chance * of(it))
            .sum()
    }

    pub fn need(&self) -> Need {
        Need {
            hits: self.mean(|scenario| scenario.cells_left() as f64),
            misses: self.mean(|it| weigh(it, &self.fit.misses)),
            spread: self.mean(|it| weigh(it, &self.fit.spread)),
        }
    }

    /// The shots that are expected, counting one at `cell`, over all its answers.
    pub(super) fn shots_by_way_of(&self, cell: Cell) -> f64 {
        let left = |it: &Scenario| it.cells_left() as f64 + weigh(it, &self.fit.misses);
        let later: f64 = self.answers(cell).map(|it| it.chance * left(&it)).sum();
        // The rest of a salvo that has won is never fired.
        later + self.mean(|scenario| f64::from(!scenario.ships.is_empty()))
    }

    /// What the fit is made from: the mean gauges now or, with a `shot`, after it, and the mean
    /// hits that are then still needed.
    pub fn gauges(&self, shot: Option<Cell>) -> (Gauges, f64) {
        let scenarios: Vec<Scenario> = match shot {
            Some(cell) => self.answers(cell).collect(),
            None => self.scenarios.iter().map(|(it, _)| it.clone()).collect(),
        };
        let (mut mean, mut hits) = ([0.0; gauges::COUNT], 0.0);
        for scenario in &scenarios {
            hits += scenario.chance * scenario.cells_left() as f64;
            for (sum, gauge) in mean.iter_mut().zip(gauges::of(scenario)) {
                *sum += scenario.chance * gauge;
            }
        }
        (mean, hits)
    }
}

fn weigh(scenario: &Scenario, weights: &Gauges) -> f64 {
    gauges::weighed(&gauges::of(scenario), weights).max(0.0)
}
