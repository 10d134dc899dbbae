//! Where the player is. Each tab has its own place, which the browser's history keeps.

use serde::{Deserialize, Serialize};

use super::{Game, GameId};
use crate::rules::{Day, Side};

/// Which of the stored games is on show. Visiting one leaves the others as they are.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Venue {
    /// The form, or the game on one device or against the computer.
    #[default]
    Home,
    Daily(Day),
    /// A game by link, under its key.
    Friend(GameId),
    /// Someone's finished game, which is not stored.
    Spectating,
}

/// A dialog over the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Panel {
    HowToPlay,
    HighScores,
    PastGames,
    Settings,
    NewGame,
    Friends,
    Share,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reviewing {
    pub game: GameId,
    pub side: Side,
    /// 0 is the summary, then comes a page for each shot, and then the final board.
    pub page: usize,
}

impl Reviewing {
    /// At the summary of a side's shots.
    pub fn start(game: &Game, side: Side) -> Self {
        let (game, page) = (game.id(), 0);
        Self { game, side, page }
    }
}

/// Up to three layers over the home screen, which Back takes off one at a time.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Place {
    pub venue: Venue,
    pub review: Option<Reviewing>,
    pub panel: Option<Panel>,
}

impl Place {
    pub fn at(venue: Venue) -> Self {
        Self {
            venue,
            ..Self::default()
        }
    }

    /// Where Back leads. `None` from the home screen.
    pub fn back(self) -> Option<Self> {
        match self {
            Self { panel: Some(_), .. } => Some(Self {
                panel: None,
                ..self
            }),
            Self {
                review: Some(_), ..
            } => Some(Self::at(self.venue)),
            Self { venue, .. } => (venue != Venue::Home).then(Self::default),
        }
    }

    /// Every place from the home screen up to this one.
    pub fn trail(self) -> Vec<Self> {
        let mut trail: Vec<Self> = std::iter::successors(Some(self), |it| it.back()).collect();
        trail.reverse();
        trail
    }
}
