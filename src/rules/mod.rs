//! The game itself: the grid, fleets, shots, announcements and the score.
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

mod battle;
mod cell;
mod cell_set;
mod daily_fleet;
mod day;
mod fleet;
mod knowledge;
mod layouts;
mod name;
mod notation;
mod options;
mod placement;
mod score;
mod ship;
mod side;
mod turns;
mod typed_text;
mod unicode;
mod volley;
mod waters;

pub use battle::{Battle, MismatchedFleets};
pub use cell::{Cell, ParseCellError};
pub use fleet::{Fleet, FleetError};
pub use knowledge::Announcement;
pub use notation::NotationError;
pub use options::{FleetKind, Hits};
pub use ship::Ship;
pub use side::Side;
pub use waters::ShotError;

#[doc(hidden)]
pub use self::{
    battle::Shot,
    cell_set::CellSet,
    day::{Day, ParseDayError},
    fleet::Draft,
    knowledge::{Knowledge, RecordError},
    name::{Name, NameError},
    notation::Reading,
    options::{Options, Touching},
    placement::{Direction, Placement},
    score::Score,
    turns::{Rules, Turn, Turns},
    volley::Volley,
    waters::Waters,
};
