//! Where in a review or a lesson the player is.

use serde::{Deserialize, Serialize};

use crate::{rules::Side, shared::game::GameId};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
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
    pub fn start(game: GameId, side: Side) -> Self {
        Self {
            game,
            side,
            page: 0,
            from_list: false,
        }
    }
}

/// A position to try. Each is counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Practice {
    /// One of the mistakes of the side under review.
    Mistake(usize),
    /// One of the positions of all the lessons.
    Lesson(usize),
}

/// `None` closes the review, or the position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReviewAction {
    Review(Option<Reviewing>),
    Practise(Option<Practice>),
}
