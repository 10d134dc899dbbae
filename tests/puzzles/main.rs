//! The puzzles: their text, the solver, the steps, the generator, the command line and play.

#![cfg(not(target_arch = "wasm32"))]
#![allow(clippy::unwrap_used, reason = "a test fails by panicking")]

mod command;
mod keeping;
#[path = "../common/memory.rs"]
#[allow(dead_code, reason = "other tests use the rest")]
mod memory;
mod naive;
mod player;
mod playing;
mod solver;
mod steps;
mod text;

use battleship::rules::{Cell, CellSet};

const EXAMPLE: &str = "4332221111 2433241100 0502231322 cJ7,wF1";

fn cells(names: &str) -> CellSet {
    let cells = names.split_whitespace().map(str::parse::<Cell>);
    cells.map(Result::unwrap).collect()
}

/// The text and the ship cells of each published puzzle.
fn published() -> impl Iterator<Item = (&'static str, CellSet)> {
    let cases = include_str!("../cases/puzzles.tsv").lines().skip(1);
    cases.map(|case| {
        let columns = Vec::from_iter(case.split('\t'));
        (columns[1], cells(columns[2]))
    })
}
