//! Grades for the shots of a finished game, and what they add up to.

use super::{Odds, position::Position};
use crate::{
    ai::{self, Habits},
    rules::{Cell, Knowledge},
};

/// A shot with this share of the best odds is as good as the best: the odds are no finer.
const BEST: f64 = 0.99;
/// A shot with this share of the best odds is sound.
const SOUND: f64 = 0.8;

/// Worst first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Grade {
    /// No ship could lie there.
    Impossible,
    /// A ship was wounded, and the shot could not have hit it.
    WalkedAway,
    Weak,
    /// Close to the best odds, or the Admiral's own choice.
    Sound,
    Best,
}

impl Grade {
    pub fn is_mistake(self) -> bool {
        matches!(self, Self::Impossible | Self::WalkedAway | Self::Weak)
    }

    pub fn label(self) -> &'static str {
        match self {
            Self::Impossible => "No ship could fit",
            Self::WalkedAway => "Walked away",
            Self::Weak => "Weak",
            Self::Sound => "Sound",
            Self::Best => "Best",
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct ShotReview {
    /// The odds before the shot.
    pub odds: Odds,
    pub shot: Cell,
    pub hit: bool,
    /// The likeliest cell: the shot itself, if that is graded [`Grade::Best`].
    pub best: Cell,
    pub grade: Grade,
    /// One or two plain sentences that suit either side.
    pub reason: String,
}

/// Judges the shot at `index` in `known` by what was known before it. `None` past the last shot.
pub fn review_shot(known: &Knowledge, index: usize) -> Option<ShotReview> {
    let &(shot, announcement) = known.shots().get(index)?;
    let before = known.after(index);
    let position = Position::of(&before)?;
    let (grade, reason) = judge(shot, &position, &before);
    Some(ShotReview {
        odds: position.odds,
        shot,
        hit: announcement.is_hit(),
        best: match grade {
            Grade::Best => shot,
            _ => position.best,
        },
        grade,
        reason,
    })
}

fn judge(shot: Cell, position: &Position, before: &Knowledge) -> (Grade, String) {
    let best = position.best;
    let share = position.odds.at(shot) / position.odds.at(best);
    let (chance, best_chance) = (position.chance(shot), position.chance(best));
    if share >= BEST {
        let reason = format!("The chance at {shot} was {chance}, as good as any on the grid.");
        return (Grade::Best, reason);
    }
    if share == 0.0 {
        let reason =
            format!("No ship could lie on {shot}. The chance at {best} was {best_chance}.");
        return (Grade::Impossible, reason);
    }
    let (grade, verdict) = if share >= SOUND {
        (Grade::Sound, "Close to the best.")
    } else if ai::admirals_choices(before, &Habits::default()).contains(shot) {
        (
            Grade::Sound,
            "The Admiral would fire there too, with an eye on later shots.",
        )
    } else if position.wounded.is_some() && !position.pursues(shot) {
        (Grade::WalkedAway, "A wounded ship was left afloat.")
    } else {
        (Grade::Weak, "A much likelier cell was open.")
    };
    let odds = format!("The chance at {shot} was {chance}, against {best_chance} at {best}.");
    (grade, format!("{verdict} {odds}"))
}

/// The mean of each shot's odds as a share of the best on offer, from 0 to 1. `None` for no shots.
pub fn accuracy(reviews: &[ShotReview]) -> Option<f64> {
    let share = |review: &ShotReview| review.odds.at(review.shot) / review.odds.at(review.best);
    let total: f64 = reviews.iter().map(share).sum();
    (!reviews.is_empty()).then(|| total / reviews.len() as f64)
}

/// Hits less the sum of the odds fired at: above 0 for a player who hit more than was due.
pub fn luck(reviews: &[ShotReview]) -> f64 {
    let surprise = |review: &ShotReview| f64::from(review.hit) - review.odds.at(review.shot);
    reviews.iter().map(surprise).sum()
}
