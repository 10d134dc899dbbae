//! What the puzzles say.

pub mod hints;
pub mod refusals;

use super::{Collection, PuzzleAttempt, PuzzleScreen, Spent, lesson};
use crate::{
    calendar::Day,
    engines::puzzle::{Difficulty, Given, Line, Marks, PuzzleMark, ShipPiece},
    rules::{Cell, CellSet, Direction},
    shared::{
        labels::{self, Card},
        language::{Argument, Slot, alphabet, say, term},
    },
};

/// "row 4", "column C".
impl Argument for Line {
    fn words(&self, slot: Slot<'_>) -> String {
        match self.direction {
            Direction::Horizontal => {
                term!("row {number}").with(&[("number", &(self.index + 1))], slot)
            }
            Direction::Vertical => {
                let letter = alphabet().letter(self.cells.first().unwrap_or(Cell::A1));
                term!("column {letter}").with(&[("letter", &letter)], slot)
            }
        }
    }
}

fn listed(cells: CellSet) -> Vec<Cell> {
    cells.iter().collect()
}

pub fn level(level: Option<Difficulty>) -> &'static str {
    match level {
        Some(Difficulty::Easy) => say!("easy"),
        Some(Difficulty::Medium) => say!("medium"),
        Some(Difficulty::Hard) => say!("hard"),
        None => say!("very hard"),
    }
}

/// "8 × 8, medium".
pub fn kind(side: u8, difficulty: Option<Difficulty>) -> String {
    say!("{side} × {side}, {level}", side, level = level(difficulty))
}

/// What is on show, and a line about it.
pub fn heading(screen: &PuzzleScreen, today: Day) -> (String, String) {
    match screen {
        PuzzleScreen::Playing(it) if lesson::is_lesson(it.clues()) => {
            (say!("Your first puzzle").to_owned(), kind_of(it))
        }
        PuzzleScreen::Playing(it) => (title(it.day, today), kind_of(it)),
        PuzzleScreen::Making(it, day) => (title(*day, today), kind(it.size.side(), Some(it.level))),
        PuzzleScreen::Checking(_) | PuzzleScreen::Malformed(..) => {
            (title(None, today), String::new())
        }
        PuzzleScreen::Entry => (say!("Enter a puzzle").to_owned(), String::new()),
    }
}

fn kind_of(attempt: &PuzzleAttempt) -> String {
    kind(attempt.clues().side(), attempt.level)
}

fn title(day: Option<Day>, today: Day) -> String {
    match day {
        Some(day) if day == today => say!("Today's puzzle").to_owned(),
        Some(day) => say!("Puzzle of {day}", day),
        None => say!("Find the fleet", context = "puzzle").to_owned(),
    }
}

/// Tells an unfinished puzzle from the others: which it is, and how much of it is marked.
pub fn summary(attempt: &PuzzleAttempt, today: Day) -> String {
    let name = attempt
        .day
        .map_or_else(|| kind_of(attempt), |day| title(Some(day), today));
    let grid = attempt.clues().grid().cells();
    let percent = 100 * (attempt.marks().cells() & grid).len() / grid.len();
    say!("{puzzle} ({percent}%)", puzzle = name, percent)
}

pub fn given(given: Given) -> &'static str {
    match given {
        Given::Water => say!("water"),
        Given::Piece(ShipPiece::Whole) => say!("whole ship"),
        Given::Piece(ShipPiece::Middle) => say!("middle"),
        Given::Piece(ShipPiece::Top) => say!("top end"),
        Given::Piece(ShipPiece::Bottom) => say!("bottom end"),
        Given::Piece(ShipPiece::Left) => say!("left end"),
        Given::Piece(ShipPiece::Right) => say!("right end"),
    }
}

/// A cell's accessible name: "B7", "B7, water", "B7, ship, top end, given".
pub fn cell(cell: Cell, mark: Option<PuzzleMark>, shown: Option<Given>) -> String {
    let name = cell.words(Slot::ALONE);
    let mark = mark.map(|mark| match mark {
        PuzzleMark::Water => say!("water"),
        PuzzleMark::Ship => say!("ship"),
    });
    let shape = shown.filter(|&it| it != Given::Water).map(given);
    let note = shown.map(|_| say!("given"));
    let parts = [Some(name.as_str()), mark, shape, note];
    Vec::from_iter(parts.into_iter().flatten()).join(", ")
}

/// A count's accessible name.
pub fn count(line: Line, marks: Marks) -> String {
    let marked = (line.cells & marks.ships()).len();
    say!(
        "{line}: {marked} of {total} marked",
        line,
        marked,
        total = line.count
    )
}

/// "3:07", "1:02:07".
pub fn time(spent: Spent) -> String {
    let seconds = spent.millis / 1000;
    match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}

pub fn solved(spent: Spent) -> String {
    say!("Solved in {time}", time = time(spent))
}

pub fn hints_used(spent: Spent) -> String {
    match spent.hints {
        0 => say!("No hints").to_owned(),
        count => say!("{count} hint" | "{count} hints", count),
    }
}

/// A day's result, which gives away no cell. `None` for any other puzzle.
pub fn text_to_share(attempt: &PuzzleAttempt, days: usize, address: &str) -> Option<String> {
    let (spent, kind) = (attempt.spent, kind_of(attempt));
    let heading = say!("Battleship puzzle {day}: {kind}", day = attempt.day?, kind);
    let figures = format!("🚢 {} · 💡 {}", solved(spent), hints_used(spent));
    let streak = (days > 1).then(|| format!("🔥 {}", labels::streak(days)));
    let mut lines = vec![heading, figures];
    lines.extend(streak);
    Some(lines.join("\n") + "\n" + address)
}

/// For the front page.
pub fn today(collection: &Collection, day: Day) -> Card {
    let (is_solved, attempt) = (collection.has_solved(day), collection.of_day(day));
    let (size, level) = super::kind_of(day);
    let detail = match collection.streak(day) {
        0 if attempt.is_some_and(|it| it.is_under_way()) => say!("Unfinished").to_owned(),
        0 => kind(size.side(), Some(level)),
        days => labels::streak(days),
    };
    Card {
        title: labels::ticked(say!("Today's puzzle"), is_solved),
        detail,
        is_due: !is_solved,
    }
}

pub fn controls() -> &'static str {
    say!("Tap a cell for water, and again for a ship. Drag to fill, or tap a number that is met.")
}

pub fn keys() -> &'static str {
    say!(
        "Keys: Space changes a cell, S marks a ship and W water. Shift and an arrow fill. R and C \
    flood the row and the column. U undoes, and H is a hint."
    )
}
