//! The part of the state that outlives the page, and what storage has to say about it.

use std::rc::Rc;

use super::{Author, Daily, Game, LinkGames, LiveGames, Records, Settings, Setup, Standings};
use crate::rules::BySide;

/// Everything that is stored.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Saved {
    pub home: Home,
    pub settings: Settings,
    pub records: Rc<Records>,
    pub daily: Rc<Daily>,
    pub links: Rc<LinkGames>,
    /// No backup has them: going on from an old copy would look like cheating.
    pub live: Rc<LiveGames>,
}

/// How far the game on one device or against the computer has come.
#[derive(Clone, Debug, PartialEq)]
pub enum Home {
    Setup(Rc<Setup>),
    Game(Rc<Game>),
    /// The final count, after "Stop playing" on that game's end screen.
    FinalCount {
        standings: Standings,
        game: Rc<Game>,
    },
}

impl Default for Home {
    fn default() -> Self {
        Self::Setup(Rc::default())
    }
}

impl Home {
    pub fn game(&self) -> Option<&Rc<Game>> {
        match self {
            Self::Setup(_) => None,
            Self::Game(game) | Self::FinalCount { game, .. } => Some(game),
        }
    }

    /// Whether "New game" has something to abandon.
    pub fn is_under_way(&self) -> bool {
        match self {
            Self::Setup(setup) => setup.first.is_some(),
            Self::Game(game) => !game.log().is_over(),
            Self::FinalCount { .. } => false,
        }
    }

    pub(super) fn has_a_typed_fleet(&self) -> bool {
        matches!(self, Self::Setup(setup) if setup.placement.author == Author::Player && !setup.placement.text.is_empty())
    }

    /// The names on the form, or those that the next form would start with.
    pub(super) fn names(&self) -> BySide<String> {
        match self {
            Self::Setup(setup) => setup.names.clone(),
            Self::Game(game) | Self::FinalCount { game, .. } => Setup::after(game).names,
        }
    }
}

/// The parts of [`Saved`], each of which is stored by itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DocumentKind {
    Home,
    Settings,
    Records,
    Daily,
    Links,
    Live,
}

/// Something about saving that the player should know.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notice {
    CannotSave,
    /// Some of it was damaged and set aside, and the rest is kept.
    Salvaged(DocumentKind),
    /// None of it could be read, and it was set aside.
    Unreadable(DocumentKind),
    /// It claims to be from a later release, and is left alone unless the player says otherwise.
    Newer(DocumentKind),
}

/// The outcome of a visit to storage.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct SyncReport {
    /// What the tab should have instead, if storage had something new.
    pub saved: Option<Saved>,
    /// Notices that have just become true.
    pub raised: Vec<Notice>,
    /// Notices that are true no longer.
    pub withdrawn: Vec<Notice>,
}
