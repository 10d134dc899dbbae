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

pub use {
    cli::main,
    coach::Pupil,
    engine::Engine,
    games::{Acquaintance, Arena, Series},
    hiding::Hider,
    house_rules::HOUSE_RULES,
    matches::WinRate,
    sample::Sample,
    shooter::{Barrage, Shooter},
    style::{Style, Zone},
    table::Table,
};

use crate::rules::{Hits, Rules, Shape, Turns};

/// The default against the computer, and of every table that says nothing else.
pub const CLASSIC: Rules = Rules::standard(Shape::FIVE, Hits::Named);
pub const TEN_SHIPS: Rules = Rules {
    turns: Turns::Alternate,
    ..Rules::usual(Shape::TEN)
};
