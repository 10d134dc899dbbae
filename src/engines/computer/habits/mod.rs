//! What the Admiral learns about a player from finished games.
//!
//! Several theories of how the player hides compete: fixed [`styles`], adjusted by the player's own
//! [`leanings`], and [`repeats`] of earlier fleets. Past games set the trust in each, and the
//! announcements of the game in progress shift it further.

mod leanings;
mod model;
mod repeats;
mod styles;
mod touching;
mod trust;

use std::sync::Arc;

use model::Model;
use serde::{Deserialize, Serialize};

use crate::{
    engines::computer::{
        Odds, Weights,
        memo::Memo,
        odds::{Effort, Layouts},
    },
    rules::{Cell, Fleet, Grid, Hits, Knowledge, Rules, Shape, Touching},
};

/// How many times likelier than from a stranger a fleet must be, to count as predicted.
const FAR_LIKELIER: f64 = 10.0;

/// How many different settings a model learns from.
const MOST_SETTINGS: usize = 6;

/// The player's side of one finished game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ObservedGame {
    /// Where the player hid.
    pub fleet: Fleet,
    /// The player's shots, in order. There may be none.
    pub shots: Vec<Cell>,
    /// The rule that the fleet was hidden under, which is no habit.
    pub touching: Touching,
}

impl ObservedGame {
    pub fn new(rules: Rules, fleet: Fleet, shots: Vec<Cell>) -> Self {
        Self {
            fleet,
            shots,
            touching: rules.touching,
        }
    }

    /// Rules that make the same fleets legal as the game's did.
    fn setting(&self) -> Rules {
        Rules {
            touching: self.touching,
            ..Rules::standard(self.fleet.shape(), Hits::Named)
        }
    }
}

/// The latest games, and nothing that does not follow from them.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Habits {
    games: Vec<ObservedGame>,
    /// Fitted when first needed, so that loading many games costs one fit. Clones share them.
    #[serde(skip)]
    models: Arc<Memo<(Shape, Touching), Model>>,
}

impl Habits {
    /// How many games are kept.
    pub const MEMORY: usize = 100;

    pub fn learn(&mut self, game: ObservedGame) {
        if self.games.len() == Self::MEMORY {
            self.games.remove(0);
        }
        self.games.push(game);
        self.models = Default::default();
    }

    /// Oldest first.
    pub fn games(&self) -> &[ObservedGame] {
        &self.games
    }

    /// What a player does on one grid says little about another.
    pub(super) fn games_on(&self, grid: Grid) -> impl DoubleEndedIterator<Item = &ObservedGame> {
        self.games
            .iter()
            .filter(move |game| game.fleet.shape().grid() == grid)
    }

    /// Whether these games make a fleet far likelier than it would be from a stranger. Ask before
    /// the fleet's own game is learned.
    pub fn predict_well(&self, fleet: &Fleet, rules: Rules) -> bool {
        let likelihood = |habits: &Self| habits.model(rules).likelihood(fleet);
        fleet.obeys(rules) && likelihood(self) >= FAR_LIKELIER * likelihood(&Self::default())
    }

    /// The grid of the latest game, which is that of [`Self::odds`].
    pub fn latest_grid(&self) -> Option<Grid> {
        Some(self.games.last()?.fleet.shape().grid())
    }

    /// The odds that the Admiral starts with, under the rules of the latest game. `None` for no games.
    pub fn odds(&self) -> Option<Odds> {
        let known = Knowledge::new(self.games.last()?.setting());
        let (chances, _) = self.chances(&known);
        Some(Odds::from_chances(&chances, known.hits()))
    }

    /// The chance of each placement for this player, and then for one with no habits.
    pub(super) fn chances(&self, knowledge: &Knowledge) -> (Weights, Weights) {
        let layouts = Layouts::fitting(knowledge);
        let neutral = layouts.chances(&Weights::filled(1.0), Effort::ROUGH);
        let prior = self.model(knowledge.rules()).prior(knowledge, &neutral);
        (layouts.chances(&prior, Effort::ROUGH), neutral)
    }

    /// Oldest first. Each setting takes time to weigh, so only the latest few count.
    fn games_for(&self, rules: Rules) -> Vec<&ObservedGame> {
        let (mut settings, mut games) = (Vec::new(), Vec::new());
        for game in self.games_on(rules.shape.grid()).rev() {
            let setting = game.setting();
            if !settings.contains(&setting) && settings.len() < MOST_SETTINGS {
                settings.push(setting);
            }
            games.extend(settings.contains(&setting).then_some(game));
        }
        games.reverse();
        games
    }

    fn model(&self, rules: Rules) -> Arc<Model> {
        // All strangers share their models, so a new `Habits` costs nothing.
        static OF_STRANGERS: Memo<(Shape, Touching), Model> = Memo::new();
        let models = match self.games.is_empty() {
            true => &OF_STRANGERS,
            false => &*self.models,
        };
        let fit = || Model::fit(&self.games_for(rules), rules);
        models.get((rules.shape, rules.touching), fit)
    }
}

impl PartialEq for Habits {
    fn eq(&self, other: &Self) -> bool {
        self.games == other.games
    }
}

impl FromIterator<ObservedGame> for Habits {
    fn from_iter<I: IntoIterator<Item = ObservedGame>>(games: I) -> Self {
        let mut habits = Self::default();
        games.into_iter().for_each(|game| habits.learn(game));
        habits
    }
}
