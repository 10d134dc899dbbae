//! One position to try: a mistake from a review, or part of a lesson.

use super::Practice;
use crate::{
    engines::coach::{Exercise, Goal, Grade, ShotReview, Topic},
    rules::Cell,
    shared::{
        grid::GridView,
        language::say,
        play::advice::{self, Commentary},
    },
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Task {
    pub heading: String,
    pub instruction: String,
    pub exercise: Exercise,
    /// `None` for the last task.
    pub next: Option<Practice>,
}

/// What the player has done with a task so far.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Attempt {
    pub pick: Option<Cell>,
    pub wants_answer: bool,
}

impl Attempt {
    /// The best cell stays hidden until it is asked for, or a good one is picked.
    pub fn shows_answer(self, review: &ShotReview) -> bool {
        self.wants_answer || !review.grade.is_mistake()
    }
}

pub fn lesson_title(topic: Topic) -> &'static str {
    match topic {
        Topic::FinishShip => say!("Finish a ship"),
        Topic::FollowLine => say!("Follow the line"),
        Topic::LeaveGaps => say!("Leave gaps"),
        Topic::CheckForRoom => say!("Skip where nothing fits"),
        Topic::Hide => say!("Hide where people don't look"),
    }
}

fn lesson_sentence(topic: Topic) -> &'static str {
    match topic {
        Topic::FinishShip => say!(
            "Red is a hit and white is a miss: fire next to the hit, on a side where the ship has room."
        ),
        Topic::FollowLine => {
            say!("Ships are straight, so after two hits keep firing along their line.")
        }
        Topic::LeaveGaps => say!(
            "Space your shots by the length of the smallest ship left, and it cannot slip through: find a hole in this pattern."
        ),
        Topic::CheckForRoom => say!(
            "Skip every gap that is too short for the ships left, and fire where two long gaps cross."
        ),
        Topic::Hide => say!(
            "Good players fire first where ships have the most room, so hide where they have the least."
        ),
    }
}

/// Every position of every lesson, in the order of [`Practice::Lesson`].
fn lesson_steps() -> impl Iterator<Item = (Topic, usize)> {
    let steps = |topic: Topic| (0..topic.exercise_count()).map(move |index| (topic, index));
    Topic::ALL.into_iter().flat_map(steps)
}

pub fn lesson_start(topic: Topic) -> Practice {
    Practice::Lesson(lesson_steps().take_while(|&(it, _)| it != topic).count())
}

impl Task {
    /// `None` past the last.
    pub fn of_lesson(step: usize) -> Option<Self> {
        let mut steps = lesson_steps().skip(step);
        let (topic, index) = steps.next()?;
        Some(Self {
            heading: say!(
                "{lesson}: {number} of {total}",
                lesson = lesson_title(topic),
                number = index + 1,
                total = topic.exercise_count()
            ),
            instruction: lesson_sentence(topic).to_owned(),
            exercise: topic.exercise(index)?,
            next: steps.next().map(|_| Practice::Lesson(step + 1)),
        })
    }

    /// Before a pick.
    pub fn question(&self) -> Commentary {
        let title = match self.exercise.goal {
            Goal::Find => say!("Pick the best cell to fire at"),
            Goal::Hide => say!("Pick the best cell to hide on"),
        };
        Commentary::plain(title.to_owned(), self.instruction.clone())
    }

    /// `review` is `None` for a cell that may not be picked.
    pub fn commentary(&self, attempt: Attempt, review: Option<&ShotReview>) -> Commentary {
        let Some(review) = review else {
            let title = say!("Pick a cell of open water");
            return Commentary::plain(title.to_owned(), self.instruction.clone());
        };
        let title = match (self.exercise.goal, review.grade) {
            _ if attempt.wants_answer => &say!("The answer is {cell}", cell = review.best),
            (Goal::Find, Grade::Best) => say!("Yes, that is the best shot!"),
            (Goal::Find, Grade::Close) => say!("Yes, that is a good shot!"),
            (Goal::Find, _) => say!("There is a better shot"),
            (Goal::Hide, Grade::Best) => say!("Yes, that is the best hiding place!"),
            (Goal::Hide, Grade::Close) => say!("Yes, that is a good hiding place!"),
            (Goal::Hide, _) => say!("There is a better hiding place"),
        };
        let shows_answer = attempt.shows_answer(review);
        let remark = (!shows_answer).then(|| say!("Pick another cell, or see the answer."));
        Commentary {
            title: title.to_owned(),
            notes: advice::notes(review, shows_answer),
            remarks: remark.map(str::to_owned).into_iter().collect(),
            is_mistake: !shows_answer,
        }
    }

    /// It is made from the announcements alone, so no ship afloat is on it.
    pub fn grid(&self, attempt: Attempt, review: Option<&ShotReview>) -> GridView {
        let mut grid = GridView::enemy(&self.exercise.known);
        grid.add_marks(&Vec::from_iter(self.exercise.marked.iter()));
        if let Some(review) = review {
            let shows_answer = attempt.shows_answer(review);
            grid.mark_latest(review.shot.into());
            if shows_answer {
                let is_a_shot = self.exercise.goal == Goal::Find;
                grid.add_odds(&review.odds, is_a_shot.then_some(review.best));
            }
            advice::illustrate(&mut grid, review, shows_answer);
        }
        grid
    }
}
