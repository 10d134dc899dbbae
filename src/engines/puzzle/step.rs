//! Solving as a person does: one step at a time, each with its reason.

use serde::{Deserialize, Serialize};

use super::{Clues, Marks, Puzzle, PuzzleMark, Sight, Supposition, easy, hard, medium};
use crate::rules::CellSet;

/// A kind of step. A puzzle's level is the hardest kind that it needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Difficulty {
    Easy,
    Medium,
    Hard,
}

impl Difficulty {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PuzzleStep {
    pub reason: Deduction,
    /// What it adds: at least one mark, and only on open cells.
    pub marks: Marks,
    /// Where to look.
    pub rests_on: CellSet,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Deduction {
    Seen(Sight),
    /// One more cell would make a run longer than this, the length of the longest ship left.
    CannotGrow(u8),
    /// The longest ships left have one place each.
    OnlyPlaces {
        length: u8,
        ships: u8,
    },
    /// Every place for the longest ship left, of this length, covers or touches these cells.
    SharedByPlaces(u8),
    Supposing(Supposition),
    /// No step is open, so one cell is taken from the solution.
    Told,
}

impl Deduction {
    /// `None` if it is beyond the three levels.
    pub fn difficulty(&self) -> Option<Difficulty> {
        match self {
            Self::Seen(_) => Some(Difficulty::Easy),
            Self::CannotGrow(_) | Self::OnlyPlaces { .. } | Self::SharedByPlaces(_) => {
                Some(Difficulty::Medium)
            }
            Self::Supposing(_) => Some(Difficulty::Hard),
            Self::Told => None,
        }
    }
}

/// The easiest step that is open. `None` if a mark is wrong, or every ship is marked.
pub fn next_step(puzzle: &Puzzle, marks: Marks) -> Option<PuzzleStep> {
    let (clues, marks) = (puzzle.clues(), puzzle.clues().start() | marks);
    let unmarked = (puzzle.fleet() - marks.ships()).first()?;
    let told = || PuzzleStep {
        reason: Deduction::Told,
        marks: Marks::of(PuzzleMark::Ship, unmarked.into()),
        rests_on: unmarked.into(),
    };
    puzzle.wrong(marks).is_empty().then(|| {
        (easy::step(clues, marks))
            .or_else(|| medium::step(clues, marks))
            .or_else(|| hard::step(clues, marks))
            .unwrap_or_else(told)
    })
}

/// The steps from the start to the solution.
pub fn walk(puzzle: &Puzzle) -> impl Iterator<Item = PuzzleStep> {
    let mut marks = Marks::default();
    std::iter::from_fn(move || {
        let step = next_step(puzzle, marks)?;
        marks = marks | step.marks;
        Some(step)
    })
}

/// The level of the clues. `None` if the steps do not solve them.
pub fn difficulty(clues: &Clues) -> Option<Difficulty> {
    let mut marks = clues.start();
    Difficulty::ALL.into_iter().find(|&hardest| {
        marks = reach(clues, marks, hardest);
        marks.cells() == CellSet::ALL
    })
}

/// All that follows by steps no harder than `hardest`. The order of the steps does not matter.
pub(super) fn reach(clues: &Clues, mut marks: Marks, hardest: Difficulty) -> Marks {
    let mut changed = CellSet::ALL;
    loop {
        let mut added = easy::round(clues, marks, changed, drop);
        if added.is_empty() && hardest >= Difficulty::Medium {
            added = medium::step(clues, marks).map_or(added, |step| step.marks);
        }
        if added.is_empty() && hardest >= Difficulty::Hard {
            added = hard::any_mark(clues, marks).unwrap_or(added);
        }
        if added.is_empty() {
            return marks;
        }
        (marks, changed) = (marks | added, added.cells());
    }
}
