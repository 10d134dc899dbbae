//! What finished games leave behind. Every part has a bound on its size.

mod counted;
mod merge;
pub mod past_games;
pub mod personal_bests;
pub mod rank;
mod saved;
#[cfg(target_arch = "wasm32")]
pub mod screens;

use std::rc::Rc;

use serde::{Deserialize, Serialize};

pub use self::counted::*;
use crate::{
    engines::computer::{Habits, ObservedGame},
    rules::Side,
    shared::{
        game::{Game, GameId, Mode, Stamp},
        questions::Ratings,
        scores::{HighScore, ScoreTables, Tallies},
        storage::{keep_last, unless_wrong},
    },
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PastGame {
    pub game: Rc<Game>,
    /// They take a while to work out, so they are added later. Up to version 3 percentages were
    /// saved instead, and those games are priced again.
    #[serde(default, deserialize_with = "unless_wrong")]
    pub ratings: Option<Ratings>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Records {
    pub high_scores: ScoreTables,
    pub tallies: Tallies,
    pub habits: Rc<Habits>,
    history: Vec<PastGame>,
    counted: CountedGames,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum RecordsAction {
    EndCount(Mode),
    ForgetHabits,
    Rate(GameId, Ratings),
    DeletePastGames,
}

impl Records {
    pub const PAST_GAMES: usize = 50;

    pub fn reduce(&mut self, action: RecordsAction) {
        match action {
            RecordsAction::EndCount(mode) => self.tallies.end_count(mode),
            RecordsAction::ForgetHabits => self.habits = Rc::default(),
            RecordsAction::Rate(id, ratings) => {
                for past in self.history.iter_mut().filter(|it| it.game.id() == id) {
                    past.ratings = Some(ratings);
                }
            }
            RecordsAction::DeletePastGames => self.history.clear(),
        }
    }

    /// Oldest first.
    pub fn history(&self) -> &[PastGame] {
        &self.history
    }

    /// Oldest first.
    pub fn games(&self) -> impl DoubleEndedIterator<Item = &Rc<Game>> + Clone {
        self.history.iter().map(|past| &past.game)
    }

    pub fn counted(&self) -> &CountedGames {
        &self.counted
    }

    pub fn has_counted(&self, id: GameId) -> bool {
        self.counted.contains(id) || self.games().any(|game| game.id() == id)
    }

    /// Also true of a game that is older than any whose id is still kept.
    pub fn may_have_counted(&self, stamp: Stamp) -> bool {
        self.has_counted(stamp.id) || self.counted.may_have_dropped(stamp.date)
    }

    /// Counts a finished game, or as a loss one against the computer that was abandoned. Each id
    /// counts once.
    pub fn count(&mut self, game: &Rc<Game>) {
        if self.has_counted(game.id()) {
            return;
        }
        let counted = CountedGame::of(game);
        counted.result.iter().for_each(|it| self.tallies.count(it));
        self.counted.add(counted);
        if !game.log().is_over() {
            return;
        }
        self.keep(PastGame {
            game: game.clone(),
            ratings: None,
        });
        if let Some(&fleet) = game.players().level().and(game.fleet(Side::First)) {
            let shots = game.log().known_to(Side::First).cells();
            self.learn(ObservedGame::new(game.log().rules(), fleet, shots));
        }
        if let Some(entry) = HighScore::of(game) {
            self.high_scores.enter(entry);
        }
    }

    /// Damaged records may have a game's score or win, but have lost its id.
    pub fn presume_counted(&mut self, game: &Game) {
        self.counted.add(CountedGame::of(game));
    }

    /// A full list drops its oldest.
    fn keep(&mut self, past: PastGame) {
        self.history.push(past);
        keep_last(&mut self.history, Self::PAST_GAMES);
    }

    fn learn(&mut self, observed: ObservedGame) {
        Rc::make_mut(&mut self.habits).learn(observed);
    }
}
