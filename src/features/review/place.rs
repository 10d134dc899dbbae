//! Where in a review or a lesson the player is.

use serde::{Deserialize, Serialize};

use super::FirstTries;
use crate::{engines::coach::Lesson, rules::Side, shared::game::GameId};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reviewing {
    pub game: GameId,
    pub side: Side,
    /// 0 is the summary, then comes a page for each shot or salvo, and then the final board.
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

/// A set of positions to try.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Course {
    Lesson(Lesson),
    /// A side's mistakes in a game.
    Mistakes(GameId, Side),
}

/// How far the player has come in a course. After its last position comes the tally.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Practice {
    pub course: Course,
    /// The positions that are done, and how many of them were right at the first try.
    pub done: FirstTries,
}

impl Practice {
    pub fn start(course: Course) -> Self {
        let done = FirstTries::default();
        Self { course, done }
    }
}

/// `None` closes the review, or the course.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReviewAction {
    Review(Option<Reviewing>),
    Practise(Option<Practice>),
    /// Goes on to the tally of a course, which is remembered.
    Finish(Practice),
}
