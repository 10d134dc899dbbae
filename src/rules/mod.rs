//! The game itself: grids, fleets, shots and announcements, with every shape and house rule.
//!
//! ```
//! use battleship::rules::{Announcement, Battle, Fleet, FleetKind, Hits, Side};
//!
//! let first = Fleet::parse("A:A1-A5; B:B6-E6; S:H3-J3", FleetKind::Three)?;
//! let second = Fleet::parse("A(F1-J1); B(A2-D2); S(H10-J10)", FleetKind::Three)?;
//! let mut battle = Battle::new(first, second, Hits::Unnamed)?;
//!
//! assert_eq!(battle.fire("F1".parse()?)?, Announcement::Hit(None));
//! assert_eq!(battle.turn(), Side::Second);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! - [`Rules`] are a [`Shape`], which is a [`Grid`] and its ships, and the choices of [`Hits`],
//!   [`Touching`] and [`Turns`]. [`Battle::duel`] plays by any of them.
//! - A [`Fleet`] is parsed, shuffled, or built ship by ship in a [`Draft`].
//! - A [`Log`] is the rules and the announced shots. A [`Battle`] adds the fleets that answer.
//! - [`Knowledge`] is what one side has been told, and all that a fair player may use.

#![warn(missing_docs)]

mod announcement;
mod battle;
mod cell;
mod cell_set;
mod draft;
mod encoding;
mod fleet;
mod grid;
mod knowledge;
#[doc(hidden)]
pub mod layouts;
mod limits;
mod log;
mod named_shapes;
mod notation;
mod options;
mod placement;
mod placement_set;
mod rule_codes;
mod score;
mod shape;
mod ship;
pub(crate) mod shuffle;
mod side;
mod turns;
mod volley;

pub use self::{
    announcement::*, battle::*, cell::*, cell_set::*, draft::*, fleet::*, grid::*, knowledge::*,
    limits::ShapeError, log::*, named_shapes::FleetKind, notation::*, options::*, placement::*,
    placement_set::*, rule_codes::*, score::*, shape::*, ship::*, side::*, turns::*, volley::*,
};
