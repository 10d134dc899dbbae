//! Solitaire puzzles: endless ones, one a day, a first one that teaches, and any that is typed in.

mod attempt;
mod collection;
mod entry;
pub mod face;
mod help;
pub mod lesson;
pub mod picture;
mod questions;
mod saved;
#[cfg(target_arch = "wasm32")]
pub mod screens;
mod state;
pub mod stroke;
pub mod words;

pub use self::{
    attempt::{Pencil, PuzzleAttempt, Spent},
    collection::{Collection, kind_of},
    entry::{EntryEdit, EntryField, TypedPuzzle},
    help::{Act, Help, Tip},
    questions::{Graded, MakePuzzle, NextStep, SolvePuzzle},
    state::{PuzzleAction, PuzzleScreen, Puzzles},
};
