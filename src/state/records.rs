//! What finished games leave behind. Every part has a bound on its size.

use std::rc::Rc;

use super::{Game, GameId, HighScore, HighScores, Mode, Players, Scoreboard, Standings};
use crate::{
    ai::{Habits, Lesson, Level},
    rules::Side,
};

/// A change to the records, kept as a value so that it can be made to a fresher copy too.
#[derive(Clone, Debug, PartialEq)]
pub enum Change {
    Finish(Rc<Game>),
    /// A game against the computer was abandoned after its first shot.
    Forfeit(GameId, Level),
    EndCount(Mode),
    /// A count that was ended is taken up again.
    ResumeCount(Standings),
    ForgetHabits,
    Rate(GameId, [u8; 2]),
    DeletePastGames,
    /// Everything is replaced by a backup's records.
    Restore(Rc<Records>),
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
        self.counted.contains(&game)
    }

    pub(super) fn remembers_every_id(&self) -> bool {
        self.counted.len() < Self::COUNTED_IDS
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
                if let Some(winner) = game.battle().winner()
                    && self.mark_counted(game.id())
                {
                    self.count(game, winner);
                }
            }
            Change::Forfeit(game, level) => {
                if self.mark_counted(game) {
                    self.scoreboard.count_against(level, false);
                }
            }
            Change::EndCount(mode) => self.scoreboard.end_count(mode),
            Change::ResumeCount(ref standings) => self.scoreboard.add(standings),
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
            Change::Restore(ref records) => self.clone_from(records),
        }
    }

    fn count(&mut self, game: &Rc<Game>, winner: Side) {
        self.keep(PastGame {
            game: game.clone(),
            accuracy: None,
        });
        let battle = game.battle();
        match game.players() {
            Players::Two { names, .. } => self.scoreboard.count_between(names, winner),
            Players::Computer { level, .. } => {
                self.scoreboard.count_against(*level, winner == Side::First);
                let shots = battle.known_to(Side::First).shots();
                self.learn(Lesson {
                    fleet: *battle.fleet(Side::First),
                    shots: shots.iter().map(|&(cell, _)| cell).collect(),
                    touching: battle.options().touching,
                });
            }
            // A link can be forged, so nothing from one is scored or learned.
            Players::Daily(_) | Players::Guest { .. } | Players::Host { .. } => return,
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
