//! The theories of how one player hides, and the trust in each.

use super::{
    leanings,
    repeats::{self, Images, Layout, Repeat},
    styles::Style,
    touching,
};
use crate::{
    ai::{Weights, odds, weights::every_placement},
    rules::{Fleet, FleetKind, Hits, Knowledge, Options, Placement, Ship},
};

/// The styles, then the kinds of repeat.
const THEORIES: usize = Style::ALL.len() + Repeat::ALL.len();
type Shares = [f64; THEORIES];

/// How many games what is assumed of a stranger is worth.
const PRIOR_GAMES: f64 = 1.0;
/// Each game counts this much beside the next, since players change their ways.
const FADING: f64 = 0.96;
/// The trust kept for the player doing something altogether new.
const SURPRISE: f64 = 0.02;

#[derive(Clone, Debug)]
pub struct Model {
    /// The trust in each style, and the chance that it gives each placement.
    styles: Vec<(f64, Weights)>,
    repeats: Vec<(f64, Layout)>,
    touching: f64,
}

impl Model {
    /// From the player's fleets, oldest first.
    pub fn fit(fleets: &[Fleet]) -> Self {
        let history: Vec<Images> = fleets.iter().map(repeats::images).collect();
        let styles = Style::ALL.map(Style::chances);
        let games = fleets.iter().enumerate();
        let likelihoods: Vec<Shares> = games
            .map(|(game, fleet)| likelihoods(fleet, &styles, &history[..game]))
            .collect();
        let shares = fit_shares(&likelihoods);
        let (style_shares, repeat_shares) = shares.split_at(styles.len());

        // A repeated fleet is no fresh evidence of a leaning.
        let freshness = |game| credit(&shares, game)[..styles.len()].iter().sum();
        let weights = likelihoods.iter().map(freshness);
        let fresh: Vec<(Fleet, f64)> = fleets.iter().copied().zip(weights).collect();
        let factors = fit_leanings(&fresh, &styles, style_shares);

        let mut model = Self {
            styles: vec![(SURPRISE, Style::Anywhere.chances())],
            repeats: Vec::new(),
            touching: touching::factor(&fresh),
        };
        for (style, &share) in styles.iter().zip(style_shares) {
            let bent = Weights::from_fn(|placement| style[placement] * factors[placement]);
            model.styles.push((share, bent.normalised()));
        }
        for (repeat, share) in Repeat::ALL.into_iter().zip(repeat_shares) {
            let layouts = repeat.layouts(&history);
            let trust = share / layouts.len() as f64;
            let trusted = layouts.into_iter().map(|&layout| (trust, layout));
            model.repeats.extend(trusted);
        }
        model
    }

    /// A weight for each placement, in the light of the game so far. `neutral` has the chances
    /// that a player without habits would give them.
    ///
    /// Each theory speaks for a ship as loudly as it explains what is known of the other ships.
    pub fn prior(&self, knowledge: &Knowledge, neutral: &Weights) -> Weights {
        let ships = knowledge.ships();
        let mut prior = Weights::filled(0.0);
        for (trust, chances) in &self.styles {
            let fits = Ship::ALL.map(|ship| {
                let placements = Placement::all(ship).iter();
                placements
                    .map(|&place| chances[place] * neutral[place])
                    .sum()
            });
            for &ship in ships {
                let say = trust * product_of_others(&fits, ships, ship);
                for &placement in Placement::all(ship) {
                    prior[placement] += say * chances[placement];
                }
            }
        }
        let mut anywhere = [0.0; Ship::ALL.len()];
        for (trust, layout) in &self.repeats {
            let fits = Ship::ALL.map(|ship| {
                let stays = layout[ship.index()].map_or(0.0, |place| neutral[place]);
                repeats::STAYS * stays + repeats::strays(layout, ship)
            });
            for &ship in ships {
                let say = trust * product_of_others(&fits, ships, ship);
                anywhere[ship.index()] += say * repeats::strays(layout, ship);
                if let Some(placement) = layout[ship.index()] {
                    prior[placement] += say * repeats::STAYS;
                }
            }
        }
        for placement in every_placement() {
            prior[placement] += anywhere[placement.ship().index()];
            // A hit beside a placement, and not in it, is another ship that it would touch.
            if placement.cells().neighbours().intersects(knowledge.hits()) {
                prior[placement] *= self.touching;
            }
        }
        prior.normalised()
    }
}

fn product_of_others(values: &[f64; Ship::ALL.len()], ships: &[Ship], ship: Ship) -> f64 {
    let others = ships.iter().filter(|&&other| other != ship);
    others.map(|other| values[other.index()]).product()
}

/// The chance that each theory gave a fleet, on the games before it.
fn likelihoods(fleet: &Fleet, styles: &[Weights], history: &[Images]) -> Shares {
    let of_style = |style: &Weights| fleet.placements().map(|place| style[place]).product();
    let of_layout = |layout: &&Layout| -> f64 {
        let ships = fleet.placements();
        ships.map(|place| repeats::chance(layout, place)).product()
    };
    std::array::from_fn(|theory| match styles.get(theory) {
        Some(style) => of_style(style),
        None => {
            let layouts = Repeat::ALL[theory - styles.len()].layouts(history);
            layouts.iter().map(of_layout).sum::<f64>() / layouts.len().max(1) as f64
        }
    })
}

/// The share of the player's games that each theory explains, by expectation-maximisation.
fn fit_shares(games: &[Shares]) -> Shares {
    let assumed: Shares = std::array::from_fn(|theory| match Style::ALL.get(theory) {
        Some(style) => style.prevalence(),
        None => Repeat::ALL[theory - Style::ALL.len()].prevalence(),
    });
    let mut shares = assumed;
    for _ in 0..10 {
        let mut counts = assumed.map(|share| share * PRIOR_GAMES);
        let mut weight = 1.0;
        for game in games.iter().rev() {
            for (count, credit) in counts.iter_mut().zip(credit(&shares, game)) {
                *count += weight * credit;
            }
            weight *= FADING;
        }
        shares = scaled_to_one(counts);
    }
    shares
}

/// The chance that each theory is the one behind a game.
fn credit(shares: &Shares, likelihoods: &Shares) -> Shares {
    scaled_to_one(std::array::from_fn(|at| shares[at] * likelihoods[at]))
}

fn scaled_to_one(shares: Shares) -> Shares {
    let total: f64 = shares.iter().sum();
    shares.map(|share| share / total)
}

/// What the mix of styles leaves unexplained.
fn fit_leanings(fleets: &[(Fleet, f64)], styles: &[Weights], shares: &[f64]) -> Weights {
    if fleets.is_empty() {
        return Weights::filled(1.0);
    }
    // Ships push each other outwards, which must not pass for a liking for the rim.
    let unopened = odds::Layouts::fitting(&Knowledge::new(Options::standard(
        FleetKind::Five,
        Hits::Named,
    )));
    let mut expected = Weights::filled(0.0);
    for (style, share) in styles.iter().zip(shares) {
        let chances = unopened.chances(style, odds::ROUGH);
        every_placement().for_each(|place| expected[place] += share * chances[place]);
    }
    let mut sightings = Vec::new();
    for (fleet, weight) in fleets {
        sightings.extend(fleet.placements().map(|placement| (placement, *weight)));
    }
    leanings::fit(&sightings, &expected)
}
