//! What the Admiral learns about a player from finished games.

use std::collections::VecDeque;

use crate::rules::{Cell, Fleet};

/// The player's side of one finished game.
#[derive(Clone, Debug, PartialEq)]
pub struct Lesson {
    /// Where the player hid.
    pub fleet: Fleet,
    /// The player's shots, in order. There may be none.
    pub shots: Vec<Cell>,
}

/// The latest lessons, and nothing that does not follow from them.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Habits {
    lessons: VecDeque<Lesson>,
}

impl Habits {
    /// How many lessons are kept.
    pub const MEMORY: usize = 100;

    pub fn learn(&mut self, lesson: Lesson) {
        if self.lessons.len() == Self::MEMORY {
            self.lessons.pop_front();
        }
        self.lessons.push_back(lesson);
    }

    /// Oldest first.
    pub fn lessons(&self) -> impl ExactSizeIterator<Item = &Lesson> {
        self.lessons.iter()
    }
}

impl FromIterator<Lesson> for Habits {
    fn from_iter<I: IntoIterator<Item = Lesson>>(lessons: I) -> Self {
        let mut habits = Self::default();
        lessons.into_iter().for_each(|lesson| habits.learn(lesson));
        habits
    }
}
