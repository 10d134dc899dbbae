//! The positions of a course, and what is said of a pick.

use super::{Attempt, Commentary, Pages, commentary};
use crate::{
    engines::coach::{self, Exercise, Lesson, Verdict},
    shared::{
        coaching,
        grid::{GridView, HullLook},
        language::say,
    },
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Task {
    pub heading: String,
    pub instruction: String,
    pub exercise: Exercise,
    /// The lesson that teaches what it is about.
    pub lesson: Option<Lesson>,
}

fn teaching(lesson: Lesson) -> &'static str {
    match lesson {
        Lesson::FinishShip => {
            say!("Red is a hit and white is a miss: fire next to the hit until the ship sinks.")
        }
        Lesson::FollowLine => {
            say!("Ships are straight, so after two hits keep firing along their line.")
        }
        Lesson::LeaveGaps => say!(
            "Space your shots by the length of the smallest ship left, and it cannot slip through: find a hole in this pattern."
        ),
        Lesson::CheckForRoom => say!(
            "Skip every gap that is too short for the ships left, and fire where two long gaps cross."
        ),
        Lesson::Hide => say!(
            "The Admiral searches where it found your other ships. These are all off the edge, so put the Destroyer on it, away from the corners."
        ),
    }
}

pub fn lesson_tasks(lesson: Lesson) -> Vec<Task> {
    let exercises = lesson.exercises();
    let (name, total) = (coaching::lesson(lesson), exercises.len());
    let task = |(exercise, number): (Exercise, usize)| Task {
        heading: say!(
            "{lesson}: {number} of {total}",
            lesson = name,
            number,
            total
        ),
        instruction: teaching(lesson).to_owned(),
        exercise,
        lesson: Some(lesson),
    };
    exercises.into_iter().zip(1..).map(task).collect()
}

impl Pages<'_> {
    /// The side of the computer or a friend has none. `None` until the prices are known.
    pub fn retries(&self) -> Option<Vec<Task>> {
        let mut retries = coach::retries(self.known(), self.account()?);
        retries.retain(|_| self.is_own());
        let total = retries.len();
        let task = |((mistake, exercise), number): ((coach::PricedShot, Exercise), usize)| Task {
            heading: say!("Retry: mistake {number} of {total}", number, total),
            instruction: match exercise.marked.is_empty() {
                true => say!(
                    "In the game you fired at {shot}. Find a better cell.",
                    shot = mistake.cell
                ),
                false => say!(
                    "In the game you added {shot} to the marked cells. Find a better cell to add.",
                    shot = mistake.cell
                ),
            },
            exercise,
            lesson: Lesson::teaching(mistake.habit),
        };
        Some(retries.into_iter().zip(1..).map(task).collect())
    }
}

impl Task {
    pub fn is_on_hiding(&self) -> bool {
        self.exercise.lesson == Some(Lesson::Hide)
    }

    /// Before a pick.
    pub fn question(&self) -> Commentary {
        let title = match self.is_on_hiding() {
            true => say!("Pick a cell for the Destroyer"),
            false => say!("Pick the best cell to fire at"),
        };
        Commentary::plain(title.to_owned(), self.instruction.clone())
    }

    /// `verdict` is `None` for a cell that may not be picked.
    pub fn commentary(&self, attempt: Attempt, verdict: Option<&Verdict>) -> Commentary {
        let Some(verdict) = verdict else {
            let title = say!("Pick a cell of open water");
            return Commentary::plain(title.to_owned(), self.instruction.clone());
        };
        let title = match (self.is_on_hiding(), verdict.is_right) {
            _ if attempt.wants_answer => {
                say!("The answer is {cell}", cell = verdict.comparison.better)
            }
            (true, true) => say!("Yes, that is a good hiding place!").to_owned(),
            (true, false) => say!("There is a better hiding place").to_owned(),
            (false, true) if verdict.cost == 0.0 && self.exercise.lesson.is_none() => {
                say!("Yes, that is the best shot!").to_owned()
            }
            (false, true) => say!("Yes, that is a good shot!").to_owned(),
            (false, false) if self.exercise.lesson.is_some() => {
                say!("That is not what this lesson asks").to_owned()
            }
            (false, false) => say!("There is a better shot").to_owned(),
        };
        let shows_answer = attempt.shows_answer(verdict);
        let mut commentary = match self.is_on_hiding() {
            true => Commentary {
                title,
                ..Commentary::default()
            },
            false => Commentary::comparing(title, &verdict.comparison, shows_answer),
        };
        let remark = match (shows_answer, self.exercise.lesson) {
            (true, Some(Lesson::Hide)) => Some(say!(
                "The Admiral learns your habits, so do this in only one game of three."
            )),
            (true, _) => None,
            (false, Some(_)) => Some(self.instruction.as_str()),
            (false, None) => Some(say!("Pick another cell, or see the answer.")),
        };
        commentary.sentences.extend(remark.map(str::to_owned));
        if self.exercise.lesson.is_none() && attempt.pick.is_some() {
            let cost = commentary::tenths(verdict.cost);
            commentary.footnote = Some(say!("In shots: {cost} given away.", cost));
        }
        commentary.is_mistake = !shows_answer;
        commentary
    }

    /// It is made from the announcements alone, so no enemy ship afloat is on it.
    pub fn grid(&self, attempt: Attempt, verdict: Option<&Verdict>) -> GridView {
        let mut grid = GridView::enemy(&self.exercise.known);
        grid.add_marks(&self.exercise.marked);
        for &ship in &self.exercise.own_ships {
            grid.add_ship(ship, HullLook::Afloat);
        }
        let Some(verdict @ Verdict { comparison, .. }) = verdict else {
            return grid;
        };
        grid.mark_latest(comparison.shot.into());
        if self.is_on_hiding() && attempt.wants_answer {
            grid.mark_latest(comparison.better.into());
        } else if !self.is_on_hiding() && attempt.shows_answer(verdict) {
            grid.add_odds(&comparison.odds, Some(comparison.better));
            commentary::illustrate(&mut grid, comparison);
        }
        grid
    }
}
