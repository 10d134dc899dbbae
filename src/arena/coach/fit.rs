//! Makes `src/engines/coach/fit.rs`: what each gauge of a position counts for, in misses.
//!
//! The shots that a game goes on to take are far too noisy to show what one shot was worth. So the
//! fit mainly asks that the expectation before the Admiral's shot equal that after it, over all its
//! answers, plus the shot. That needs no play-out, so it also serves where a poor shooter led.

use std::fmt::Write;

use rand::{RngExt, seq::IndexedRandom};

use super::least_squares::Equations;
use crate::{
    arena::{Arena, CLASSIC, NO_TOUCHING, Sample, Shooter, Style, TEN_SHIPS},
    engines::{
        coach::{
            Outlook,
            gauges::{self, FAMILIES, Gauges, weighed},
        },
        computer::{Habits, random::Rng},
    },
    rules::{Grid, Hits, Rules, Shape, Ship, Touching},
};

/// Beside the squared error of each step, which has weight 1: how much it matters that these errors
/// cancel out over positions of every kind…
const NO_DRIFT: f64 = 0.05;
/// …and the squared error against the misses that really followed, over their own variance.
const OUTCOME: f64 = 0.6;
/// A standard deviation over the mean size of an error: 1.25 for a bell, and 1.15 for a flat spread.
const SPREAD_PER_ERROR: f64 = 1.22;

/// In how many games the last fit leads the way, for each in which any one rival does.
const LEAST_COST_SHARES: usize = 3;

/// The games for each set of rules. `None` draws a custom shape for each.
const CORPUS: [(Option<Rules>, usize); 8] = [
    (Some(CLASSIC), 1_200),
    (Some(Rules::standard(Shape::FIVE, Hits::Unnamed)), 250),
    (Some(Rules::standard(Shape::THREE, Hits::Unnamed)), 200),
    (Some(Rules::usual(Shape::QUICK)), 400),
    (Some(NO_TOUCHING), 400),
    (Some(TEN_SHIPS), 1_200),
    (Some(Rules::usual(Shape::GERMAN)), 200),
    (None, 1_200),
];

struct Step {
    family: usize,
    gauges: Gauges,
    /// How far the gauges fall with the Admiral's shot, on average.
    fall: Gauges,
    chance_of_miss: f64,
    /// The misses that followed, if the Admiral fired all the rest.
    misses: Option<f64>,
}

/// The source of the file.
pub fn source(arena: &Arena) -> String {
    let mut steps = Vec::new();
    for ((rules, games), part) in CORPUS.into_iter().zip(1..) {
        // The tables play with the arena's own seed, so they never meet these games.
        let seed = !arena.seed.wrapping_add(part);
        let game = |rng: &mut Rng| play(rules.unwrap_or_else(|| custom(rng)), rng);
        let games = Arena { seed, ..*arena }.each(format!("Part {part}"), games, game);
        steps.extend(games.into_iter().flatten());
    }
    let mut source =
        "//! Made by `arena fit`, for each [`family`](super::gauges::family) of rules.\n\n\
        use super::gauges::{FAMILIES, Fit};\n\n\
        #[rustfmt::skip]\n\
        #[allow(clippy::approx_constant, reason = \"a weight may be any number\")]\n\
        pub static FITS: [Fit; FAMILIES] = [\n"
            .to_owned();
    for family in 0..FAMILIES {
        let steps = Vec::from_iter(steps.iter().filter(|step| step.family == family));
        let misses = fit_misses(&steps);
        let [misses, spread] = [misses, fit_spread(&steps, &misses)].map(listed);
        let _ = writeln!(
            source,
            "    Fit {{\n        misses: [{misses}        ],\n        spread: [{spread}        ],\n    }},"
        );
    }
    source + "];"
}

fn listed(weights: Gauges) -> String {
    let line = |weights: &[f64]| {
        let weights: String = weights.iter().map(|it| format!(" {it:.5},")).collect();
        format!("           {weights}\n")
    };
    "\n".to_owned() + &weights.chunks(7).map(line).collect::<String>()
}

fn custom(rng: &mut Rng) -> Rules {
    loop {
        let count = rng.random_range(1..=Shape::MOST_SHIPS);
        let ships = Vec::from_iter((0..count).filter_map(|_| Ship::ALL.choose(rng).copied()));
        let grid = Grid::new(rng.random_range(5..=10));
        if let Some(Ok(shape)) = grid.map(|grid| Shape::custom(grid, &ships)) {
            let hits = if rng.random() {
                Hits::Named
            } else {
                Hits::Unnamed
            };
            let touching = if rng.random() {
                Touching::Allowed
            } else {
                Touching::Forbidden
            };
            return Rules {
                touching,
                ..Rules::standard(shape, hits)
            }
            .in_force();
        }
    }
}

/// A rival starts four games of five, and the Admiral finishes them.
fn play(rules: Rules, rng: &mut Rng) -> Vec<Step> {
    let (fleet, seed) = (Style::Uniform.fleet(rules, rng), rng.random());
    // The last fit's own favourite cells lead to the positions that it flatters most.
    let rival = Shooter::RIVALS.get(rng.random_range(0..Shooter::RIVALS.len() + LEAST_COST_SHARES));
    let rival = *rival.unwrap_or(&Shooter::LeastCost);
    let longest = rules.shape.grid().cells().len() * 2 / 3;
    let lead_in = usize::from(rng.random_ratio(4, 5)) * rng.random_range(1..=longest);
    let known = rival.hand_over(lead_in, fleet, rules, seed).known;
    let (cells, stranger) = (known.cells(), Habits::default());
    let step = |fired: usize| {
        let (before, is_admirals) = (known.after(fired), fired >= lead_in);
        let shot = match is_admirals {
            true => cells[fired],
            false => Shooter::ADMIRAL.volley(&before, 1, &stranger, seed).pop()?,
        };
        let outlook = Outlook::of(&before);
        let [(gauges, hits), (later, hits_later)] = [None, Some(shot)].map(|it| outlook.gauges(it));
        Some(Step {
            family: gauges::family(rules),
            fall: std::array::from_fn(|at| gauges[at] - later[at]),
            gauges,
            chance_of_miss: 1.0 - (hits - hits_later),
            misses: is_admirals.then_some((cells.len() - fired) as f64 - hits),
        })
    };
    (0..cells.len()).filter_map(step).collect()
}

fn fit_misses(steps: &[&Step]) -> Gauges {
    let (mut equations, outcome) = (Equations::new(), OUTCOME / variance(steps));
    for step in steps {
        equations.add(1.0, &step.fall, &step.fall, step.chance_of_miss);
        equations.add(NO_DRIFT, &step.gauges, &step.fall, step.chance_of_miss);
        if let Some(misses) = step.misses {
            equations.add(outcome, &step.gauges, &step.gauges, misses);
        }
    }
    equations.solve()
}

/// Of the misses that followed, about the best that the gauges can say of them.
fn variance(steps: &[&Step]) -> f64 {
    let outcomes = Vec::from_iter(steps.iter().filter_map(|it| Some((&it.gauges, it.misses?))));
    let mut equations = Equations::new();
    for &(gauges, misses) in &outcomes {
        equations.add(1.0, gauges, gauges, misses);
    }
    let weights = equations.solve();
    let error = |&(gauges, misses): &(&Gauges, f64)| (misses - weighed(gauges, &weights)).powi(2);
    outcomes.iter().map(error).collect::<Sample>().mean()
}

fn fit_spread(steps: &[&Step], weights: &Gauges) -> Gauges {
    let mut equations = Equations::new();
    for Step { gauges, misses, .. } in steps {
        if let Some(misses) = misses {
            let error = (misses - weighed(gauges, weights)).abs();
            equations.add(1.0, gauges, gauges, SPREAD_PER_ERROR * error);
        }
    }
    equations.solve()
}
