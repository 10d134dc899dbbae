//! Which games have been counted, and as what. By this no game counts twice, and two copies of the
//! records add up to the games that either has seen.

use serde::{Deserialize, Serialize};

use crate::shared::{
    game::{Game, GameId, Timestamp},
    scores::GameResult,
    storage::{is_default, keep_last},
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CountedGame {
    pub id: GameId,
    /// When it began. Up to version 3 only the id was kept.
    pub date: Timestamp,
    /// `None` for a game in no count: what comes from another device can be forged.
    #[serde(skip_serializing_if = "is_default")]
    pub result: Option<GameResult>,
}

impl CountedGame {
    pub fn of(game: &Game) -> Self {
        Self {
            id: game.id(),
            date: game.stamp().date,
            result: GameResult::of(game),
        }
    }
}

/// The latest, oldest first.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct CountedGames(Vec<CountedGame>);

impl CountedGames {
    const LIMIT: usize = 100;

    pub fn all(&self) -> &[CountedGame] {
        &self.0
    }

    pub fn contains(&self, id: GameId) -> bool {
        self.0.iter().any(|it| it.id == id)
    }

    /// Whether it lists every game that was ever counted.
    pub fn is_complete(&self) -> bool {
        self.0.len() < Self::LIMIT
    }

    /// An id with no date, from version 3, could be later than any game.
    pub fn may_have_dropped(&self, date: Timestamp) -> bool {
        let is_no_later = |oldest: &CountedGame| date <= oldest.date || is_default(&oldest.date);
        !self.is_complete() && self.0.first().is_some_and(is_no_later)
    }

    pub fn add(&mut self, game: CountedGame) {
        if self.contains(game.id) {
            return;
        }
        let place = self.0.partition_point(|it| it.date <= game.date);
        self.0.insert(place, game);
        keep_last(&mut self.0, Self::LIMIT);
    }
}
