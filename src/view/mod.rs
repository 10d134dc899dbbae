//! What the page shows and how ships are handled, with no DOM, so that it is tested natively.

pub mod advice;
mod grid;
pub mod history;
mod turn;
pub mod words;

pub use grid::{CellView, GridView, Hull, HullLook, Mark, ShipStatus};
pub use turn::Turn;
