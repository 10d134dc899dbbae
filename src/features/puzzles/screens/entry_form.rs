//! Entering a puzzle from a newspaper: its numbers are typed, and its given cells are tapped.

use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::{PuzzlesHandle, waiting::use_begin};
use crate::{
    engines::puzzle::Given,
    features::puzzles::{
        EntryEdit, EntryField, PuzzleAction, SolvePuzzle, TypedPuzzle, face::cell_face, words,
    },
    rules::Cell,
    shared::{
        grid::{Board, CellFace, CellInput, GridView},
        language::say,
        widgets::{Dispatch, Pick, button, radio_group, use_answer, use_language},
    },
};

#[component]
pub fn EntryForm(puzzles: &PuzzlesHandle) -> Html {
    use_language();
    let (entry, shape) = (&puzzles.state.saved.entry, use_state_eq(|| Given::Water));
    // Any edit after Ready takes it back.
    let submitted = use_state_eq(|| None::<TypedPuzzle>);
    let clues = (submitted.as_ref() == Some(entry)).then(|| entry.clues());
    let answer = use_answer(clues.clone().and_then(Result::ok).map(SolvePuzzle));
    let verdict = answer.current().cloned();
    let refusal = match (&clues, &verdict) {
        (Some(Err(error)), _) => Some(words::refusals::malformed(error)),
        (_, Some(Err(error))) => Some(words::refusals::unsolved(*error)),
        _ => None,
    };
    use_begin(verdict.and_then(Result::ok), None, &puzzles.go());
    let (edit, typed) = (puzzles.dispatch.reform(PuzzleAction::Enter), entry.clone());
    let onsubmit = move |event: SubmitEvent| {
        event.prevent_default();
        submitted.set(Some(typed.clone()));
    };
    html! {
        <form class="entry" {onsubmit}>
            <div class="numbers">
                { field(say!("Rows, from the top"), EntryField::Rows, entry, &edit) }
                { field(say!("Columns, from the left"), EntryField::Columns, entry, &edit) }
                { field(say!("Ships' lengths"), EntryField::Lengths, entry, &edit) }
                { field(say!("Or paste a puzzle as text"), EntryField::Text, entry, &edit) }
            </div>
            { givens(entry, &shape, &edit) }
            <div class="verdict">
                <p role="alert" class={refusal.as_ref().map(|_| "refusal")}>{ refusal }</p>
                <div class="buttons next">
                    { button("button", say!("Clear"), edit.on_click(EntryEdit::Clear)) }
                    <button type="submit" class="button primary">{ say!("Ready") }</button>
                </div>
            </div>
        </form>
    }
}

fn field(
    label: &'static str,
    field: EntryField,
    entry: &TypedPuzzle,
    edit: &Callback<EntryEdit>,
) -> Html {
    let oninput = edit.reform(move |event: InputEvent| {
        let input: HtmlInputElement = event.target_unchecked_into();
        EntryEdit::Type(field, input.value())
    });
    html! {
        <label class="field">
            <span>{ label }</span>
            <input type="text" value={entry.typed(field).to_owned()} {oninput}
                inputmode={(field != EntryField::Text).then_some("numeric")}
                autocomplete="off" autocapitalize="off" spellcheck="false" />
        </label>
    }
}

/// `shape` is what a tap puts on a cell.
fn givens(entry: &TypedPuzzle, shape: &UseStateHandle<Given>, edit: &Callback<EntryEdit>) -> Html {
    let pick = |given: Given| {
        let (choose, face) = (shape.setter(), face(Cell::A1, Some(given)));
        let onchange = Callback::from(move |_| choose.set(given));
        Pick::new(words::given(given), given == **shape, onchange)
            .pictured(html! { <i class={classes!(face.classes)} /> })
    };
    let (grid, givens, chosen, edit) = (entry.grid(), entry.givens(), **shape, edit.clone());
    let given = |cell| givens.iter().find(|it| it.0 == cell).map(|it| it.1);
    let view = GridView::of_faces(grid, |cell| face(cell, given(cell)), &[]);
    let oninput = Callback::from(move |input| match input {
        CellInput::Click(cell) | CellInput::Press(cell) => {
            edit.emit(EntryEdit::Toggle(cell, chosen))
        }
        CellInput::Erase(cell) => edit.emit(EntryEdit::Erase(cell)),
        _ => {}
    });
    let counts = |class: &'static str, counts: &[u8]| {
        let count = |count: &u8| html! { <span>{ *count }</span> };
        let counts = counts.iter().take(grid.side().into()).map(count);
        html! { <div class={classes!("counts", class)} aria-hidden="true">{ for counts }</div> }
    };
    let [rows, columns] = entry.counts();
    html! {
        <>
            <div class="shapes">
                <p class="small">{ say!("Pick a shape, then tap the cells that show it.") }</p>
                { radio_group("switch", say!("Shape", context = "puzzle"), Given::all().map(pick).collect()) }
            </div>
            <div class="puzzle-grid">
                <Board label={say!("Given cells")} {view} {oninput}>
                    { counts("of-rows", &rows) }{ counts("of-columns", &columns) }
                </Board>
            </div>
        </>
    }
}

fn face(cell: Cell, given: Option<Given>) -> CellFace {
    cell_face(cell, given.map(Given::mark), given)
}
