//! What is on show while the worker makes or checks a puzzle, and if the check fails.

use std::rc::Rc;

use yew::prelude::*;

use crate::{
    calendar::Day,
    engines::puzzle::Clues,
    features::puzzles::{Graded, MakePuzzle, PuzzleAction, SolvePuzzle, words},
    shared::{
        language::say,
        widgets::{Dispatch, button, use_answer, use_language},
    },
};

#[derive(Properties, PartialEq)]
pub struct MakingProps {
    pub order: MakePuzzle,
    pub day: Option<Day>,
    pub dispatch: Callback<PuzzleAction>,
}

#[component]
pub fn Making(props: &MakingProps) -> Html {
    use_language();
    let made = use_answer(Some(props.order)).current().cloned();
    use_begin(made, props.day, &props.dispatch);
    wait()
}

#[derive(Properties, PartialEq)]
pub struct CheckingProps {
    pub clues: Rc<Clues>,
    pub dispatch: Callback<PuzzleAction>,
    pub go: Callback<PuzzleAction>,
}

#[component]
pub fn Checking(props: &CheckingProps) -> Html {
    let CheckingProps { clues, go, .. } = props;
    use_language();
    let answer = use_answer(Some(SolvePuzzle(Clues::clone(clues))));
    let verdict = answer.current().cloned();
    use_begin(verdict.clone().and_then(Result::ok), None, &props.dispatch);
    match verdict {
        Some(Err(error)) => refusal(words::refusals::unsolved(error), &clues.to_string(), go),
        _ => wait(),
    }
}

/// Begins a puzzle once the worker has made or checked it.
#[hook]
pub fn use_begin(puzzle: Option<Graded>, day: Option<Day>, dispatch: &Callback<PuzzleAction>) {
    let dispatch = dispatch.clone();
    use_effect_with(puzzle, move |puzzle| {
        if let Some(puzzle) = puzzle {
            dispatch.emit(PuzzleAction::Begin(puzzle.clone(), day));
        }
    });
}

fn wait() -> Html {
    html! { <p class="interlude quiet" aria-busy="true">{ say!("Setting the puzzle…") }</p> }
}

pub fn refusal(why: String, text: &str, go: &Callback<PuzzleAction>) -> Html {
    let correct = go.on_click(PuzzleAction::ShowEntry(Some(text.to_owned())));
    html! {
        <div class="interlude">
            <h2>{ say!("This puzzle cannot be played") }</h2>
            <p role="alert">{ why }</p>
            { button("button primary", say!("Correct it"), correct) }
        </div>
    }
}
