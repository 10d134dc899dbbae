//! The parts that screens and panels are made of.

mod battle_log;
mod board;
mod board_row;
mod confirm_button;
pub mod controls;
mod daily_result;
mod dialog;
mod friend_games;
mod header;
mod high_scores;
mod mode_switch;
mod notices;
mod scoreboard;
mod send_box;
mod ship_list;
pub mod silhouette;
pub mod tables;
mod trend;

pub use battle_log::BattleLog;
pub use board::{Board, CellInput};
pub use confirm_button::ConfirmButton;
pub use daily_result::{DailyResult, past_days};
pub use dialog::{Dialog, DialogKind};
pub use friend_games::friend_games;
pub use header::header;
pub use high_scores::HighScores;
pub use mode_switch::mode_switch;
pub use notices::{Notices, link_alert};
pub use scoreboard::{Scoreboard, level_records};
pub use send_box::{SendBox, link_box};
pub use ship_list::ship_list;
pub use trend::trend;
