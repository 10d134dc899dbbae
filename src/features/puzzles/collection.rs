//! The puzzles that this browser keeps, and the days that were solved. It is the saved document.

use std::{cmp::max_by_key, rc::Rc};

use chrono::Weekday;

use super::{PuzzleAttempt, Spent, TypedPuzzle};
use crate::{
    calendar::Day,
    engines::puzzle::{Clues, Difficulty, Size},
    shared::{
        game::Timestamp,
        storage::{Age, Copies, Merge, keep_last},
    },
};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Collection {
    /// One for each puzzle. The one touched last comes first.
    pub(super) attempts: Vec<Rc<PuzzleAttempt>>,
    /// In order of date.
    pub(super) solved_days: Vec<(Day, Spent)>,
    pub entry: TypedPuzzle,
}

/// The size and level of a day's puzzle, which gets harder from Monday to Sunday.
pub fn kind_of(day: Day) -> (Size, Difficulty) {
    match day.weekday() {
        Weekday::Mon => (Size::Six, Difficulty::Easy),
        Weekday::Tue => (Size::Eight, Difficulty::Easy),
        Weekday::Wed => (Size::Ten, Difficulty::Easy),
        Weekday::Thu => (Size::Eight, Difficulty::Medium),
        Weekday::Fri => (Size::Ten, Difficulty::Medium),
        Weekday::Sat => (Size::Eight, Difficulty::Hard),
        Weekday::Sun => (Size::Ten, Difficulty::Hard),
    }
}

impl Collection {
    pub const MOST_ATTEMPTS: usize = 20;
    /// Which is also the longest streak that can be shown.
    const MOST_DAYS: usize = 1_000;
    /// Every tap saves the whole document, so only the latest attempts keep what they can undo.
    const UNDOABLE: usize = 3;

    pub fn attempt(&self, clues: &Clues) -> Option<&Rc<PuzzleAttempt>> {
        self.attempts.iter().find(|it| it.clues() == clues)
    }

    pub fn of_day(&self, day: Day) -> Option<&Rc<PuzzleAttempt>> {
        self.attempts.iter().find(|it| it.day == Some(day))
    }

    pub fn latest(&self) -> Option<&Rc<PuzzleAttempt>> {
        self.attempts.first()
    }

    /// The one touched last comes first.
    pub fn under_way(&self) -> impl Iterator<Item = &Rc<PuzzleAttempt>> {
        self.attempts.iter().filter(|it| it.is_under_way())
    }

    pub fn has_solved_any(&self) -> bool {
        !self.solved_days.is_empty() || self.attempts.iter().any(|it| it.is_solved())
    }

    pub fn has_solved(&self, day: Day) -> bool {
        self.find(day).is_ok()
    }

    /// Days in a row whose puzzles are solved, up to this one. A day still to solve breaks nothing.
    pub fn streak(&self, day: Day) -> usize {
        let is_solved = |day: &Day| self.has_solved(*day);
        usize::from(is_solved(&day)) + day.earlier().take_while(is_solved).count()
    }

    /// Makes an attempt the latest, even if the clock has been put back.
    pub(super) fn touch(&mut self, mut attempt: PuzzleAttempt, now: Timestamp) {
        let latest = self.latest().map_or(0, |it| it.touched.millis());
        attempt.touched = Timestamp::from_millis(now.millis().max(latest + 1)).unwrap_or(now);
        self.put(attempt);
    }

    /// Adds an attempt, or replaces the one at its puzzle.
    pub(super) fn put(&mut self, attempt: PuzzleAttempt) {
        if let Some(day) = attempt.day.filter(|_| attempt.is_solved()) {
            self.count(day, attempt.spent);
        }
        self.attempts.retain(|it| it.clues() != attempt.clues());
        let place = self
            .attempts
            .partition_point(|it| it.touched >= attempt.touched);
        self.attempts.insert(place, attempt.into());
        self.tidy();
    }

    /// Of two results for a day, the better stands.
    pub(super) fn count(&mut self, day: Day, spent: Spent) {
        match self.find(day) {
            Ok(index) => self.solved_days[index].1 = spent.min(self.solved_days[index].1),
            Err(index) => self.solved_days.insert(index, (day, spent)),
        }
        keep_last(&mut self.solved_days, Self::MOST_DAYS);
    }

    fn find(&self, day: Day) -> Result<usize, usize> {
        self.solved_days.binary_search_by_key(&day, |&(day, _)| day)
    }

    /// Over the limit, puzzles with no work to lose go first. The latest, and the latest day's, stay.
    fn tidy(&mut self) {
        let last_day = self.attempts.iter().filter_map(|it| it.day).max();
        let is_last_day = |it: &PuzzleAttempt| it.day.is_some() && it.day == last_day;
        while self.attempts.len() > Self::MOST_ATTEMPTS {
            let oldest_first = self.attempts.iter().enumerate().skip(1).rev();
            let spare = oldest_first.min_by_key(|(_, it)| (is_last_day(it), it.is_under_way()));
            self.attempts.remove(spare.map_or(0, |(index, _)| index));
        }
        let older = self.attempts.iter_mut().skip(Self::UNDOABLE);
        for attempt in older.filter(|it| it.can_undo()) {
            Rc::make_mut(attempt).changes.clear();
        }
    }
}

/// Nothing is dropped. Of two attempts at one puzzle a solved one stands. Otherwise, between tabs
/// the later does, unless it was only opened, and beside a backup the one with more marks.
impl Merge for Collection {
    fn join(copies: &Copies<'_, Self>) -> Self {
        let (mut joined, entries) = (copies.kept.clone(), copies.map(|it| &it.entry));
        joined.entry = entries.merged_or(|| entries.kept.clone());
        for &(day, spent) in &copies.incoming.solved_days {
            joined.count(day, spent);
        }
        let worth = |it: &PuzzleAttempt| {
            let marks = (copies.age == Age::Older).then(|| it.pencilled.cells().len());
            let progress = (it.is_solved(), it.is_under_way(), marks);
            (progress, it.touched, it.spent)
        };
        for incoming in &copies.incoming.attempts {
            let kept = joined.attempt(incoming.clues()).unwrap_or(incoming);
            let better = max_by_key(incoming, kept, |it| worth(it));
            let mut attempt = PuzzleAttempt::clone(better);
            attempt.day = kept.day.or(incoming.day);
            joined.put(attempt);
        }
        joined
    }
}
