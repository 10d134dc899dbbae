//! The end of a course: how it went, and what to do next.

use super::{Commentary, Course, FirstTries, Practice, Progress, Task};
use crate::{
    engines::coach::Lesson,
    shared::{coaching, language::say},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Finale {
    pub heading: &'static str,
    pub commentary: Commentary,
    pub next_lesson: Option<Lesson>,
}

impl Finale {
    pub fn of(practice: Practice, tasks: &[Task], progress: &Progress) -> Self {
        let (heading, next_lesson) = match practice.course {
            Course::Lesson(lesson) => (coaching::lesson(lesson), progress.lesson_after(lesson)),
            Course::Mistakes(..) => {
                let lessons = tasks.iter().filter_map(|task| task.lesson);
                let count = |lesson: &Lesson| lessons.clone().filter(|it| it == lesson).count();
                let commonest = lessons.clone().max_by_key(count);
                let needed = commonest.filter(|_| !practice.done.is_full());
                (say!("Retry my mistakes"), needed)
            }
        };
        let next = match (practice.course, practice.done.is_full(), next_lesson) {
            (Course::Lesson(_), true, Some(_)) => say!("Well done. Go on to the next lesson."),
            (_, true, _) => say!("Well done. Now try it in a game."),
            (Course::Mistakes(..), false, Some(_)) => say!("A short lesson will help with these."),
            (_, false, _) => say!("Go through it once more, to get them all."),
        };
        Self {
            heading,
            commentary: Commentary::plain(tally(practice.done), next.to_owned()),
            next_lesson,
        }
    }
}

pub fn tally(FirstTries { right, total }: FirstTries) -> String {
    say!("{right} of {total} right at the first try", right, total)
}
