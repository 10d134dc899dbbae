//! Measures the page's computer, referees matches between bots, and plays for an outside referee.

mod cli;
mod coach;
mod density;
mod duel;
mod duels;
mod engine;
mod games;
mod hiding;
mod house_rules;
mod matches;
mod puzzle;
mod rule_flags;
mod sample;
mod shapes;
mod shooter;
mod strength;
mod style;
mod table;
mod ten_ships;
mod worst;

pub use cli::main;
pub use engine::Engine;
pub use games::{Acquaintance, Arena, Trial};
pub use hiding::Hider;
pub use house_rules::HOUSE_RULES;
pub use sample::Sample;
pub use shooter::{Barrage, Shooter};
pub use style::{Style, Zone};
pub use table::Table;

use crate::rules::{Hits, Rules, Shape, Touching, Turns};

/// The default against the computer, and of every table that says nothing else.
pub const CLASSIC: Rules = Rules::standard(Shape::FIVE, Hits::Named);
pub const NO_TOUCHING: Rules = Rules {
    touching: Touching::Forbidden,
    ..CLASSIC
};
pub const TEN_SHIPS: Rules = Rules {
    turns: Turns::Alternate,
    ..Rules::usual(Shape::TEN)
};
