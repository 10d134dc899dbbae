//! Hard steps: suppose one cell, and follow easy steps until a rule breaks.
//!
//! Everything here expects that no easy step is open before the supposing.

use serde::{Deserialize, Serialize};

use super::{Breach, Clues, Deduction, Marks, PuzzleMark, PuzzleStep, Sight, easy};
use crate::rules::{Cell, CellSet};

/// How far a supposition is followed. A round takes every easy step that is open. Counting rounds
/// and not steps means that more right marks never put a hard step out of reach.
const ROUNDS: usize = 2;

/// A mark that cannot be right, and why.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Supposition {
    pub cell: Cell,
    pub mark: PuzzleMark,
    /// The easy steps that lead from it to the breach. None can be left out.
    pub steps: Vec<PuzzleStep>,
    pub breach: Breach,
}

/// The hard step that is shortest to explain.
pub(super) fn step(clues: &Clues, marks: Marks) -> Option<PuzzleStep> {
    let explained = guesses(marks).filter_map(|(cell, mark)| explain(clues, marks, cell, mark));
    let supposition = explained.min_by_key(|it| it.steps.len())?;
    let cell = CellSet::from(supposition.cell);
    let followed = supposition.steps.iter().map(|step| step.rests_on);
    Some(PuzzleStep {
        marks: Marks::of(supposition.mark.opposite(), cell),
        rests_on: cell | followed.collect() | supposition.breach.cells(),
        reason: Deduction::Supposing(supposition),
    })
}

/// The mark of some hard step, found without the work of explaining it.
pub(super) fn any_mark(clues: &Clues, marks: Marks) -> Option<Marks> {
    let (cell, mark) =
        guesses(marks).find(|&(cell, mark)| fails(clues, marks, cell, mark, drop))?;
    Some(Marks::of(mark.opposite(), cell.into()))
}

fn guesses(marks: Marks) -> impl Iterator<Item = (Cell, PuzzleMark)> {
    let open = !marks.cells();
    let everywhere = move |mark| open.iter().map(move |cell| (cell, mark));
    everywhere(PuzzleMark::Ship).chain(everywhere(PuzzleMark::Water))
}

fn fails(
    clues: &Clues,
    mut marks: Marks,
    cell: Cell,
    mark: PuzzleMark,
    mut note: impl FnMut(Sight),
) -> bool {
    let mut added = Marks::of(mark, cell.into());
    for round in 0..=ROUNDS {
        marks = marks | added;
        if clues.breaches_near(marks, added.cells()).next().is_some() {
            return true;
        }
        if round < ROUNDS {
            added = easy::round(clues, marks, added.cells(), &mut note);
        }
        if added.is_empty() {
            break;
        }
    }
    false
}

fn explain(clues: &Clues, marks: Marks, cell: Cell, mark: PuzzleMark) -> Option<Supposition> {
    let mut sights = Vec::new();
    fails(clues, marks, cell, mark, |sight| sights.push(sight)).then_some(())?;
    let supposed = marks | Marks::of(mark, cell.into());
    let breach_after = |sights: &[Sight]| {
        let end = (sights.iter()).fold(supposed, |marks, sight| marks | sight.shows(marks));
        clues.breaches_near(end, end.cells() - marks.cells()).next()
    };
    while let Some(fewer) = (0..sights.len())
        .rev()
        .map(|spare| [&sights[..spare], &sights[spare + 1..]].concat())
        .find(|fewer| breach_after(fewer).is_some())
    {
        sights = fewer;
    }
    let steps = sights.iter().scan(supposed, |marks, sight| {
        let step = sight.step(*marks);
        *marks = *marks | step.marks;
        Some(step)
    });
    Some(Supposition {
        cell,
        mark,
        steps: steps.collect(),
        breach: breach_after(&sights)?,
    })
}
