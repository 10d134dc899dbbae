//! Measures the very code that the page plays with, and lets an outside referee play it.

mod cli;
mod density;
mod duels;
mod engine;
mod games;
mod hiding;
mod measures;
mod sample;
mod strength;
mod style;
mod table;

pub use {
    cli::main,
    engine::Engine,
    games::{Acquaintance, Arena, Series, Shooter},
    hiding::Hider,
    measures::Measures,
    sample::Sample,
    style::Style,
    table::Table,
};
