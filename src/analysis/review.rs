//! Grades for the shots of a finished game, and what they add up to.

use std::ops::Range;

use super::{
    Odds,
    position::{Position, Worth},
};
use crate::{
    ai::{self, Habits},
    rules::{Announcement, Cell, CellSet, Knowledge, Volley},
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
    /// A ship was wounded, and no shot of the turn could have hit it.
    WalkedAway,
    /// Likely enough alone, but better shots of the salvo were after the same ship.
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
    /// The cell worth most: the shot itself, if that is graded [`Grade::Best`].
    pub best: Cell,
    /// What the shot was worth beside that cell, from 0 to 1.
    pub share: f64,
    pub grade: Grade,
}

/// Judges the shot at `index` in `known` by what was known before its `volley`, the range of
/// shots fired with it. `None` past the last shot.
pub fn review_shot(known: &Knowledge, index: usize, volley: Range<usize>) -> Option<ShotReview> {
    let &(shot, announcement) = known.shots().get(index)?;
    let before = known.after(volley.start);
    let position = Position::of(&before)?;
    let fired = known.shots().iter().take(volley.end).skip(volley.start);
    let fired = fired.map(|&(cell, _)| cell);
    let salvo: CellSet = fired.clone().collect();

    let worth = worth_after_better_shots(&position, salvo, shot)?;
    let best = worth.best_of(CellSet::ALL)?;
    let odds = position.odds.at(shot);
    let share = worth.at(shot) / worth.at(best);
    let grade = if odds == 0.0 {
        // A salvo must be fired whole, even when no cell with a chance is left.
        if worth.at(best) > 0.0 {
            Grade::Impossible
        } else {
            Grade::Best
        }
    } else if share >= BEST {
        Grade::Best
    } else if share >= CLOSE {
        Grade::Close
    } else if admiral_agrees(&before, fired, shot) {
        Grade::Planned
    } else if odds >= CLOSE * worth.at(best) {
        Grade::Crowded
    } else if position.wounded.is_some() && !position.pursued_by(salvo) {
        Grade::WalkedAway
    } else {
        Grade::Weak
    };
    let (best, share) = match grade {
        Grade::Best => (shot, 1.0),
        _ => (best, share),
    };
    Some(ShotReview {
        odds: position.odds,
        shot,
        announcement,
        best,
        share,
        grade,
    })
}

/// A salvo is a set, so its shots are taken best first, whatever the order of marking.
fn worth_after_better_shots(position: &Position, salvo: CellSet, shot: Cell) -> Option<Worth> {
    let mut better = CellSet::EMPTY;
    loop {
        let worth = position.worth(better);
        match worth.best_of(salvo)? {
            next if next == shot => return Some(worth),
            next => better.insert(next),
        }
    }
}

/// Whether the Admiral might have marked `shot` against a stranger, after the same earlier cells.
fn admiral_agrees(
    before: &Knowledge,
    fired: impl Iterator<Item = Cell> + Clone,
    shot: Cell,
) -> bool {
    let mut volley = Volley::of(fired.clone().count());
    for earlier in fired.take_while(|&cell| cell != shot) {
        volley.mark(earlier);
    }
    ai::admirals_choices(before, &volley, &Habits::default()).contains(shot)
}

/// The mean of each shot's worth as a share of the best on offer, from 0 to 1. `None` for no shots.
pub fn accuracy(reviews: &[ShotReview]) -> Option<f64> {
    let total: f64 = reviews.iter().map(|review| review.share).sum();
    (!reviews.is_empty()).then(|| total / reviews.len() as f64)
}

/// Hits less the sum of the odds fired at: above 0 for a player who hit more than was due.
pub fn luck(reviews: &[ShotReview]) -> f64 {
    let surprise =
        |review: &ShotReview| f64::from(review.announcement.is_hit()) - review.odds.at(review.shot);
    reviews.iter().map(surprise).sum()
}
