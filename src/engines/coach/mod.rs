//! Prices every shot in shots, from what the shooter knew, against a fleet hidden uniformly.
//!
//! An [`Outlook`] says how many shots the Admiral would still need. [`Prices`] compares that over
//! the cells, and an [`Account`] splits a side's game into what was expected, given away and luck.
//! Hints, reviews, exercises and ranks all follow from those.

mod account;
mod chance;
mod exercise;
mod fit;
pub mod gauges;
mod hint;
mod lesson_grids;
mod lessons;
mod outlook;
mod par;
mod prices;
mod race;
mod rank;
mod rating;
mod reason;
mod review;
mod room;
mod scenario;
mod ways;
mod yardstick;

pub use self::{
    account::{Account, PricedShot, PricedVolley, Totals, expected},
    chance::{is_certain, percent},
    exercise::{Exercise, Verdict, retries},
    hint::{Hint, Merit, hint},
    lessons::Lesson,
    outlook::{Need, Outlook},
    par::{Hiding, par},
    prices::{MISTAKE, Prices},
    race::{Runner, chance_to_win},
    rank::{Rank, RecentPlay, advice},
    rating::Rating,
    reason::{Comparison, Habit, Reason, reason},
    review::{Cause, Decider, Move, Review},
};
