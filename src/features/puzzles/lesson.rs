//! The first puzzle, which teaches the rules and the controls one step at a time.

use super::PuzzleAttempt;
use crate::{
    engines::puzzle::{Clues, Difficulty, Line, Marks, Puzzle, PuzzleMark},
    rules::{Cell, CellSet},
    shared::{game::Timestamp, language::say},
};

const CLUES: &str = "322111 310312 223012 lA4,wC6,bF6";
const FLEET: &str = "A1 C1 E1 C2 A4 B4 C4 F5 B6 F6";

/// Something for the player to do.
#[derive(Clone, Debug, PartialEq)]
pub struct LessonTask {
    pub words: String,
    pub marks: Marks,
    /// The line whose count it is about.
    pub line: Option<Line>,
}

/// With nothing marked.
pub fn attempt() -> Option<PuzzleAttempt> {
    let puzzle = Puzzle::with_fleet(CLUES.parse().ok()?, cells(FLEET).collect())?;
    let level = Some(Difficulty::Easy);
    Some(PuzzleAttempt::new(puzzle, level, Timestamp::default()))
}

pub fn is_lesson(clues: &Clues) -> bool {
    CLUES.parse().as_ref() == Ok(clues)
}

/// The first task that is not done. `None` in any other puzzle.
pub fn task(attempt: &PuzzleAttempt) -> Option<LessonTask> {
    let clues = Some(attempt.clues()).filter(|clues| is_lesson(clues))?;
    let (row, column) = (clues.rows()[2], clues.columns()[2]);
    let (end, next) = (cells("A4").next()?, cells("B4").next()?);
    let task = |words, mark, cells, line| LessonTask {
        words,
        marks: Marks::of(mark, cells),
        line,
    };
    let tasks = [
        task(
            say!(
                "Find the hidden fleet. A number counts the ship cells in its row or column. Tap the 0 beside {line} to fill it with water.",
                line = row
            ),
            PuzzleMark::Water,
            row.cells,
            Some(row),
        ),
        task(
            say!(
                "{end} is the end of a ship, which must go on at {next}. Tap {next} twice: once for water, and again for a ship.",
                end,
                next
            ),
            PuzzleMark::Ship,
            next.into(),
            None,
        ),
        task(
            say!(
                "Ships never touch, not even at a corner. Drag across {cells} to mark them as water.",
                cells = Vec::from_iter(cells("A5 B5 C5"))
            ),
            PuzzleMark::Water,
            cells("A5 B5 C5").collect(),
            None,
        ),
        task(
            say!(
                "{line} needs three ship cells, and only three are open. Mark them all as ships.",
                line = column
            ),
            PuzzleMark::Ship,
            cells("C1 C2 C4").collect(),
            Some(column),
        ),
    ];
    let is_open = |it: &LessonTask| attempt.marks().within(it.marks.cells()) != it.marks;
    let rest = say!(
        "Now find the rest. A tap on a number that is met fills its line with water, and Hint explains the next step."
    );
    let rest = task(rest.to_owned(), PuzzleMark::Ship, CellSet::EMPTY, None);
    Some(tasks.into_iter().find(is_open).unwrap_or(rest))
}

fn cells(names: &str) -> impl Iterator<Item = Cell> {
    names.split(' ').filter_map(|name| name.parse().ok())
}

impl LessonTask {
    /// Whether the only wrong marks are on its own cells.
    pub fn excuses(&self, attempt: &PuzzleAttempt) -> bool {
        (attempt.puzzle.wrong(attempt.marks())).is_subset(self.marks.cells())
    }
}
