//! The tables that the end screen and the records share.

mod high_scores;
mod scoreboard;

pub use self::{
    high_scores::HighScores,
    scoreboard::{Scoreboard, level_records},
};
