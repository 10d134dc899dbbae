//! A puzzle in play: its grid, its ships, the line that says what to do, and the buttons.

use std::rc::Rc;

use yew::prelude::*;

use super::{
    PuzzlesHandle, inputs::use_inputs, puzzle_grid::puzzle_grid, result::PuzzleResult,
    sought::sought, stopwatch::use_stopwatch,
};
use crate::{
    features::puzzles::{
        Act, Help, NextStep, Pencil, PuzzleAction, PuzzleAttempt, picture::Picture, words,
    },
    shared::{
        language::say,
        widgets::{Dispatch, button, use_answer, use_language},
    },
};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub attempt: Rc<PuzzleAttempt>,
    pub puzzles: PuzzlesHandle,
}

#[component]
pub fn Playing(Props { attempt, puzzles }: &Props) -> Html {
    use_language();
    let (is_solved, help) = (attempt.is_solved(), puzzles.state.help(attempt));
    let (left, played) = (attempt.clone(), attempt.clone());
    let onstop = move |millis| PuzzleAction::Leave(left.clues().clone(), millis);
    let watch = use_stopwatch(!is_solved, puzzles.dispatch.reform(onstop));
    let play = move |act| PuzzleAction::Play(played.clues().clone(), watch.lap(), act);
    let act = puzzles.dispatch.reform(play);
    let inputs = use_inputs(attempt, &act);
    let picture = Picture::new(attempt, help, inputs.dragged());
    let is_awaited = matches!(help, Some(Help::Awaited { .. }));
    let was_unsolved = *use_memo((), |()| !is_solved);
    let fleet = sought(attempt.clues().ships(), &picture.ships);
    html! {
        <>
            { puzzle_grid(attempt, &picture, &inputs) }
            if is_solved {
                <PuzzleResult {attempt} puzzles={puzzles.clone()} is_news={was_unsolved} />
            } else {
                <div class="aside">
                    { guidance(&picture, fleet, is_awaited) }
                    { buttons(attempt, help, &act) }
                    <p class="keys quiet small">{ words::keys() }</p>
                    <StepFinder {attempt} {is_awaited} {act} />
                </div>
            }
        </>
    }
}

fn guidance(picture: &Picture, fleet: Html, is_awaited: bool) -> Html {
    let tone: &str = picture.tone.into();
    html! {
        <div class={classes!("guidance", tone)}>
            { fleet }
            <p role="status" aria-busy={is_awaited.then_some("true")}>
                { &picture.words }<span class="unseen">{ " " }{ &picture.unseen }</span>
            </p>
        </div>
    }
}

fn buttons(attempt: &PuzzleAttempt, help: Option<&Help>, act: &Callback<Act>) -> Html {
    let pencil = |label: &str, pencil, is_useful: bool| {
        html! {
            <button type="button" class="button" aria-disabled={(!is_useful).then_some("true")}
                onclick={act.on_click(Act::Pencil(pencil))}>{ label }</button>
        }
    };
    let is_pointing = matches!(help, Some(Help::Pointing(_)));
    html! {
        <div class="buttons next">
            { pencil(say!("Clear"), Pencil::Clear, attempt.marks() != attempt.clues().start()) }
            { pencil(say!("Undo"), Pencil::Undo, attempt.can_undo()) }
            { button(if is_pointing { "button primary" } else { "button" }, say!("Hint"), act.on_click(Act::Hint)) }
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct FinderProps {
    attempt: Rc<PuzzleAttempt>,
    is_awaited: bool,
    act: Callback<Act>,
}

/// Has each next step worked out before it is asked for. It is apart from the grid, so that an
/// answer redraws nothing.
#[component]
fn StepFinder(props: &FinderProps) -> Html {
    let (marks, act) = (props.attempt.marks(), props.act.clone());
    let answer = use_answer(Some(NextStep(props.attempt.puzzle.clone(), marks)));
    let wanted = answer.current().filter(|_| props.is_awaited).cloned();
    use_effect_with(wanted.flatten(), move |step| {
        if let Some(step) = step {
            act.emit(Act::Found(marks, step.clone()));
        }
    });
    Html::default()
}
