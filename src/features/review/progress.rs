//! The courses that have been finished: their best marks, how they are saved, and how merged.

use serde::{Deserialize, Serialize};

use super::{Course, ReviewAction};
use crate::{
    engines::coach::Lesson,
    shared::{
        language::term,
        storage::{
            Copies, Decoded, Document, DocumentKind, Entries, Impossible, Merge, read_entries,
        },
    },
};

/// How many positions were right at the first try, of how many.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct FirstTries {
    pub right: u8,
    pub total: u8,
}

impl FirstTries {
    /// With one more position done.
    pub fn and(self, is_right: bool) -> Self {
        Self {
            right: self.right.saturating_add(is_right.into()),
            total: self.total.saturating_add(1),
        }
    }

    pub fn is_full(self) -> bool {
        self.right == self.total
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Finished {
    course: Course,
    mark: FirstTries,
}

/// Oldest first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Progress(Vec<Finished>);

impl Progress {
    /// Enough for both sides of every game that can still be reviewed.
    const MOST_RETRIES: usize = 120;

    pub fn reduce(&mut self, action: ReviewAction) {
        if let ReviewAction::Finish(practice) = action {
            let (course, mark) = (practice.course, practice.done);
            // An impossible mark can only come from a damaged address, and is not kept.
            let _ = self.add(Finished { course, mark });
        }
    }

    /// The best mark for a course that was finished.
    pub fn mark(&self, course: Course) -> Option<FirstTries> {
        let finished = self.0.iter().find(|it| it.course == course);
        finished.map(|it| it.mark)
    }

    /// The first lesson after `lesson`, going round, that has no full mark yet.
    pub fn lesson_after(&self, lesson: Lesson) -> Option<Lesson> {
        let later = Lesson::ALL.into_iter().filter(|&it| it > lesson);
        let mut others = later.chain(Lesson::ALL.into_iter().filter(|&it| it < lesson));
        let mark = |lesson| self.mark(Course::Lesson(lesson));
        others.find(|&it| !mark(it).is_some_and(FirstTries::is_full))
    }

    fn add(&mut self, new: Finished) -> Result<(), Impossible> {
        if new.mark.total == 0 || new.mark.right > new.mark.total {
            return Err(Impossible);
        }
        match self.0.iter_mut().find(|it| it.course == new.course) {
            Some(old) if new.mark.right > old.mark.right => *old = new,
            Some(_) => {}
            None => self.0.push(new),
        }
        let is_retry = |it: &Finished| matches!(it.course, Course::Mistakes(..));
        if self.0.iter().filter(|it| is_retry(it)).count() > Self::MOST_RETRIES
            && let Some(oldest) = self.0.iter().position(is_retry)
        {
            self.0.remove(oldest);
        }
        Ok(())
    }
}

impl Document for Progress {
    const KIND: DocumentKind = DocumentKind {
        key: "practice",
        title: term!("your saved lessons"),
    };
    const VERSION: u32 = 4;

    fn saved_form(&self) -> impl Serialize {
        let entries = self.0.clone();
        Entries { entries }
    }

    fn read(text: &str, _version: u32) -> Decoded<Self> {
        read_entries(text, Self::add)
    }
}

/// Each course keeps the better of its marks.
impl Merge for Progress {
    fn join(copies: &Copies<'_, Self>) -> Self {
        let finished = copies.map(|it| it.0.as_slice()).entries(
            |one, other| one.course == other.course,
            |new, kept| new.mark.right > kept.mark.right,
        );
        let mut progress = Self::default();
        for &finished in finished {
            let _ = progress.add(finished);
        }
        progress
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        features::review::Practice,
        rules::Side,
        shared::{
            game::GameId,
            storage::{Age, decode, encode},
        },
    };

    const GAPS: Course = Course::Lesson(Lesson::LeaveGaps);

    fn after(courses: impl IntoIterator<Item = (Course, u8)>) -> Progress {
        let mut progress = Progress::default();
        for (course, right) in courses {
            let done = FirstTries { right, total: 2 };
            progress.reduce(ReviewAction::Finish(Practice { course, done }));
        }
        progress
    }

    fn retry(id: u64) -> (Course, u8) {
        (Course::Mistakes(GameId(id), Side::First), 1)
    }

    #[test]
    fn the_best_possible_mark_is_kept_and_read_back() {
        let progress = after([(GAPS, 0), (GAPS, 2), (GAPS, 1), (GAPS, 3), retry(u64::MAX)]);
        assert_eq!(progress.mark(GAPS), Some(FirstTries { right: 2, total: 2 }));
        let read = decode::<Progress>(&encode(&progress, 1).unwrap(), Progress::VERSION);
        assert!(matches!(read, Decoded::Whole(read) if read == progress));
    }

    #[test]
    fn old_retries_give_way_and_lessons_stay() {
        let progress = after([(GAPS, 2)].into_iter().chain((0..200).map(retry)));
        assert_eq!(progress.0.len(), Progress::MOST_RETRIES + 1);
        assert!(progress.mark(GAPS).is_some() && progress.mark(retry(199).0).is_some());
    }

    #[test]
    fn two_tabs_keep_each_others_marks() {
        let copies = Copies {
            base: &Progress::default(),
            kept: &after([(GAPS, 1), retry(1)]),
            incoming: &after([(GAPS, 2), retry(2)]),
            age: Age::Newer,
        };
        assert_eq!(copies.merged(), after([(GAPS, 2), retry(1), retry(2)]));
    }

    #[test]
    fn the_next_lesson_skips_those_with_full_marks_and_goes_round() {
        let progress = after([(GAPS, 2)]);
        assert_eq!(
            progress.lesson_after(Lesson::FollowLine),
            Some(Lesson::CheckForRoom)
        );
        assert_eq!(
            progress.lesson_after(Lesson::Hide),
            Some(Lesson::FinishShip)
        );
        let all = after(Lesson::ALL.map(|lesson| (Course::Lesson(lesson), 2)));
        assert_eq!(all.lesson_after(Lesson::Hide), None);
    }
}
