//! Working out a finished day's par, and what it gave away.

use serde::{Deserialize, Serialize};

use super::Daily;
use crate::{
    engines::coach::Rating,
    rules::Side,
    shared::{
        game::DayResult,
        questions::{Par, RateGame},
        worker::{Question, Urgency},
    },
};

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct RateDay(Par, RateGame);

impl Question for RateDay {
    type Answer = Option<(u8, Rating)>;
    const URGENCY: Urgency = Urgency::Later;

    fn answer(&self) -> Self::Answer {
        self.0.answer().zip(self.1.answer().first)
    }
}

impl Daily {
    /// The latest result that has no price yet, among those whose shots are still kept.
    pub fn unrated(&self) -> Option<(DayResult, RateDay)> {
        let mut results = self.results().iter().rev();
        results.find_map(|&result| {
            let game = self.finished_game(result.day)?;
            let question = || RateDay(Par::of(game, Side::Second), RateGame::of(game));
            result.priced().is_none().then(|| (result, question()))
        })
    }
}
