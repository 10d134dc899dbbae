//! Solitaire Battleships: find a fleet from the number of ship cells in each row and column.
//!
//! [`Clues`] are what a newspaper prints. [`solve`] makes them a [`Puzzle`] if exactly one fleet
//! fits. [`next_step`] reasons as a person does, and [`make`] uses it to set puzzles that need no
//! guess.

mod breach;
mod clues;
mod easy;
mod error;
mod generator;
mod hard;
mod marks;
mod medium;
mod piece;
mod solution;
mod solver;
mod step;
mod text;

pub use self::{
    breach::Breach,
    clues::{Clues, Line},
    easy::Sight,
    error::CluesError,
    generator::{Size, make},
    hard::Supposition,
    marks::{Marks, PuzzleMark},
    piece::{Given, ShipPiece},
    solution::Puzzle,
    solver::{Unsolved, solve},
    step::{Deduction, Difficulty, PuzzleStep, difficulty, next_step, walk},
    text::{read_numbers, spaced},
};
