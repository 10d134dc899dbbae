//! What finished games leave behind. Every part has a bound on its size.

use std::rc::Rc;

use super::{Game, GameId, HighScore, HighScores, Mode, Scoreboard};
use crate::{
    ai::{Habits, Lesson},
    rules::{Side, Touching},
};

/// A change to the records, kept as a value so that it can be made to a fresher copy too.
#[derive(Clone, Debug, PartialEq)]
pub enum Change {
    Finish(Rc<Game>),
    /// A game against the computer was abandoned after its first shot.
    Forfeit(GameId),
    ResetScoreboard(Mode),
    ForgetHabits,
    Rate(GameId, [u8; 2]),
    DeletePastGames,
}

#[derive(Clone, Debug, PartialEq)]
pub struct PastGame {
    pub game: Rc<Game>,
    /// Each side's, in percent. It takes a whole review to work out, so it is added later.
    pub accuracy: Option<[u8; 2]>,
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
    /// Only the current game can be offered twice, so the latest ids are enough.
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
        self.counted.contains(&game)
    }

    /// Whether this is the first time for that game.
    pub fn mark_counted(&mut self, game: GameId) -> bool {
        let first_time = !self.has_counted(game);
        if first_time {
            push_bounded(&mut self.counted, game, Self::COUNTED_IDS);
        }
        first_time
    }

    pub fn keep(&mut self, past: PastGame) {
        push_bounded(&mut self.history, past, Self::PAST_GAMES);
    }

    pub fn learn(&mut self, lesson: Lesson) {
        Rc::make_mut(&mut self.habits).learn(lesson);
    }

    pub fn apply(&mut self, change: &Change) {
        match *change {
            Change::Finish(ref game) => {
                if let Some(winner) = game.battle.winner()
                    && self.mark_counted(game.id())
                {
                    self.count(game, winner);
                }
            }
            Change::Forfeit(game) => {
                if self.mark_counted(game) {
                    self.scoreboard.count_against_computer(false);
                }
            }
            Change::ResetScoreboard(mode) => self.scoreboard.reset(mode),
            Change::ForgetHabits => self.habits = Rc::default(),
            Change::Rate(game, accuracy) => {
                for past in self
                    .history
                    .iter_mut()
                    .filter(|past| past.game.id() == game)
                {
                    past.accuracy = Some(accuracy.map(|percent| percent.min(100)));
                }
            }
            Change::DeletePastGames => self.history.clear(),
        }
    }

    fn count(&mut self, game: &Rc<Game>, winner: Side) {
        self.scoreboard.count(&game.players, winner);
        if let Some(entry) = HighScore::of(game) {
            self.high_scores.enter(entry);
        }
        if game.mode() == Mode::Computer {
            let shots = game.battle.known_to(Side::First).shots();
            self.learn(Lesson {
                touching: Touching::Allowed,
                fleet: *game.battle.fleet(Side::First),
                shots: shots.iter().map(|&(cell, _)| cell).collect(),
            });
        }
        self.keep(PastGame {
            game: game.clone(),
            accuracy: None,
        });
    }
}

fn push_bounded<T>(list: &mut Vec<T>, item: T, bound: usize) {
    list.push(item);
    if list.len() > bound {
        list.remove(0);
    }
}
