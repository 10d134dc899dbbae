//! Which of a game's mistakes are worth trying again.

use super::{Grade, Reason, ShotReview};

const MOST: usize = 5;
const MOST_OF_A_KIND: usize = 3;
/// The best cell is clearly better than a shot with at most this share of its worth…
const CLEAR_SHARE: f64 = 0.7;
/// …that is also worth this many hits less.
const CLEAR_LOSS: f64 = 0.03;

/// What a player would have had to do instead.
#[derive(Clone, Copy, PartialEq)]
enum Kind {
    CheckForRoom,
    SpreadOut,
    FollowLine,
    FinishShip,
    SearchWider,
}

/// The indices of up to five shots, in the order fired. Each kind of mistake gets its worst example
/// before any kind gets a second, and no two have the same answer.
pub fn mistakes_to_retry(reviews: &[ShotReview]) -> Vec<usize> {
    let mut chosen: Vec<usize> = Vec::new();
    while chosen.len() < MOST {
        let earlier = || chosen.iter().map(|&index| &reviews[index]);
        let rank = |review: &ShotReview| {
            let alike = earlier().filter(|it| kind(it) == kind(review)).count();
            let is_new = alike < MOST_OF_A_KIND && earlier().all(|it| it.best != review.best);
            // A loss is at most 1, so it only ranks shots whose kinds are as well represented.
            (is_new && is_clear(review)).then_some(review.loss - alike as f64)
        };
        let ranked = reviews.iter().enumerate();
        let ranked = ranked.filter_map(|(index, review)| Some((index, rank(review)?)));
        match ranked.reduce(|worst, other| if other.1 > worst.1 { other } else { worst }) {
            Some((index, _)) => chosen.push(index),
            None => break,
        }
    }
    let indices = 0..reviews.len();
    indices.filter(|index| chosen.contains(index)).collect()
}

fn is_clear(review: &ShotReview) -> bool {
    review.grade.is_mistake() && review.share <= CLEAR_SHARE && review.loss >= CLEAR_LOSS
}

fn kind(review: &ShotReview) -> Kind {
    match (review.grade, review.why_best.reason) {
        (Grade::Impossible, _) => Kind::CheckForRoom,
        (Grade::Crowded, _) => Kind::SpreadOut,
        (_, Reason::AlongLine) => Kind::FollowLine,
        (_, Reason::NextToHit | Reason::WithinReach) => Kind::FinishShip,
        _ => Kind::SearchWider,
    }
}
