//! What the page shows and says, with no DOM, so that it is tested natively.

pub mod advice;
pub mod daily;
pub mod ending;
pub mod form;
pub mod friend;
mod grid;
pub mod history;
pub mod notices;
mod pointer;
pub mod review;
pub mod rulebook;
mod turn;
mod voice;
pub mod words;

pub use grid::{CellView, GridView, Hull, HullLook, Mark, ShipStatus};
pub use pointer::{Point, Pointer};
pub use turn::{Pane, Turn};
pub use voice::Voice;
