//! Grades for the shots of a finished game, and what they add up to.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::{Explanation, Odds, chance::TIE, position::Position};
use crate::{
    engines::computer::{self, Habits, Level},
    rules::{Cell, CellSet, Knowledge, Log, Side, Volley},
};

/// A shot with this share of the best odds is as good as the best: the odds are no more precise.
pub(super) const BEST: f64 = 0.99;
/// A shot with this share of the best odds is no mistake.
pub(super) const CLOSE: f64 = 0.8;

/// Worst first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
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

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ShotReview {
    /// The odds before the shot.
    pub odds: Odds,
    /// The better shots of its salvo, beside which it is graded.
    pub marked: CellSet,
    pub shot: Cell,
    pub why_shot: Explanation,
    /// The cell worth most: the shot itself, if that is graded [`Grade::Best`].
    pub best: Cell,
    pub why_best: Explanation,
    /// What the shot was worth as a share of that cell, from 0 to 1.
    pub share: f64,
    /// How much less it was worth than that cell, in hits.
    pub loss: f64,
    pub grade: Grade,
}

impl ShotReview {
    /// Grades a shot by its worth beside `marked`. `None` if no cell is left to choose.
    pub(super) fn by_worth(position: &Position, marked: CellSet, shot: Cell) -> Option<Self> {
        let worth = position.worth(marked);
        let best = worth.best_of(CellSet::ALL)?;
        let (odds, own, most) = (position.odds.at(shot), worth.at(shot), worth.at(best));
        // With `most` at 0 every cell is best: a salvo must be fired whole even then.
        let grade = if own >= BEST * most {
            Grade::Best
        } else if odds == 0.0 {
            Grade::Impossible
        } else if own >= CLOSE * most {
            Grade::Close
        } else if odds >= CLOSE * most {
            Grade::Crowded
        } else if position.wounded.is_some() && !position.pursued_by(marked | shot.into()) {
            Grade::WalkedAway
        } else {
            Grade::Weak
        };
        let mut review = Self::graded(position, marked, shot, best, grade);
        if grade != Grade::Best {
            (review.share, review.loss) = (own / most, most - own);
        }
        Some(review)
    }

    /// With both cells explained, and no loss.
    pub(super) fn graded(
        position: &Position,
        marked: CellSet,
        shot: Cell,
        best: Cell,
        grade: Grade,
    ) -> Self {
        let best = if grade == Grade::Best { shot } else { best };
        Self {
            odds: position.odds.clone(),
            marked,
            shot,
            why_shot: Explanation::of(position, marked, shot, best),
            best,
            why_best: Explanation::of(position, marked, best, best),
            share: 1.0,
            loss: 0.0,
            grade,
        }
    }
}

/// The range of a side's shots that were fired together with the one at `index`. That of a salvo
/// which won early has the salvo's full size, and so goes past the last shot.
pub fn volley_of(log: &Log, side: Side, index: usize) -> Range<usize> {
    let mut volleys = log.volleys_by(side).into_iter();
    let logged = volleys.find(|volley| volley.contains(&index));
    let Range { start, mut end } = logged.unwrap_or(index..index + 1);
    let known = log.known_to(side);
    if known.all_sunk() && end == known.shots().len() {
        let (before, opponent) = (known.after(start), log.known_to(side.other()));
        end = end.max(start + log.rules().turns.volley_size(&before, opponent));
    }
    start..end
}

/// Judges the shot at `index` in `known` by what was known before its `volley`: see [`volley_of`].
/// `None` past the last shot.
pub fn review_shot(known: &Knowledge, index: usize, volley: Range<usize>) -> Option<ShotReview> {
    let &(shot, _) = known.shots().get(index)?;
    let before = known.after(volley.start);
    let position = Position::of(&before)?;
    let fired = known.shots().iter().take(volley.end).skip(volley.start);
    let fired = fired.map(|&(cell, _)| cell);
    let salvo: CellSet = fired.clone().collect();

    let better = better_shots(&position, salvo, volley.len() - salvo.len(), shot)?;
    let mut review = ShotReview::by_worth(&position, better, shot)?;
    if review.grade == Grade::WalkedAway && position.pursued_by(salvo) {
        review.grade = Grade::Weak;
    }
    let may_be_planned = review.grade.is_mistake() && review.grade != Grade::Impossible;
    if may_be_planned && admiral_agrees(&before, volley.len(), fired, shot) {
        review.grade = Grade::Planned;
    }
    Some(review)
}

/// A salvo is a set, so its shots are taken best first, whatever the order of marking. Those after
/// a winning shot are not in the log: these `unlogged` ones are assumed to be the best possible.
fn better_shots(
    position: &Position,
    salvo: CellSet,
    mut unlogged: usize,
    shot: Cell,
) -> Option<CellSet> {
    let mut better = CellSet::EMPTY;
    loop {
        let worth = position.worth(better);
        let (next, best) = (worth.best_of(salvo)?, worth.best_of(CellSet::ALL)?);
        if unlogged > 0 && worth.at(best) > worth.at(next) + TIE {
            unlogged -= 1;
            better.insert(best);
        } else if next == shot {
            return Some(better);
        } else {
            better.insert(next);
        }
    }
}

/// Whether the Admiral might have marked `shot` against a stranger, after the same earlier cells.
fn admiral_agrees(
    before: &Knowledge,
    size: usize,
    fired: impl Iterator<Item = Cell>,
    shot: Cell,
) -> bool {
    let mut volley = Volley::of(size);
    for earlier in fired.take_while(|&cell| cell != shot) {
        volley.mark(earlier);
    }
    computer::admirals_choices(before, &volley, &Habits::default()).contains(shot)
}

/// The mean of each shot's worth as a share of the best on offer, from 0 to 1. `None` for no shots.
pub fn skill(reviews: &[ShotReview]) -> Option<f64> {
    let total: f64 = reviews.iter().map(|review| review.share).sum();
    (!reviews.is_empty()).then(|| total / reviews.len() as f64)
}

/// A level's mean skill in percent, with five ships and named hits, as measured in the arena.
pub fn typical_skill(level: Level) -> u8 {
    match level {
        Level::Cadet => 62,
        Level::Captain => 73,
        Level::Admiral => 92,
    }
}

/// The shots that are among `hits`, less the sum of the odds fired at: above 0 for a player who
/// hit more than was due.
pub fn luck(reviews: &[ShotReview], hits: CellSet) -> f64 {
    let surprise =
        |review: &ShotReview| f64::from(hits.contains(review.shot)) - review.odds.at(review.shot);
    reviews.iter().map(surprise).sum()
}
