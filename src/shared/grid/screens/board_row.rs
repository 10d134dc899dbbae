//! One row of a grid. Its props are plain, so a shot renders only the rows that it changes.

use yew::prelude::*;

use crate::{
    rules::Cell,
    shared::{
        grid::{BoardRef, CellFace, CellView, Mark},
        widgets::use_language,
    },
};

/// The shades of an odds overlay, from no chance to the best on the grid.
const HEAT: [&str; 7] = [
    "heat-0", "heat-1", "heat-2", "heat-3", "heat-4", "heat-5", "heat-6",
];

#[derive(Properties, PartialEq)]
pub struct Props {
    pub cells: Vec<(Cell, CellView)>,
    /// If there are any, they stand in for the views.
    pub faces: Vec<CellFace>,
    pub best_percent: Option<u8>,
    /// The grid's tab stop, if it is in this row.
    pub tab_stop: Option<Cell>,
    pub board: BoardRef,
}

#[component]
pub fn BoardRow(props: &Props) -> Html {
    use_language();
    let draw = |&(cell, view): &(Cell, CellView)| match props.faces.get(usize::from(cell.column()))
    {
        Some(face) => draw_face(cell, face, props),
        None => draw_cell(cell, view, props),
    };
    html! { <div role="row">{ for props.cells.iter().map(draw) }</div> }
}

/// The shade for a chance, beside the best on the grid.
fn heat(percent: Option<u8>, best: Option<u8>) -> Option<&'static str> {
    // Squared, so that only the likely cells stand out from the sea.
    let square = |percent: u8| usize::from(percent).pow(2);
    let shade = (square(percent?) * (HEAT.len() - 1)).div_ceil(square(best?).max(1));
    HEAT.get(shade).copied()
}

fn draw_cell(cell: Cell, view: CellView, row: &Props) -> Html {
    let mark = view.mark.map(|mark| match mark {
        Mark::Miss => "miss",
        Mark::Hit => "hit",
        Mark::Clear | Mark::NoRoom => "clear",
    });
    let class = classes!(
        mark,
        heat(view.percent, row.best_percent),
        view.ship.map(|_| "ship"),
        view.wreck.then_some("wreck"),
        view.marked.then_some("marked"),
        view.latest.then_some("latest"),
        view.best.then_some("best"),
    );
    let content = match (view.percent, view.ship) {
        (Some(percent), _) => html! { <span class="percent">{ percent }</span> },
        (None, Some(ship)) => html! { <span class="letter">{ ship.letter() }</span> },
        (None, None) => Html::default(),
    };
    frame(cell, class, view.label(cell), content, row)
}

fn draw_face(cell: Cell, face: &CellFace, row: &Props) -> Html {
    let class = face.classes.iter().copied().collect();
    let content = html! { if let Some(number) = face.number { <span>{ number }</span> } };
    frame(cell, class, face.label.clone(), content, row)
}

fn frame(cell: Cell, class: Classes, label: String, content: Html, row: &Props) -> Html {
    html! {
        <div ref={row.board.cell(cell)} role="gridcell" {class} data-cell={cell.to_string()} aria-label={label}
            tabindex={if row.tab_stop == Some(cell) { "0" } else { "-1" }}
        >{ content }</div>
    }
}
