//! What finished games leave behind. Every part has a bound on its size.

mod high_scores;
mod scoreboard;

pub use high_scores::{HighScore, HighScores, Table};
pub use scoreboard::{Scoreboard, Standings, Tally};

use std::rc::Rc;

use crate::{
    engines::computer::{Habits, Level, ObservedGame},
    rules::{BySide, Side},
    state::{Game, GameId, Players},
};

#[derive(Clone, Debug, PartialEq)]
pub struct PastGame {
    pub game: Rc<Game>,
    /// Each side's, in percent. It takes a whole review to work out, so it is added later.
    pub skill: Option<BySide<u8>>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Records {
    pub high_scores: HighScores,
    pub scoreboard: Scoreboard,
    pub habits: Rc<Habits>,
    history: Vec<PastGame>,
    counted: Vec<GameId>,
}

impl Records {
    pub const PAST_GAMES: usize = 50;
    /// Only a game that is still kept elsewhere can be offered twice, so the latest are enough.
    const COUNTED_IDS: usize = 100;

    /// Oldest first.
    pub fn history(&self) -> &[PastGame] {
        &self.history
    }

    /// The latest games to have been counted, oldest first.
    pub fn counted(&self) -> &[GameId] {
        &self.counted
    }

    pub fn has_counted(&self, game: GameId) -> bool {
        self.counted.contains(&game) || self.history.iter().any(|past| past.game.id() == game)
    }

    pub(crate) fn remembers_every_id(&self) -> bool {
        self.counted.len() < Self::COUNTED_IDS
    }

    /// Whether this is the first time for that game.
    pub fn mark_counted(&mut self, game: GameId) -> bool {
        let first_time = !self.counted.contains(&game);
        if first_time {
            push_bounded(&mut self.counted, game, Self::COUNTED_IDS);
        }
        first_time
    }

    pub fn keep(&mut self, past: PastGame) {
        push_bounded(&mut self.history, past, Self::PAST_GAMES);
    }

    pub fn learn(&mut self, observed: ObservedGame) {
        Rc::make_mut(&mut self.habits).learn(observed);
    }

    pub(crate) fn delete_past_games(&mut self) {
        self.history.clear();
    }

    pub(crate) fn rate(&mut self, game: GameId, skill: BySide<u8>) {
        for past in self
            .history
            .iter_mut()
            .filter(|past| past.game.id() == game)
        {
            past.skill = Some(skill.map(|percent| percent.min(100)));
        }
    }

    /// Counts a loss for a game against the computer that was abandoned after its first shot.
    pub(crate) fn forfeit(&mut self, game: GameId, level: Level) {
        if self.mark_counted(game) {
            self.scoreboard.count_against(level, false);
        }
    }

    /// Counts a finished game, once for each id.
    pub fn count(&mut self, game: &Rc<Game>) {
        let Some(winner) = game.log().winner().filter(|_| self.mark_counted(game.id())) else {
            return;
        };
        self.keep(PastGame {
            game: game.clone(),
            skill: None,
        });
        let log = game.log();
        match game.players() {
            Players::Two { names, .. } => self.scoreboard.count_between(names, winner),
            Players::Computer { level, .. } => {
                self.scoreboard.count_against(*level, winner == Side::First);
                if let Some(&fleet) = game.fleet(Side::First) {
                    self.learn(ObservedGame {
                        fleet,
                        shots: log.known_to(Side::First).cells(),
                        touching: log.rules().touching,
                    });
                }
            }
            // What comes from another device can be forged, and the daily has its own results.
            Players::Daily(_)
            | Players::Guest { .. }
            | Players::Host { .. }
            | Players::Live { .. } => return,
        }
        if let Some(entry) = HighScore::of(game) {
            self.high_scores.enter(entry);
        }
    }
}

fn push_bounded<T>(list: &mut Vec<T>, item: T, bound: usize) {
    list.push(item);
    if list.len() > bound {
        list.remove(0);
    }
}
