//! A player's rank, the step to the next, and the chart of their aim.

use super::past_games::Entry;
use crate::{
    engines::coach::{Lesson, Rank, Rating, RecentPlay},
    shared::{coaching, game::Timestamp, labels::Card, language::say},
};

/// What a player is told about their rank.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RankReport {
    /// `None` until enough games are finished.
    pub rank: Option<Rank>,
    pub next_step: String,
    /// The one habit that would gain most, with its price.
    pub advice: Option<String>,
    pub lesson: Option<Lesson>,
}

impl RankReport {
    pub fn of(entries: &[Entry<'_>]) -> Self {
        let ratings = Vec::from_iter(entries.iter().filter_map(|entry| entry.unaided_rating()));
        let missing = Rank::FEWEST_GAMES.saturating_sub(ratings.len());
        let form = RecentPlay::of(&ratings).filter(|_| missing == 0);
        let next_step = match form.map(|form| form.next_step()) {
            None => say!(
                "Finish {count} more game without hints to get a rank."
                    | "Finish {count} more games without hints to get a rank.",
                count = missing
            ),
            Some(Some((next, fewer))) => say!(
                "Next rank: {rank}. Give away {count} shot less in each game."
                    | "Next rank: {rank}. Give away {count} shots less in each game.",
                rank = coaching::rank(next),
                count = coaching::whole(fewer.ceil())
            ),
            Some(None) => say!("That is the top: you aim as well as the Admiral.").to_owned(),
        };
        let advice = form.and_then(|form| form.advice());
        let in_words = |(habit, cost)| {
            let price = say!(
                "That would save you about {count} shot a game."
                    | "That would save you about {count} shots a game.",
                count = coaching::whole(cost)
            );
            [coaching::habit(habit), &price].join(" ")
        };
        Self {
            rank: form.map(|form| form.rank()),
            next_step,
            advice: advice.map(in_words),
            lesson: advice.and_then(|(habit, _)| Lesson::teaching(habit)),
        }
    }

    /// For the front page.
    pub fn card(&self) -> Option<Card> {
        Some(Card {
            title: coaching::rank(self.rank?).to_owned(),
            detail: say!("Rank").to_owned(),
            is_due: false,
        })
    }
}

/// The chart's scale runs from 0 to 100. The Cadet's aim is at this height…
const CADETS_HEIGHT: f64 = 10.0;
/// …and each level's is this much higher than the last.
const LEVEL_HEIGHT: f64 = 40.0;

pub fn height(standing: f64) -> u8 {
    (CADETS_HEIGHT + LEVEL_HEIGHT * standing)
        .round()
        .clamp(0.0, 100.0) as u8
}

/// The rank that games at this height would earn.
pub fn rank_at(height: u8) -> Rank {
    Rank::at((f64::from(height) - CADETS_HEIGHT) / LEVEL_HEIGHT)
}

/// The time and the height of each game without hints.
pub fn trend(entries: &[Entry<'_>]) -> Vec<(Timestamp, u8)> {
    let height = |rating: Rating| Some(height(RecentPlay::of(&[rating])?.standing()));
    let point = |entry: &Entry<'_>| Some((entry.time(), height(entry.unaided_rating()?)?));
    entries.iter().filter_map(point).collect()
}
