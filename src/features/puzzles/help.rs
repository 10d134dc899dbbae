//! A hint, which takes two presses: the first shows where to look, and the second makes the step.

use super::{Pencil, PuzzleAttempt};
use crate::{
    engines::puzzle::{Marks, PuzzleStep},
    rules::CellSet,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Tip {
    /// These cells' marks differ from the solution.
    Wrong(CellSet),
    Step(PuzzleStep),
}

impl Tip {
    /// The cells that it changes, and their marks afterwards.
    pub fn change(&self) -> (CellSet, Marks) {
        match self {
            Self::Wrong(cells) => (*cells, Marks::default()),
            Self::Step(step) => (step.marks.cells(), step.marks),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Help {
    /// The step is being worked out. `is_twice` is whether the second press has come already.
    Awaited {
        is_twice: bool,
    },
    Pointing(Tip),
    Shown(Tip),
}

impl Help {
    /// Whether it stays on show once the player has changed the marks: it does while they are part
    /// of the way through the step that it points at.
    fn outlasts(&self, before: Marks, after: Marks) -> bool {
        let Self::Pointing(Tip::Step(step)) = self else {
            return before == after;
        };
        let elsewhere = !step.marks.cells();
        before.within(elsewhere) == after.within(elsewhere)
            && after.within(step.marks.cells()) != step.marks
    }
}

/// Something that happens to the puzzle on show.
#[derive(Clone, Debug, PartialEq)]
pub enum Act {
    Pencil(Pencil),
    /// A press of Hint.
    Hint,
    /// The next step from these marks has been worked out.
    Found(Marks, PuzzleStep),
}

impl PuzzleAttempt {
    /// Returns the hint that is on show afterwards.
    pub(super) fn act(&mut self, act: Act, help: Option<Help>) -> Option<Help> {
        let before = self.marks();
        match (act, help) {
            (Act::Pencil(pencil), help) => {
                self.apply(pencil);
                help.filter(|help| help.outlasts(before, self.marks()))
            }
            (Act::Hint, help) => Some(self.press_hint(help)),
            (Act::Found(from, step), Some(Help::Awaited { is_twice })) if from == before => {
                let pointing = self.point(Tip::Step(step));
                Some(match is_twice {
                    true => self.press_hint(Some(pointing)),
                    false => pointing,
                })
            }
            (Act::Found(..), help) => help,
        }
    }

    fn press_hint(&mut self, help: Option<Help>) -> Help {
        let wrong = self.puzzle.wrong(self.marks());
        match help {
            Some(Help::Awaited { .. }) => Help::Awaited { is_twice: true },
            Some(Help::Pointing(tip)) => {
                let (cells, marks) = tip.change();
                self.replace(cells, marks);
                Help::Shown(tip)
            }
            Some(Help::Shown(_)) | None if wrong.is_empty() => Help::Awaited { is_twice: false },
            Some(Help::Shown(_)) | None => self.point(Tip::Wrong(wrong)),
        }
    }

    fn point(&mut self, tip: Tip) -> Help {
        self.spent.hints = self.spent.hints.saturating_add(1);
        Help::Pointing(tip)
    }
}
