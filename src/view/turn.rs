//! A moment of the battle: whose view it is, what has happened and what to do now.

use std::rc::Rc;

use super::words;
use crate::{
    rules::{Cell, Shot, ShotError, Side},
    state::{Game, Mode, Phase},
};

#[derive(Clone, Copy, Debug, PartialEq)]
enum Step {
    Aiming { repeated: Option<Cell> },
    Reporting,
    Waiting,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Turn {
    game: Rc<Game>,
    step: Step,
}

impl Turn {
    /// `None` unless the phase shows the battle.
    pub fn of(phase: &Phase) -> Option<Self> {
        let (game, step) = match phase.clone() {
            Phase::Aiming { game, repeated } => (game, Step::Aiming { repeated }),
            Phase::Reporting(game) => (game, Step::Reporting),
            Phase::Replying(game) => (game, Step::Waiting),
            _ => return None,
        };
        Some(Self { game, step })
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Who is looking at the screen. After their shot, the turn has already passed on.
    pub fn viewer(&self) -> Side {
        match self.step {
            Step::Aiming { .. } => self.game.battle.turn(),
            Step::Reporting | Step::Waiting => self.game.battle.turn().other(),
        }
    }

    /// Whether the computer is replying.
    pub fn is_waiting(&self) -> bool {
        self.step == Step::Waiting
    }

    /// The shot for the pop-up.
    pub fn shot_to_report(&self) -> Option<Shot> {
        self.game
            .battle
            .last_shot()
            .filter(|_| self.step == Step::Reporting)
    }

    pub fn headline(&self) -> String {
        let players = &self.game.players;
        match (self.game.mode(), self.last_shot_by(Side::First)) {
            (Mode::TwoPlayers, _) => format!("{}'s turn", words::subject(players, self.viewer())),
            (Mode::Computer, Some(shot)) => format!(
                "{} at {}",
                words::report_as("You", players, shot),
                shot.cell
            ),
            (Mode::Computer, None) => format!("You face the {}", players.second.title()),
        }
    }

    /// What the opponent did, and what to do now.
    pub fn prompt(&self) -> String {
        let players = &self.game.players;
        match (self.step, self.last_shot_by(self.viewer().other())) {
            (Step::Waiting, _) => format!("The {} is taking aim…", players.second.title()),
            (Step::Reporting, _) => "Press OK, then pass the device.".to_owned(),
            (Step::Aiming { .. }, None) => {
                "Your turn. Pick a cell in Enemy waters to fire at.".to_owned()
            }
            (Step::Aiming { .. }, Some(shot)) => {
                format!("{}. Your turn.", words::report_with_cell(players, shot))
            }
        }
    }

    /// Why the last click was not a shot.
    pub fn refusal(&self) -> Option<String> {
        let Step::Aiming { repeated } = self.step else {
            return None;
        };
        Some(format!(
            "{} Pick another cell.",
            ShotError::AlreadyTried(repeated?)
        ))
    }

    fn last_shot_by(&self, side: Side) -> Option<Shot> {
        self.game
            .battle
            .log()
            .iter()
            .copied()
            .rfind(|shot| shot.by == side)
    }
}
