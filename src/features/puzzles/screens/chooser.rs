//! The panel that leads to every other puzzle, and gives this one's address.

use std::rc::Rc;

use yew::prelude::*;

use super::PuzzlesHandle;
use crate::{
    engines::puzzle::{Difficulty, Size},
    features::puzzles::{PuzzleAction, PuzzleAttempt, words},
    shared::{
        browser::chance,
        language::say,
        link::{Address, PuzzleAddress},
        widgets::{Dialog, DialogKind, Dispatch, address_box, button, use_language},
    },
};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub puzzles: PuzzlesHandle,
    /// The one on show.
    pub attempt: Option<Rc<PuzzleAttempt>>,
    pub onclose: Callback<()>,
}

#[component]
pub fn Chooser(props: &Props) -> Html {
    let (puzzles, attempt, onclose) = (&props.puzzles, &props.attempt, &props.onclose);
    use_language();
    let (dispatch, close) = (puzzles.dispatch.clone(), onclose.clone());
    let choose = Callback::from(move |action| {
        close.emit(());
        dispatch.emit(action);
    });
    let others = puzzles.state.saved.under_way();
    let others = Vec::from_iter(others.filter(|&it| Some(it) != attempt.as_ref()));
    let carry_on = |attempt: &&Rc<PuzzleAttempt>| {
        let open = PuzzleAction::Open(PuzzleAddress::of(attempt.clues()));
        let label = words::summary(attempt, puzzles.today);
        button("button minor", &label, choose.on_click(open))
    };
    html! {
        <Dialog class="panel chooser" kind={DialogKind::Panel} title={say!("More puzzles")} {onclose}>
            <h3 class="eyebrow">{ say!("New puzzle") }</h3>
            <div class="kinds">{ for Size::ALL.map(|size| kinds(size, &choose)) }</div>
            if !others.is_empty() {
                <h3 class="eyebrow">{ say!("Carry on", context = "puzzle") }</h3>
                <div class="buttons">{ for others.iter().map(carry_on) }</div>
            }
            <div class="buttons next">
                { button("button", say!("Enter a puzzle"), choose.on_click(PuzzleAction::ShowEntry(None))) }
                { button("button", say!("Learn the rules"), choose.on_click(PuzzleAction::Learn)) }
            </div>
            if let Some(attempt) = attempt {
                { address_box(&Address::Puzzles(PuzzleAddress::of(attempt.clues())), say!("Can you find this fleet?").to_owned()) }
            }
        </Dialog>
    }
}

fn kinds(size: Size, choose: &Callback<PuzzleAction>) -> Html {
    let side = size.side();
    let kind = |level| {
        let onclick = choose.reform(move |_| PuzzleAction::New(size, level, chance::fresh_seed()));
        html! {
            <button type="button" class="button" aria-label={words::kind(side, Some(level))} {onclick}>
                { format!("{side} × {side}") }<small>{ words::level(Some(level)) }</small>
            </button>
        }
    };
    html! { for kind in Difficulty::ALL.map(kind) { { kind } } }
}
