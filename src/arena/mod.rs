//! Measures the very code that the page plays with, and lets an outside referee play it.

mod cli;
mod density;
mod duels;
mod engine;
mod games;
mod hiding;
mod house_rules;
mod measures;
mod sample;
mod shooter;
mod strength;
mod style;
mod table;
mod worst;

pub use {
    cli::main,
    engine::Engine,
    games::{Acquaintance, Arena, Series},
    hiding::Hider,
    house_rules::HOUSE_RULES,
    measures::Measures,
    sample::Sample,
    shooter::{Barrage, Shooter},
    style::{Style, Zone},
    table::Table,
};

use crate::rules::{FleetKind, Hits, Options};

/// The default against the computer, and of every table that says nothing else.
pub const CLASSIC: Options = Options::standard(FleetKind::Five, Hits::Named);
