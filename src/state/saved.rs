//! The part of the state that outlives the page, and what storage has to say about it.

use std::rc::Rc;

use super::{Daily, Game, LinkGames, Records, Settings, Setup, Standings};

/// Everything that is stored, and so everything in a backup.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Saved {
    pub home: Progress,
    pub settings: Settings,
    pub records: Rc<Records>,
    pub daily: Rc<Daily>,
    pub links: Rc<LinkGames>,
}

/// How far the game on one device or against the computer has come.
#[derive(Clone, Debug, PartialEq)]
pub enum Progress {
    Setup(Rc<Setup>),
    Game(Rc<Game>),
    /// The final count, after "Stop playing" on that game's end screen.
    Stopped {
        standings: Standings,
        game: Rc<Game>,
    },
}

impl Default for Progress {
    fn default() -> Self {
        Self::Setup(Rc::default())
    }
}

impl Progress {
    pub fn game(&self) -> Option<&Rc<Game>> {
        match self {
            Self::Setup(_) => None,
            Self::Game(game) | Self::Stopped { game, .. } => Some(game),
        }
    }

    /// Whether "New game" has something to abandon.
    pub fn is_under_way(&self) -> bool {
        match self {
            Self::Setup(setup) => setup.first.is_some(),
            Self::Game(game) => !game.battle().is_over(),
            Self::Stopped { .. } => false,
        }
    }

    /// The names on the form, or those that the next form would start with.
    pub(super) fn names(&self) -> [String; 2] {
        match self {
            Self::Setup(setup) => setup.names.clone(),
            Self::Game(game) | Self::Stopped { game, .. } => Setup::after(game).names,
        }
    }
}

/// The parts of [`Saved`], each of which is stored by itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Game,
    Settings,
    Records,
    Daily,
    Links,
}

/// Something about saving that the player should know.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notice {
    CannotSave,
    /// Some of it was damaged and set aside, and the rest is kept.
    Salvaged(Part),
    /// None of it could be read, and it was set aside.
    Unreadable(Part),
    /// It claims to be from a later release, and is left alone unless the player says otherwise.
    Newer(Part),
}

/// The outcome of a visit to storage. A part is present only if storage had something newer.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Stored {
    pub home: Option<Progress>,
    pub settings: Option<Settings>,
    pub records: Option<Rc<Records>>,
    pub daily: Option<Rc<Daily>>,
    pub links: Option<Rc<LinkGames>>,
    /// How many of the unsaved changes are dealt with.
    pub settled: usize,
    /// Notices that have just become true.
    pub raised: Vec<Notice>,
    /// Notices that are true no longer.
    pub withdrawn: Vec<Notice>,
}
