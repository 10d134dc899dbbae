//! One player's work on one puzzle.

use crate::{
    calendar::Day,
    engines::puzzle::{Breach, Clues, Difficulty, Line, Marks, Puzzle, PuzzleMark, Size},
    rules::{Cell, CellSet},
    shared::{game::Timestamp, storage::keep_last},
};

/// How many changes can be undone.
const MOST_CHANGES: usize = 100;

/// Something that the player does to the grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pencil {
    /// From open to water, then ship, then open again.
    Cycle(Cell),
    /// Gives a cell this mark, or opens it if it has the mark already.
    Toggle(Cell, PuzzleMark),
    Erase(Cell),
    /// Marks those of the cells that are open.
    Fill(CellSet, PuzzleMark),
    /// Fills a line with water, if its count is met.
    Flood(Line),
    Clear,
    Undo,
}

/// Some cells, and the marks that they had before.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Change(pub CellSet, pub Marks);

/// What solving took.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Spent {
    pub hints: u32,
    pub millis: u32,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PuzzleAttempt {
    pub puzzle: Puzzle,
    /// `None` if it needs more than the three levels' steps.
    pub level: Option<Difficulty>,
    /// Set if it is a day's puzzle.
    pub day: Option<Day>,
    /// Read through [`Self::marks`], so that nothing here can cover a given cell.
    pub(super) pencilled: Marks,
    pub(super) changes: Vec<Change>,
    pub spent: Spent,
    /// When it was last opened or changed.
    pub(super) touched: Timestamp,
}

impl PuzzleAttempt {
    pub fn new(puzzle: Puzzle, level: Option<Difficulty>, touched: Timestamp) -> Self {
        Self {
            puzzle,
            level,
            day: None,
            pencilled: Marks::default(),
            changes: Vec::new(),
            spent: Spent::default(),
            touched,
        }
    }

    pub fn clues(&self) -> &Clues {
        self.puzzle.clues()
    }

    /// The given cells and the player's marks.
    pub fn marks(&self) -> Marks {
        self.clues().start() | self.pencilled
    }

    pub fn is_solved(&self) -> bool {
        self.marks().ships() == self.puzzle.fleet()
    }

    /// Whether it has work in it that would be missed.
    pub fn is_under_way(&self) -> bool {
        !self.is_solved() && (self.can_undo() || !self.pencilled.is_empty())
    }

    /// The size and level for another like it.
    pub fn next_kind(&self) -> (Size, Difficulty) {
        let is_as_large = |size: &Size| size.side() >= self.clues().side();
        let size = Size::ALL.into_iter().find(is_as_large).unwrap_or(Size::Ten);
        (size, self.level.unwrap_or(Difficulty::Hard))
    }

    pub fn can_undo(&self) -> bool {
        !self.changes.is_empty()
    }

    /// The rules that the marks break. Once every count is met, the open cells can only be water,
    /// and taking them so shows why the puzzle has not ended.
    pub fn breaches(&self) -> Vec<Breach> {
        let (clues, marks) = (self.clues(), self.marks());
        let are_met = clues.lines().iter().all(|line| line.needs(marks) == 0);
        let judged = if are_met { marks.flooded() } else { marks };
        clues.breaches(judged).collect()
    }

    /// A solved puzzle takes no more marks.
    pub(super) fn apply(&mut self, pencil: Pencil) {
        let marks = self.marks();
        let only = |cell: Cell, mark: Option<PuzzleMark>| {
            let marked = mark.map(|mark| Marks::of(mark, cell.into()));
            (cell.into(), marked.unwrap_or_default())
        };
        let fill = |cells, mark| (cells - marks.cells(), Marks::of(mark, cells));
        let (cells, marked) = match pencil {
            _ if self.is_solved() => return,
            Pencil::Cycle(cell) => match marks.at(cell) {
                None => only(cell, Some(PuzzleMark::Water)),
                Some(PuzzleMark::Water) => only(cell, Some(PuzzleMark::Ship)),
                Some(PuzzleMark::Ship) => only(cell, None),
            },
            Pencil::Toggle(cell, mark) => {
                only(cell, Some(mark).filter(|&it| marks.at(cell) != Some(it)))
            }
            Pencil::Erase(cell) => only(cell, None),
            Pencil::Fill(cells, mark) => fill(cells, mark),
            Pencil::Flood(line) if line.needs(marks) == 0 => fill(line.cells, PuzzleMark::Water),
            Pencil::Flood(_) => return,
            Pencil::Clear => (marks.cells(), Marks::default()),
            Pencil::Undo => return self.undo(),
        };
        self.replace(cells, marked);
    }

    /// Gives each of `cells` its mark in `marks`, or none, as one change.
    pub(super) fn replace(&mut self, cells: CellSet, marks: Marks) {
        let (cells, before) = (cells - self.clues().start().cells(), self.pencilled);
        self.pencilled = marks.within(cells) | before.within(!cells);
        if self.is_solved() {
            self.changes.clear();
        } else if self.pencilled != before {
            self.changes.push(Change(cells, before.within(cells)));
            keep_last(&mut self.changes, MOST_CHANGES);
        }
    }

    fn undo(&mut self) {
        if let Some(Change(cells, before)) = self.changes.pop() {
            self.pencilled = before.within(cells) | self.pencilled.within(!cells);
        }
    }
}
