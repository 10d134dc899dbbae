//! The words of hints, and of broken rules.

use super::listed;
use crate::{
    engines::puzzle::{
        Breach, Clues, Deduction, Line, PuzzleMark, PuzzleStep, ShipPiece, Sight, Supposition,
    },
    features::puzzles::Tip,
    rules::{Cell, CellSet},
    shared::language::say,
};

/// The row to look at for wrong marks, which does not give away their cells.
pub fn row_of(clues: &Clues, wrong: CellSet) -> Option<Line> {
    (clues.rows().iter().copied()).find(|row| row.cells.intersects(wrong))
}

/// After the first press.
pub fn where_to_look(clues: &Clues, tip: &Tip) -> String {
    let step = match tip {
        Tip::Step(step) => step,
        Tip::Wrong(cells) => {
            return say!(
                "{count} mark is wrong. Look at {line}."
                    | "{count} marks are wrong. Start with {line}.",
                count = cells.len(),
                line = Vec::from_iter(row_of(clues, *cells))
            );
        }
    };
    match step.reason {
        Deduction::Seen(Sight::Full(line) | Sight::Needed(line)) => {
            say!("Look at {line} and its number.", line)
        }
        Deduction::Seen(Sight::Piece(cell, _)) => say!("Look at the shape of {cell}.", cell),
        Deduction::Seen(Sight::Corners(run)) => {
            say!("Look at the cells around {cells}.", cells = listed(run))
        }
        Deduction::CannotGrow(_) => say!(
            "Look at {cells}. How long can a ship be there?",
            cells = listed(step.rests_on)
        ),
        Deduction::OnlyPlaces { length, .. } | Deduction::SharedByPlaces(length) => {
            say!("Where can a ship of length {length} still go?", length)
        }
        Deduction::Supposing(Supposition { cell, mark, .. }) => {
            sentences([supposed(cell, mark), say!("What would follow?").to_owned()])
        }
        Deduction::Told => {
            say!("No step of the three levels is open here. Press Hint again to be given a cell.")
                .to_owned()
        }
    }
}

/// After the second press.
pub fn why(tip: &Tip) -> String {
    let step = match tip {
        Tip::Step(step) => step,
        Tip::Wrong(cells) => {
            return say!(
                "{count} wrong mark is rubbed out." | "{count} wrong marks are rubbed out.",
                count = cells.len()
            );
        }
    };
    let cells = listed(step.marks.cells());
    match &step.reason {
        Deduction::Seen(sight) => seen(*sight, step),
        Deduction::CannotGrow(length) => {
            say!(
                "The longest ship left has length {length}, so a ship at {cells} would be too long.",
                length,
                cells
            )
        }
        Deduction::OnlyPlaces { length, ships: 1 } => {
            say!(
                "The longest ship left, of length {length}, fits in only one place.",
                length
            )
        }
        Deduction::OnlyPlaces { length, .. } => {
            say!(
                "The ships of length {length} that are left have only one place each.",
                length
            )
        }
        Deduction::SharedByPlaces(length) => {
            say!(
                "Wherever a ship of length {length} goes, it covers or touches {cells}.",
                length,
                cells
            )
        }
        Deduction::Supposing(supposition) => refuted(supposition),
        Deduction::Told => say!(
            "This puzzle needs more than the usual steps here, so {cells} is given to you.",
            cells
        ),
    }
}

fn seen(sight: Sight, step: &PuzzleStep) -> String {
    match sight {
        Sight::Full(line) if line.count == 0 => {
            say!("{line} has no ship cells, so it is all water.", line)
        }
        Sight::Full(line) => say!(
            "{line} has its {count} ship cell, so the rest is water."
                | "{line} has its {count} ship cells, so the rest is water.",
            line,
            count = line.count
        ),
        Sight::Needed(line) => say!(
            "{line} needs {count} more ship cell, and has just that one open."
                | "{line} needs {count} more ship cells, and has just that many open.",
            line,
            count = step.marks.ships().len()
        ),
        Sight::Piece(cell, ShipPiece::Whole) => {
            say!("{cell} is a whole ship, so all around it is water.", cell)
        }
        Sight::Piece(cell, ShipPiece::Middle) => {
            say!(
                "{cell} is the middle of a ship, which can run only one way there.",
                cell
            )
        }
        Sight::Piece(cell, _) => {
            say!(
                "{cell} is the end of a ship. The ship goes on from its flat side, with water all around.",
                cell
            )
        }
        Sight::Corners(run) => {
            say!(
                "Ships never touch, so the cells diagonal to {cells} are water.",
                cells = listed(run)
            )
        }
    }
}

fn supposed(cell: Cell, mark: PuzzleMark) -> String {
    match mark {
        PuzzleMark::Ship => say!("Suppose that {cell} is a ship.", cell),
        PuzzleMark::Water => say!("Suppose that {cell} is water.", cell),
    }
}

/// Each step has the number that its cells show on the grid.
fn refuted(it: &Supposition) -> String {
    let steps = it.steps.iter().zip(1..).map(|(step, number)| {
        let words = match step.reason {
            Deduction::Seen(Sight::Full(line)) => say!("{line} is full.", line),
            Deduction::Seen(Sight::Needed(line)) => say!("{line} needs all its open cells.", line),
            Deduction::Seen(Sight::Piece(cell, _)) => {
                say!("The ship at {cell} can lie only one way.", cell)
            }
            _ => say!(
                "Water is diagonal to {cells}.",
                cells = listed(step.rests_on)
            ),
        };
        format!("({number})\u{a0}{words}")
    });
    let conclusion = match it.mark {
        PuzzleMark::Ship => say!("That cannot be, so {cell} is water.", cell = it.cell),
        PuzzleMark::Water => say!("That cannot be, so {cell} is a ship.", cell = it.cell),
    };
    let opening = [supposed(it.cell, it.mark)];
    let ending = [format!("→\u{a0}{}", breach(it.breach)), conclusion];
    sentences(opening.into_iter().chain(steps).chain(ending))
}

pub fn breach(breach: Breach) -> String {
    match breach {
        Breach::Touching(cells) => say!(
            "Ships touch at {cells}.",
            cells = Vec::from_iter(cells.iter().take(4))
        ),
        Breach::TooMany(line) => say!("{line} has too many ship cells.", line),
        Breach::TooFew(line) => say!("{line} has too little room for its ship cells.", line),
        Breach::Misshapen(cell) => say!("The marks around {cell} do not fit its shape.", cell),
        Breach::TooLong(run) => say!(
            "The ship at {cell} is too long.",
            cell = Vec::from_iter(run.first())
        ),
        Breach::Surplus { length, .. } => {
            say!("There are too many ships of length {length}.", length)
        }
    }
}

/// What a hint changed, for someone who cannot see the grid.
pub fn changes(tip: &Tip) -> String {
    let (cells, marks) = tip.change();
    let told = |cells: CellSet, words: fn(Vec<_>) -> String| {
        (!cells.is_empty()).then(|| words(listed(cells)))
    };
    let parts = [
        told(marks.ships(), |cells| say!("Ship: {cells}.", cells)),
        told(marks.water(), |cells| say!("Water: {cells}.", cells)),
        told(cells - marks.cells(), |cells| {
            say!("Open again: {cells}.", cells)
        }),
    ];
    sentences(parts.into_iter().flatten())
}

fn sentences(all: impl IntoIterator<Item = String>) -> String {
    Vec::from_iter(all).join(" ")
}
