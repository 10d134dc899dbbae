//! Grades for the shots of a finished game, and what they add up to.

use std::ops::Range;

use super::{Odds, position::Position};
use crate::{
    ai::{self, Habits},
    rules::{Announcement, Cell, Knowledge},
};

/// A shot with this share of the best odds is as good as the best: the odds are no finer.
const BEST: f64 = 0.99;
/// A shot with this share of the best odds is no mistake.
const CLOSE: f64 = 0.8;

/// Worst first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Grade {
    /// No ship could lie there.
    Impossible,
    /// A ship was wounded, and the shot could not have hit it.
    WalkedAway,
    /// Likely enough alone, but the salvo's earlier shots were already after the same ship.
    Crowded,
    Weak,
    /// Less likely, but the Admiral's own choice, for what it does for later shots.
    Planned,
    /// Close to the best odds.
    Close,
    Best,
}

impl Grade {
    pub fn is_mistake(self) -> bool {
        matches!(
            self,
            Self::Impossible | Self::WalkedAway | Self::Crowded | Self::Weak
        )
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct ShotReview {
    /// The odds before the shot.
    pub odds: Odds,
    pub shot: Cell,
    pub announcement: Announcement,
    /// The likeliest cell: the shot itself, if that is graded [`Grade::Best`].
    pub best: Cell,
    pub grade: Grade,
}

/// Judges the shot at `index` in `known` by what was known before its `volley`, the range of
/// shots fired with it. `None` past the last shot.
pub fn review_shot(known: &Knowledge, index: usize, volley: Range<usize>) -> Option<ShotReview> {
    let &(shot, announcement) = known.shots().get(index)?;
    let before = known.after(volley.start);
    let marked = known.shots().get(volley.start..index)?.iter();
    let position = Position::of(&before, marked.map(|&(cell, _)| cell).collect())?;
    let grade = judge(shot, &position, &before);
    Some(ShotReview {
        odds: position.odds,
        shot,
        announcement,
        best: match grade {
            Grade::Best => shot,
            _ => position.best,
        },
        grade,
    })
}

fn judge(shot: Cell, position: &Position, before: &Knowledge) -> Grade {
    let share = position.odds.at(shot) / position.odds.at(position.best);
    if share >= BEST {
        Grade::Best
    } else if share == 0.0 {
        Grade::Impossible
    } else if share >= CLOSE {
        Grade::Close
    } else if ai::admirals_choices(before, &Habits::default()).contains(shot) {
        Grade::Planned
    } else if position.wounded.is_some() && !position.pursues(shot) {
        Grade::WalkedAway
    } else {
        Grade::Weak
    }
}

/// The mean of each shot's odds as a share of the best on offer, from 0 to 1. `None` for no shots.
pub fn accuracy(reviews: &[ShotReview]) -> Option<f64> {
    let share = |review: &ShotReview| review.odds.at(review.shot) / review.odds.at(review.best);
    let total: f64 = reviews.iter().map(share).sum();
    (!reviews.is_empty()).then(|| total / reviews.len() as f64)
}

/// Hits less the sum of the odds fired at: above 0 for a player who hit more than was due.
pub fn luck(reviews: &[ShotReview]) -> f64 {
    let surprise =
        |review: &ShotReview| f64::from(review.announcement.is_hit()) - review.odds.at(review.shot);
    reviews.iter().map(surprise).sum()
}
