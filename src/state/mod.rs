//! Everything the page knows, and the pure reducer that changes it.

mod action;
mod game;
mod high_scores;
mod phase;
mod records;
mod reducer;
mod scoreboard;
mod settings;
mod setup;

use std::rc::Rc;

pub use action::{Action, Notice, Stored};
pub use game::{Game, GameId, Player, Players, Stamp, Timestamp};
pub use high_scores::{HighScore, HighScores};
pub use phase::{Phase, Progress};
pub use records::{Change, PastGame, Records};
pub use scoreboard::{Scoreboard, Standings, Tally};
pub use settings::{Choice, Mode, Settings, Theme};
pub use setup::{FirstPlayer, Refusal, Setup};

/// Only [`State::reduce`] makes one state from another.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct State {
    phase: Phase,
    settings: Settings,
    records: Rc<Records>,
    /// Changes that `records` has and storage has not. They are saved by applying them to a
    /// fresh copy, so that two tabs never lose each other's.
    unsaved: Vec<Change>,
    notices: Vec<Notice>,
    /// Counts writes by other tabs. Each is a new state, which has storage read again.
    outside_writes: u32,
}

impl State {
    pub fn phase(&self) -> &Phase {
        &self.phase
    }

    pub fn settings(&self) -> Settings {
        self.settings
    }

    pub fn records(&self) -> &Rc<Records> {
        &self.records
    }

    pub fn unsaved(&self) -> &[Change] {
        &self.unsaved
    }

    pub fn notices(&self) -> &[Notice] {
        &self.notices
    }
}
