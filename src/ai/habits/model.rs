//! The theories of how one player hides, and the trust in each.

use super::{
    Lesson, leanings,
    repeats::{self, Images, Memory, Repeat},
    styles::Style,
    touching,
    trust::{self, STYLES, Shares},
};
use crate::{
    ai::{
        Weights,
        odds::{self, Layouts},
        weights::every_placement,
    },
    rules::{Fleet, FleetKind, Knowledge, Options, Placement, Ship, Touching},
};

/// The trust kept for the player doing something altogether new.
const SURPRISE: f64 = 0.02;

#[derive(Clone, Debug)]
pub struct Model {
    /// The chance that each style gives each placement, and what to multiply a fleet's product of
    /// those by: the trust in the style, over how often it draws a legal fleet.
    styles: Vec<(f64, Weights)>,
    repeats: Vec<(f64, Memory)>,
    touching: f64,
}

impl Model {
    /// From the player's games, oldest first, for a game with these options.
    pub fn fit(lessons: &[&Lesson], options: Options) -> Self {
        let images = |lesson: &&Lesson| repeats::images(&lesson.fleet);
        let history: Vec<Images> = lessons.iter().map(images).collect();
        let games = lessons.iter().enumerate();
        let likelihoods: Vec<Shares> = games
            .map(|(game, lesson)| trust::likelihoods(lesson, &history[..game]))
            .collect();
        let shares = trust::fit_shares(&likelihoods, options.touching);
        let (style_shares, repeat_shares) = shares.split_at(STYLES);

        // A repeated fleet is no fresh evidence of a leaning.
        let freshness = |game| trust::credit(&shares, game)[..STYLES].iter().sum();
        let weights = likelihoods.iter().map(freshness);
        let fresh: Vec<(&Lesson, f64)> = lessons.iter().copied().zip(weights).collect();
        let factors = fit_leanings(&fresh, style_shares);

        let mut model = Self {
            styles: vec![(SURPRISE, Style::Anywhere.chances().clone())],
            repeats: Vec::new(),
            touching: touching::factor(&fresh),
        };
        for (style, &share) in Style::ALL.iter().zip(style_shares) {
            let bent = Weights::from_fn(|at| style.chances()[at] * factors[at]);
            model.styles.push((share, bent.normalised()));
        }
        let unopened = Layouts::unopened(options.fleet, options.touching);
        for (trust, chances) in &mut model.styles {
            *trust /= unopened.weight(chances);
        }
        for (repeat, share) in Repeat::ALL.into_iter().zip(repeat_shares) {
            let memories = repeat.memories(&history);
            let trust = share / memories.len() as f64;
            let trusted = memories.into_iter().map(|&memory| (trust, memory));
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
        for (trust, memory) in &self.repeats {
            total += trust * repeats::chance(memory, fleet);
        }
        total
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
        for (trust, memory) in &self.repeats {
            let fits = Ship::ALL.map(|ship| {
                let stays = memory[ship.index()].map_or(0.0, |place| neutral[place]);
                repeats::STAYS * stays + repeats::strays(memory, ship)
            });
            for &ship in ships {
                let say = trust * product_of_others(&fits, ships, ship);
                anywhere[ship.index()] += say * repeats::strays(memory, ship);
                if let Some(placement) = memory[ship.index()] {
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

/// What the mix of styles leaves unexplained. Each lesson comes with how much it counts.
fn fit_leanings(lessons: &[(&Lesson, f64)], shares: &[f64]) -> Weights {
    if lessons.is_empty() {
        return Weights::filled(1.0);
    }
    // Ships push each other outwards, the more so where they may not touch. That must not pass for
    // a liking for the rim.
    let mut expected = Weights::filled(0.0);
    for touching in [Touching::Allowed, Touching::Forbidden] {
        let under_rule = lessons.iter().filter(|(game, _)| game.touching == touching);
        let games: f64 = under_rule.map(|(_, weight)| weight).sum();
        if games > 0.0 {
            let unopened = Layouts::unopened(FleetKind::Five, touching);
            for (style, share) in Style::ALL.iter().zip(shares) {
                let chances = unopened.chances(style.chances(), odds::ROUGH);
                every_placement().for_each(|at| expected[at] += games * share * chances[at]);
            }
        }
    }
    let mut sightings = Vec::new();
    for (lesson, weight) in lessons {
        sightings.extend(
            lesson
                .fleet
                .placements()
                .map(|placement| (placement, *weight)),
        );
    }
    leanings::fit(&sightings, &expected)
}
