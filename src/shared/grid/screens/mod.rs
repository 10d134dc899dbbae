//! The grid and the ships on the page.

mod board;
mod board_labels;
mod board_ref;
mod board_row;
mod ship_list;
pub mod silhouette;

pub use self::{
    board::{Board, CellInput, cell_of, view_box},
    board_ref::{BoardRef, use_board_ref},
    ship_list::ShipList,
};
