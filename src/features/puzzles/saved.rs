//! The puzzles' saved form.

use serde::{Deserialize, Serialize};

use super::{Collection, PuzzleAttempt, Spent, TypedPuzzle, attempt::Change};
use crate::{
    calendar::Day,
    engines::puzzle::{Clues, Difficulty, Marks, Puzzle},
    rules::CellSet,
    shared::{
        game::Timestamp,
        language::term,
        storage::{Decoded, Document, DocumentKind, Entries, Impossible, SavedCells, read_entries},
    },
};

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum PuzzleEntry {
    Solved { day: Day, hints: u32, millis: u32 },
    Attempt(Box<SavedAttempt>),
    Form(TypedPuzzle),
}

/// It holds the puzzle and not a seed, so that no release changes one that is begun.
#[derive(Serialize, Deserialize)]
struct SavedAttempt {
    clues: Clues,
    fleet: SavedCells,
    level: Option<Difficulty>,
    day: Option<Day>,
    ships: SavedCells,
    water: SavedCells,
    /// For each change: its cells, and the ships and the water among them before it.
    changes: Vec<[SavedCells; 3]>,
    hints: u32,
    millis: u32,
    touched: Timestamp,
}

impl Document for Collection {
    const KIND: DocumentKind = DocumentKind {
        key: "puzzles",
        title: term!("your saved puzzles"),
    };
    const VERSION: u32 = 4;

    fn saved_form(&self) -> impl Serialize {
        let days = self.solved_days.iter();
        let days =
            days.map(|&(day, Spent { hints, millis })| PuzzleEntry::Solved { day, hints, millis });
        let attempts = self.attempts.iter();
        let attempts = attempts.map(|it| PuzzleEntry::Attempt(Box::new(it.as_ref().into())));
        let form =
            (self.entry != TypedPuzzle::default()).then(|| PuzzleEntry::Form(self.entry.clone()));
        let entries = days.chain(attempts).chain(form).collect();
        Entries { entries }
    }

    fn read(text: &str, _version: u32) -> Decoded<Self> {
        read_entries(text, |collection: &mut Self, entry| {
            match entry {
                PuzzleEntry::Solved { day, hints, millis } => {
                    collection.count(day, Spent { hints, millis })
                }
                PuzzleEntry::Attempt(saved) => collection.put((*saved).try_into()?),
                PuzzleEntry::Form(entry) => collection.entry = entry,
            }
            Ok(())
        })
    }
}

impl From<&PuzzleAttempt> for SavedAttempt {
    fn from(attempt: &PuzzleAttempt) -> Self {
        let saved = |cells: CellSet| SavedCells(cells.iter().collect());
        let change =
            |Change(cells, before): &Change| [*cells, before.ships(), before.water()].map(saved);
        Self {
            clues: attempt.clues().clone(),
            fleet: saved(attempt.puzzle.fleet()),
            level: attempt.level,
            day: attempt.day,
            ships: saved(attempt.pencilled.ships()),
            water: saved(attempt.pencilled.water()),
            changes: attempt.changes.iter().map(change).collect(),
            hints: attempt.spent.hints,
            millis: attempt.spent.millis,
            touched: attempt.touched,
        }
    }
}

impl TryFrom<SavedAttempt> for PuzzleAttempt {
    type Error = Impossible;

    fn try_from(saved: SavedAttempt) -> Result<Self, Impossible> {
        let set = |cells: SavedCells| CellSet::from_iter(cells.0);
        let marks = |ships, water| Marks::new(set(ships), set(water));
        let change = |[cells, ships, water]: [_; 3]| Change(set(cells), marks(ships, water));
        let puzzle = Puzzle::with_fleet(saved.clues, set(saved.fleet)).ok_or(Impossible)?;
        let mut attempt = Self::new(puzzle, saved.level, saved.touched);
        attempt.day = saved.day;
        attempt.pencilled = marks(saved.ships, saved.water);
        attempt.changes = saved.changes.into_iter().map(change).collect();
        (attempt.spent.hints, attempt.spent.millis) = (saved.hints, saved.millis);
        Ok(attempt)
    }
}
