//! What a review has the worker think about.

use serde::{Deserialize, Serialize};

use crate::{
    engines::coach::{Comparison, Exercise, Review, Verdict},
    rules::{Cell, Knowledge, Log},
    shared::worker::{Question, Urgency},
};

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct PriceGame(pub Log);

impl Question for PriceGame {
    type Answer = Review;
    const URGENCY: Urgency = Urgency::Soon;

    fn answer(&self) -> Review {
        Review::of(&self.0)
    }
}

/// The precise odds behind one page, which the summary does not wait for.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Compare {
    pub known: Knowledge,
    pub marked: Vec<Cell>,
    pub shot: Cell,
    pub better: Cell,
}

impl Question for Compare {
    type Answer = Comparison;

    fn answer(&self) -> Comparison {
        Comparison::of(&self.known, &self.marked, self.shot, self.better)
    }
}

/// A cell picked in an exercise or, with none, its answer.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct JudgePick {
    pub exercise: Exercise,
    pub cell: Option<Cell>,
}

impl Question for JudgePick {
    type Answer = Option<Verdict>;

    fn answer(&self) -> Option<Verdict> {
        self.exercise.judge(self.cell)
    }
}
