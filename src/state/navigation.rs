//! Where the player is. Each tab has its own route, which the browser's history keeps.

use super::{Game, GameId};
use crate::{calendar::Day, engines::live::Code, rules::Side};

/// Which game, form or link is on show. Visiting one leaves the others as they are.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Section {
    /// The form, or the game on one device or against the computer.
    #[default]
    Home,
    Daily(Day),
    /// A game by link, under its key.
    LinkGame(GameId),
    /// A live game, or its invitation.
    Live(Code),
    /// The form for an invitation, while a game or a typed fleet is kept at home.
    Inviting,
    /// Someone's finished game, or a question about a link. Neither is stored.
    Spectating,
}

/// A dialog over the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
    /// Whether it was opened from Past games, to which closing it returns.
    pub from_list: bool,
}

impl Reviewing {
    /// At the summary of a side's shots.
    pub fn start(game: &Game, side: Side) -> Self {
        let (game, page) = (game.id(), 0);
        Self {
            game,
            side,
            page,
            from_list: false,
        }
    }
}

/// A position to try. Each is counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Practice {
    /// One of the mistakes of the side under review.
    Mistake(usize),
    /// One of the positions of all the lessons.
    Lesson(usize),
}

/// Up to four layers over the home screen, which Back takes off one at a time.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Route {
    pub section: Section,
    pub review: Option<Reviewing>,
    pub practice: Option<Practice>,
    pub panel: Option<Panel>,
}

impl Route {
    pub fn at(section: Section) -> Self {
        Self {
            section,
            ..Self::default()
        }
    }

    /// Whether a review or a position to try is on the screen, in place of the section's game.
    pub fn hides_the_game(self) -> bool {
        self.review.is_some() || self.practice.is_some()
    }

    /// Where Back leads. `None` from the home screen.
    pub fn back(self) -> Option<Self> {
        match self {
            Self { panel: Some(_), .. } => Some(Self {
                panel: None,
                ..self
            }),
            Self {
                practice: Some(_), ..
            } => Some(Self {
                practice: None,
                ..self
            }),
            Self {
                review: Some(review),
                ..
            } => Some(Self {
                panel: review.from_list.then_some(Panel::PastGames),
                ..Self::at(self.section)
            }),
            Self { section, .. } => (section != Section::Home).then(Self::default),
        }
    }

    /// With this review open, or with the one that is open closed.
    pub fn with_review(self, review: Option<Reviewing>) -> Self {
        let review_alone = Self {
            review: review.or(self.review),
            ..Self::at(self.section)
        };
        let Some(mut review) = review else {
            return review_alone
                .review
                .and(review_alone.back())
                .unwrap_or(review_alone);
        };
        review.from_list |= self.panel == Some(Panel::PastGames);
        Self {
            review: Some(review),
            ..review_alone
        }
    }

    /// Every route from the home screen up to this one.
    pub fn trail(self) -> Vec<Self> {
        let mut trail: Vec<Self> = std::iter::successors(Some(self), |it| it.back()).collect();
        trail.reverse();
        trail
    }
}
