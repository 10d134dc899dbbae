//! The game itself: the grid, fleets, shots, announcements and the score.

mod announcement;
mod battle;
mod cell;
mod cell_set;
mod draft;
mod fleet;
mod knowledge;
pub mod layouts;
mod log;
mod notation;
mod options;
mod placement;
mod placement_set;
mod rule_codes;
mod score;
mod ship;
mod side;
mod turns;
mod volley;

pub use self::{
    announcement::*, battle::*, cell::*, cell_set::*, draft::*, fleet::*, knowledge::*, log::*,
    notation::*, options::*, placement::*, placement_set::*, rule_codes::*, score::*, ship::*,
    side::*, turns::*, volley::*,
};
