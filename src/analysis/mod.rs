//! Hints and game review. Both rest on the odds with all fitting layouts equally likely, from
//! what the player knew at the time and nothing else.

mod chance;
mod hint;
mod position;
mod review;

pub use crate::ai::Odds;
pub use chance::{Chance, percent};
pub use hint::{Advice, Hint, hint};
pub use review::{Grade, ShotReview, accuracy, luck, review_shot};
