//! Hints, game review, exercises and par. All but par rest on the odds with all fitting layouts
//! equally likely, from what the player knew at the time and nothing else.

mod chance;
mod exercise;
mod explanation;
mod hint;
mod lessons;
mod mistakes;
mod par;
mod position;
mod review;

pub use crate::engines::computer::Odds;
pub use chance::{is_certain, percent};
pub use exercise::{Exercise, Goal};
pub use explanation::{Explanation, Reason};
pub use hint::{Hint, hint};
pub use lessons::Topic;
pub use mistakes::mistakes_to_retry;
pub use par::ParCount;
pub use review::{Grade, ShotReview, luck, review_shot, skill, typical_skill, volley_of};
