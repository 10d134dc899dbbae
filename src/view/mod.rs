//! What the page shows and says, with no DOM, so that it is tested natively.

pub mod advice;
pub mod daily;
pub mod ending;
pub mod form;
pub mod friend;
mod grid;
pub mod notices;
pub mod past_games;
mod pointer;
pub mod review;
pub mod rulebook;
mod turn_view;
mod voice;
pub mod words;

pub use grid::{CellView, GridView, Hull, HullLook, Mark, ShipStatus};
pub use pointer::{Point, Pointer};
pub use turn_view::{Pane, TurnView};
pub use voice::Voice;
