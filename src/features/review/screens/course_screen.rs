//! A course's positions, each laid out as a page of the review, and then its tally.

use std::rc::Rc;

use yew::prelude::*;

use super::parts::{commentary, step_button, title_bar};
use crate::{
    features::review::{
        Attempt, Course, Finale, JudgePick, Practice, Progress, ReviewAction, Task,
    },
    shared::{
        browser::page,
        coaching,
        grid::{Board, CellInput, ShipList, ShipStatus, use_board_ref},
        language::say,
        widgets::{Dispatch, button, use_answer, use_keys, use_shell},
    },
};

const LEAVE: ReviewAction = ReviewAction::Practise(None);

#[derive(Properties, PartialEq)]
pub struct Props {
    pub tasks: Vec<Task>,
    pub practice: Practice,
    pub progress: Rc<Progress>,
    pub dispatch: Callback<ReviewAction>,
}

#[component]
pub fn CourseScreen(props: &Props) -> Html {
    let (tasks, dispatch, practice) = (&props.tasks, &props.dispatch, props.practice);
    let (shell, leaving) = (use_shell(), dispatch.clone());
    use_keys(Callback::from(move |event: KeyboardEvent| {
        if event.key() == "Escape" {
            leaving.emit(LEAVE);
        }
    }));
    let step = usize::from(practice.done.total);
    // The button that led to or from the tally is gone.
    let heading = shell.heading.clone();
    use_effect_with((practice.course, step < tasks.len()), move |_| {
        page::focus(&heading)
    });
    if let Some(task) = tasks.get(step).cloned() {
        return html! { <TaskScreen {task} {practice} is_last={step + 1 == tasks.len()} {dispatch} /> };
    }
    let finale = Finale::of(practice, tasks, &props.progress);
    let start = |course| dispatch.on_click(ReviewAction::Practise(Some(Practice::start(course))));
    html! {
        <main class="review finale">
            { title_bar(finale.heading, say!("Close"), dispatch.on_click(LEAVE), &shell) }
            { commentary(finale.commentary, false) }
            <div class="buttons next">
                if let Some(lesson) = finale.next_lesson {
                    { button("button primary", &coaching::to_lesson(lesson), start(Course::Lesson(lesson))) }
                }
                { button("button", say!("Try again"), start(practice.course)) }
            </div>
        </main>
    }
}

#[derive(Properties, PartialEq)]
struct TaskProps {
    task: Task,
    practice: Practice,
    is_last: bool,
    dispatch: Callback<ReviewAction>,
}

#[component]
fn TaskScreen(props: &TaskProps) -> Html {
    let (TaskProps { task, dispatch, .. }, practice) = (props, props.practice);
    let (shell, board) = (use_shell(), use_board_ref());
    // An attempt is kept with its step, so that it ends when the step changes.
    let kept = use_state_eq(|| (practice, Attempt::default()));
    let attempt = Some(kept.1)
        .filter(|_| kept.0 == practice)
        .unwrap_or_default();
    let update = Callback::from(move |attempt| kept.set((practice, attempt)));
    let answer = use_answer(attempt.has_begun().then(|| JudgePick {
        exercise: task.exercise.clone(),
        cell: attempt.pick,
    }));
    let judged = answer.current();
    let verdict = judged.and_then(Option::as_ref);
    let attempt = attempt.judged(verdict);

    let picking = update.clone();
    let oninput = Callback::from(move |input| {
        if let CellInput::Click(cell) | CellInput::Press(cell) = input {
            picking.emit(attempt.picking(Some(cell)));
        }
    });
    let (cleared, moved) = (board.clone(), board.clone());
    let try_again = update.reform(move |_| {
        cleared.focus();
        attempt.picking(None)
    });
    let shows_answer = verdict.is_some_and(|verdict| attempt.shows_answer(verdict));
    let see_answer = (!shows_answer).then(|| update.on_click(attempt.giving_up(&task.exercise)));
    let onward = attempt.onward(practice, props.is_last);
    let next = dispatch.reform(move |_| {
        moved.focus();
        onward
    });
    let label = if task.is_on_hiding() {
        say!("Your fleet")
    } else {
        say!("Enemy waters")
    };
    html! {
        <main class="review practice">
            { title_bar(&task.heading, say!("Close"), dispatch.on_click(LEAVE), &shell) }
            { commentary(judged.map_or_else(|| task.question(), |_| task.commentary(attempt, verdict)), false) }
            <Board {label} view={task.grid(attempt, verdict)} busy={attempt.has_begun() && judged.is_none()} {oninput} handle={board} />
            <div class="buttons steps">
                { step_button(say!("Try again"), false, attempt.has_begun().then_some(try_again)) }
                { step_button(say!("See the answer"), false, see_answer) }
                { step_button(if props.is_last { say!("Finish") } else { say!("Next") }, shows_answer, Some(next)) }
            </div>
            if !task.is_on_hiding() {
                <div class="findings"><ShipList label={say!("Enemy ships")} ships={ShipStatus::enemy(&task.exercise.known)} /></div>
            }
        </main>
    }
}
