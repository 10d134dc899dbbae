//! What the puzzles ask of the worker, which keeps the solver and the generator out of the page.

use serde::{Deserialize, Serialize};

use super::kind_of;
use crate::{
    calendar::Day,
    engines::puzzle::{
        Clues, Difficulty, Marks, Puzzle, PuzzleStep, Size, Unsolved, difficulty, make, next_step,
        solve,
    },
    shared::worker::{Question, Urgency},
};

/// A puzzle and its level: `None` if it needs more than the three levels' steps.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Graded {
    pub puzzle: Puzzle,
    pub level: Option<Difficulty>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct MakePuzzle {
    pub size: Size,
    pub level: Difficulty,
    pub seed: u64,
}

impl MakePuzzle {
    pub fn of_day(day: Day) -> Self {
        let (size, level) = kind_of(day);
        let seed = day.number().into();
        Self { size, level, seed }
    }
}

impl Question for MakePuzzle {
    type Answer = Graded;

    fn answer(&self) -> Graded {
        Graded {
            puzzle: make(self.size, self.level, self.seed),
            level: Some(self.level),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SolvePuzzle(pub Clues);

impl Question for SolvePuzzle {
    type Answer = Result<Graded, Unsolved>;
    const URGENCY: Urgency = Urgency::Soon;

    fn answer(&self) -> Self::Answer {
        let puzzle = solve(self.0.clone())?;
        let level = difficulty(&self.0);
        Ok(Graded { puzzle, level })
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct NextStep(pub Puzzle, pub Marks);

impl Question for NextStep {
    type Answer = Option<PuzzleStep>;

    fn answer(&self) -> Option<PuzzleStep> {
        next_step(&self.0, self.1)
    }
}
