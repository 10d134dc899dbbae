//! The shared board, with a count at the end of each row and column.

use yew::prelude::*;

use super::inputs::Inputs;
use crate::{
    engines::puzzle::Line,
    features::puzzles::{Pencil, PuzzleAttempt, picture::Picture},
    shared::{
        browser::page,
        grid::{Board, GridView},
        language::say,
        widgets::Dispatch,
    },
};

pub fn puzzle_grid(attempt: &PuzzleAttempt, picture: &Picture, inputs: &Inputs) -> Html {
    let (clues, is_solved) = (attempt.clues(), attempt.is_solved());
    let view = GridView::of_faces(clues.grid(), |cell| picture.cell(cell), &picture.hulls);
    let count = |&line: &Line| {
        let (label, class) = picture.count(line);
        let is_met = class.contains(&Some("met"));
        html! {
            // Not a tab stop: R and C do the same from the grid.
            <button type="button" tabindex="-1" class={classes!(class[0], class[1])} aria-label={label}
                aria-disabled={(!is_met).then_some("true")} onclick={inputs.pencil.on_click(Pencil::Flood(line))}
            ><span>{ line.count }</span></button>
        }
    };
    html! {
        <div class={classes!("puzzle-grid", is_solved.then_some("solved"))}
            onkeydown={inputs.onkeydown()} oncontextmenu={|event: MouseEvent| event.prevent_default()}
            // A count that is clicked leaves the focus on the grid, where the keys work.
            onmousedown={|event: MouseEvent| keep_focus(&event)}
        >
            <Board label={say!("Puzzle")} {view} handle={inputs.board.clone()} oninput={(!is_solved).then(|| inputs.oninput())}>
                <div class="counts of-rows" translate="no">{ for clues.rows().iter().map(count) }</div>
                <div class="counts of-columns" translate="no">{ for clues.columns().iter().map(count) }</div>
            </Board>
            <p class="unseen" aria-live="polite">{ inputs.cursor().map(|cell| picture.counts_at(cell)) }</p>
        </div>
    }
}

fn keep_focus(event: &MouseEvent) {
    if page::closest(event, ".counts").is_some() {
        event.prevent_default();
    }
}
