//! Which step of a game is on show.

use std::rc::Rc;

use super::{Game, Mode, Settings, Setup, Standings};
use crate::rules::{Cell, Side};

#[derive(Clone, Debug, PartialEq)]
pub enum Phase {
    /// The placement form.
    Placing(Setup),
    /// The form is hidden until its player asks for it.
    Covered(Setup),
    /// The turn curtain, between two players.
    Curtain(Rc<Game>),
    /// A person is choosing a cell.
    Aiming {
        game: Rc<Game>,
        /// A cell that they have just tried for a second time.
        repeated: Option<Cell>,
    },
    /// The pop-up after a shot, between two players.
    Reporting(Rc<Game>),
    /// The computer is choosing a cell.
    Replying(Rc<Game>),
    /// The end screen.
    Over(Rc<Game>),
    /// The final count, after "Stop playing".
    Stopped { standings: Standings, next: Setup },
}

/// The part of a phase that outlives the page. The rest follows from it: see `Phase::resume`.
#[derive(Clone, Debug, PartialEq)]
pub enum Progress {
    Setup(Box<Setup>),
    Game(Rc<Game>),
}

impl Default for Phase {
    fn default() -> Self {
        Self::Placing(Setup::default())
    }
}

impl Phase {
    /// Where to carry on when nobody knows who is looking: with no secret on show.
    pub(super) fn resume(progress: Progress, settings: Settings) -> Self {
        match progress {
            Progress::Setup(setup) if setup.is_private(settings) => Self::Covered(*setup),
            Progress::Setup(setup) => Self::Placing(*setup),
            Progress::Game(game) => Self::next_turn(game),
        }
    }

    /// The start of the next turn, or the end of the game.
    pub(super) fn next_turn(game: Rc<Game>) -> Self {
        match (game.battle.winner(), game.mode(), game.battle.turn()) {
            (Some(_), ..) => Self::Over(game),
            (None, Mode::TwoPlayers, _) => Self::Curtain(game),
            (None, Mode::Computer, Side::First) => Self::aiming(game),
            (None, Mode::Computer, Side::Second) => Self::Replying(game),
        }
    }

    pub(super) fn aiming(game: Rc<Game>) -> Self {
        let repeated = None;
        Self::Aiming { game, repeated }
    }

    fn subject(&self) -> Subject<'_> {
        match self {
            Self::Placing(setup) | Self::Covered(setup) | Self::Stopped { next: setup, .. } => {
                Subject::Setup(setup)
            }
            Self::Curtain(game)
            | Self::Aiming { game, .. }
            | Self::Reporting(game)
            | Self::Replying(game)
            | Self::Over(game) => Subject::Game(game),
        }
    }

    pub fn progress(&self) -> Progress {
        match self.subject() {
            Subject::Setup(setup) => Progress::Setup(Box::new(Setup {
                refusal: None,
                ..setup.clone()
            })),
            Subject::Game(game) => Progress::Game(game.clone()),
        }
    }

    pub fn game(&self) -> Option<Rc<Game>> {
        match self.subject() {
            Subject::Setup(_) => None,
            Subject::Game(game) => Some(game.clone()),
        }
    }

    /// Whether "New game" has something to abandon.
    pub fn is_under_way(&self) -> bool {
        match self.subject() {
            Subject::Setup(setup) => setup.first.is_some(),
            Subject::Game(game) => game.battle.winner().is_none(),
        }
    }
}

/// What a phase is about.
enum Subject<'a> {
    Setup(&'a Setup),
    Game(&'a Rc<Game>),
}
