//! The theories of how one player hides, and the trust in each.

use super::{
    ObservedGame, leanings,
    repeats::{self, EarlierFleet, Repeat, Symmetries},
    styles::{STYLES, Theory},
    touching,
    trust::{self, Shares},
};
use crate::{
    engines::computer::{Weights, odds::Layouts},
    rules::{Fleet, Grid, Knowledge, Placement, Rules, Ship},
};

/// The trust kept for the player doing something altogether new.
const SURPRISE: f64 = 0.02;

#[derive(Clone, Debug)]
pub struct Model {
    /// The chance that each style gives each placement, and what to multiply a fleet's product of
    /// those by: the trust in the style, over how often it draws a legal fleet.
    styles: Vec<(f64, Weights)>,
    repeats: Vec<(f64, EarlierFleet)>,
    touching: f64,
}

impl Model {
    /// From the player's games on this grid, oldest first, for a game under these rules.
    pub fn fit(games: &[&ObservedGame], rules: Rules) -> Self {
        let symmetries = |game: &&ObservedGame| repeats::symmetries(&game.fleet);
        let history: Vec<Symmetries> = games.iter().map(symmetries).collect();
        let likelihoods: Vec<Shares> = (games.iter().enumerate())
            .map(|(index, game)| trust::likelihoods(game, &history[..index]))
            .collect();
        let shares = trust::fit_shares(&likelihoods, rules);
        let (style_shares, repeat_shares) = shares.split_at(STYLES);

        // A repeated fleet is no fresh evidence of a leaning.
        let freshness = |game| trust::credit(&shares, game)[..STYLES].iter().sum();
        let weights = likelihoods.iter().map(freshness);
        let fresh: Vec<(&ObservedGame, f64)> = games.iter().copied().zip(weights).collect();
        let grid = rules.shape.grid();
        let factors = fit_leanings(&fresh, style_shares, grid);
        let chances = Theory::chances(grid);

        let mut model = Self {
            styles: vec![(SURPRISE, chances[Theory::Anywhere as usize].clone())],
            repeats: Vec::new(),
            touching: touching::factor(&fresh, grid),
        };
        for (style, &share) in chances.iter().zip(style_shares) {
            let leaning = style.times(&factors);
            model.styles.push((share, leaning.normalised()));
        }
        let layouts = Layouts::fitting(&Knowledge::new(rules));
        for (trust, chances) in &mut model.styles {
            *trust /= layouts.weight(chances).max(f64::EPSILON);
        }
        for (repeat, share) in Repeat::ALL.into_iter().zip(repeat_shares) {
            let fleets = repeat.fleets(&history);
            let trust = share / fleets.len() as f64;
            let trusted = fleets.into_iter().map(|fleet| (trust, fleet.clone()));
            model.repeats.extend(trusted);
        }
        model
    }

    /// The chance that the player hides just so, leaving aside whether the ships touch.
    pub fn likelihood(&self, fleet: &Fleet) -> f64 {
        let mut total = 0.0;
        for (trust, chances) in &self.styles {
            total += trust * chances.of_fleet(fleet);
        }
        for (trust, earlier) in &self.repeats {
            total += trust * earlier.chance_of(fleet);
        }
        total
    }

    /// A weight for each placement, in the light of the game so far. `neutral` has the chances
    /// that a player without habits would give them.
    ///
    /// A theory's weight for a ship is its trust, times how well it explains the other ships.
    pub fn prior(&self, knowledge: &Knowledge, neutral: &Weights) -> Weights {
        let with_total = |set| (set, neutral.total(set));
        let candidates = Vec::from_iter(knowledge.all_candidates().into_iter().map(with_total));
        let mut prior = Weights::filled(0.0);
        for (trust, chances) in &self.styles {
            let agreement = chances.times(neutral);
            let fits = candidates
                .iter()
                .map(|&(set, total)| agreement.total(set) / total);
            for (ship, others) in fit_of_others(knowledge, &Vec::from_iter(fits)) {
                prior.add_class(ship, trust * others, chances);
            }
        }
        let mut anywhere = [0.0; Ship::ALL.len()];
        for (trust, earlier) in &self.repeats {
            let fits = candidates.iter().map(|(set, total)| {
                let stays = earlier
                    .stays(set.ship())
                    .filter(|&(at, _)| set.contains(at));
                let stays: f64 = stays.map(|(at, chance)| chance * neutral[at]).sum();
                stays / total + earlier.moves_to_each(set.ship())
            });
            for (ship, others) in fit_of_others(knowledge, &Vec::from_iter(fits)) {
                anywhere[ship.index()] += trust * others * earlier.moves_to_each(ship);
                for (placement, chance) in earlier.stays(ship) {
                    prior[placement] += trust * others * chance;
                }
            }
        }
        for placement in Placement::all() {
            prior[placement] += anywhere[placement.ship().index()];
            // A hit beside a placement, and not in it, is another ship that it would touch.
            if placement.cells().neighbours().intersects(knowledge.hits()) {
                prior[placement] *= self.touching;
            }
        }
        prior.normalised()
    }
}

/// For each class, the product of `fits` over all the ships but its last, which sinks last.
fn fit_of_others(knowledge: &Knowledge, fits: &[f64]) -> impl Iterator<Item = (Ship, f64)> {
    let ships = knowledge.ships();
    let lasts = (0..ships.len()).filter(|&ship| ships.get(ship + 1) != ships.get(ship));
    lasts.map(|ship| {
        let others = fits[..ship].iter().chain(&fits[ship + 1..]);
        (ships[ship], others.product())
    })
}

/// What the mix of styles leaves unexplained. Each game comes with how much it counts.
fn fit_leanings(games: &[(&ObservedGame, f64)], shares: &[f64], grid: Grid) -> Weights {
    let mut expected = Weights::filled(0.0);
    for alike in games.chunk_by(|one, next| one.0.setting() == next.0.setting()) {
        let count: f64 = alike.iter().map(|(_, weight)| weight).sum();
        for (style, share) in Theory::crowding(alike[0].0.setting()).iter().zip(shares) {
            for ship in Ship::ALL {
                expected.add_class(ship, count * share, &style.chances);
            }
        }
    }
    let mut used = Vec::new();
    for (game, weight) in games {
        used.extend(game.fleet.placements().map(|at| (at, *weight)));
    }
    leanings::fit(&used, &expected, grid)
}
