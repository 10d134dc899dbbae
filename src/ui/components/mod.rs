//! The parts that screens and panels are made of.

mod battle_log;
mod board;
mod board_cell;
pub mod choices;
pub mod controls;
mod dialog;
mod habits_note;
mod header;
mod high_scores;
mod notices;
mod scoreboard;
mod ship_list;
pub mod silhouette;
pub mod table;

pub use battle_log::BattleLog;
pub use board::{Board, CellInput};
pub use dialog::Dialog;
pub use habits_note::HabitsNote;
pub use header::Header;
pub use high_scores::HighScores;
pub use notices::Notices;
pub use scoreboard::Scoreboard;
pub use ship_list::ship_list;
