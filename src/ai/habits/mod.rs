//! What the Admiral learns about a player from finished games.
//!
//! Several theories of how the player hides compete: fixed [`styles`], bent by the player's own
//! [`leanings`], and [`repeats`] of earlier fleets. Past games set the trust in each, and the
//! announcements of the game in progress shift it further.

mod leanings;
mod model;
mod repeats;
mod styles;
mod touching;
mod trust;

use std::{collections::VecDeque, sync::OnceLock};

use crate::rules::{Cell, Fleet, Options, Touching};
pub(super) use model::Model;

/// How many times likelier than from a stranger a fleet must be, to count as given away.
const FAR_LIKELIER: f64 = 10.0;

/// The player's side of one finished game.
#[derive(Clone, Debug, PartialEq)]
pub struct Lesson {
    /// Where the player hid.
    pub fleet: Fleet,
    /// The player's shots, in order. There may be none.
    pub shots: Vec<Cell>,
    /// The rule that the fleet was hidden under, which is no habit.
    pub touching: Touching,
}

/// The latest lessons, and nothing that does not follow from them.
#[derive(Clone, Debug, Default)]
pub struct Habits {
    lessons: VecDeque<Lesson>,
    /// For each fleet and rule on touching. Fitted when first needed, so that loading many lessons
    /// costs one fit.
    models: [[OnceLock<Model>; 2]; 2],
}

impl Habits {
    /// How many lessons are kept.
    pub const MEMORY: usize = 100;

    pub fn learn(&mut self, lesson: Lesson) {
        if self.lessons.len() == Self::MEMORY {
            self.lessons.pop_front();
        }
        self.lessons.push_back(lesson);
        self.models = Default::default();
    }

    /// Oldest first.
    pub fn lessons(&self) -> impl ExactSizeIterator<Item = &Lesson> {
        self.lessons.iter()
    }

    /// Whether these lessons make a fleet far likelier than it would be from a stranger. Ask before
    /// the fleet's own game is learned.
    pub fn give_away(&self, fleet: &Fleet, options: Options) -> bool {
        let likelihood = |habits: &Self| habits.model(options).likelihood(fleet);
        fleet.obeys(options) && likelihood(self) >= FAR_LIKELIER * likelihood(&Self::default())
    }

    pub(super) fn model(&self, options: Options) -> &Model {
        let fit = || Model::fit(&self.lessons().collect::<Vec<_>>(), options);
        self.models[options.fleet as usize][options.touching as usize].get_or_init(fit)
    }
}

impl PartialEq for Habits {
    fn eq(&self, other: &Self) -> bool {
        self.lessons == other.lessons
    }
}

impl FromIterator<Lesson> for Habits {
    fn from_iter<I: IntoIterator<Item = Lesson>>(lessons: I) -> Self {
        let mut habits = Self::default();
        lessons.into_iter().for_each(|lesson| habits.learn(lesson));
        habits
    }
}
