//! A position to try, laid out as a page of the review.

use yew::prelude::*;

use super::parts::{commentary, step_button, title_bar};
use crate::{
    features::review::{
        Practice, ReviewAction,
        practice::{Attempt, Task},
    },
    shared::{
        grid::{Board, CellInput, ShipStatus, ship_list, use_board_ref},
        language::say,
        questions::PickGrade,
        widgets::{Dispatch, use_answer, use_keys, use_shell},
    },
};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub task: Task,
    pub practice: Practice,
    pub dispatch: Callback<ReviewAction>,
}

#[component]
pub fn PracticeScreen(
    Props {
        task,
        practice,
        dispatch,
    }: &Props,
) -> Html {
    let (shell, board, practice) = (use_shell(), use_board_ref(), *practice);
    // An attempt is kept with its step, so that it ends when the step changes.
    let kept = use_state_eq(|| (practice, Attempt::default()));
    let attempt = Some(kept.1).filter(|_| kept.0 == practice);
    let attempt = attempt.unwrap_or_default();
    let update = Callback::from(move |attempt| kept.set((practice, attempt)));
    let has_begun = attempt != Attempt::default();
    let answer = use_answer(has_begun.then(|| PickGrade {
        exercise: task.exercise.clone(),
        cell: attempt.pick,
    }));
    let graded = answer.current().filter(|_| has_begun);
    let review = graded.and_then(Option::as_ref);

    let leave = ReviewAction::Practise(None);
    let leaving = dispatch.clone();
    use_keys(Callback::from(move |event: KeyboardEvent| {
        if event.key() == "Escape" {
            leaving.emit(leave);
        }
    }));
    let picking = update.clone();
    let oninput = Callback::from(move |input| {
        if let CellInput::Click(cell) | CellInput::Press(cell) = input {
            let (pick, wants_answer) = (Some(cell), false);
            picking.emit(Attempt { pick, wants_answer });
        }
    });
    let cleared = board.clone();
    let try_again = update.reform(move |_| {
        cleared.focus();
        Attempt::default()
    });
    let shows_answer = review.is_some_and(|review| attempt.shows_answer(review));
    let see_answer = (!shows_answer).then(|| {
        let (pick, wants_answer) = (review.map(|review| review.shot), true);
        update.reform(move |_| Attempt { pick, wants_answer })
    });
    let (onward, moved) = (
        dispatch.on_click(ReviewAction::Practise(task.next)),
        board.clone(),
    );
    let next = onward.reform(move |event| {
        moved.focus();
        event
    });
    let next_label = task.next.map_or(say!("Finish"), |_| say!("Next"));
    html! {
        <main class="review practice">
            { title_bar(&task.heading, say!("Close"), dispatch.on_click(leave), &shell) }
            { commentary(graded.map_or_else(|| task.question(), |_| task.commentary(attempt, review))) }
            <Board label={say!("Enemy waters")} view={task.grid(attempt, review)}
                busy={has_begun && graded.is_none()} {oninput} handle={board} />
            <div class="buttons steps">
                { step_button(say!("Try again"), false, has_begun.then_some(try_again)) }
                { step_button(say!("See the answer"), false, see_answer) }
                { step_button(next_label, shows_answer, Some(next)) }
            </div>
            <div class="findings">
                { ship_list(say!("Enemy ships"), &ShipStatus::enemy(&task.exercise.known)) }
            </div>
        </main>
    }
}
