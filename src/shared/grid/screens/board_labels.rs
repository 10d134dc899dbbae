//! The letters and numbers beside a grid, which light up for the pointer and the cursor.

use yew::prelude::*;

use crate::{
    rules::{Cell, Grid},
    shared::{language::alphabet, widgets::use_language},
};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub grid: Grid,
    pub pointed: Option<Cell>,
    pub cursor: Cell,
}

#[component]
pub fn BoardLabels(props: &Props) -> Html {
    use_language();
    let letter = |cell| alphabet().letter(cell).to_string();
    let number = |cell: Cell| (cell.row() + 1).to_string();
    html! {
        <>
            { labels("columns", letter, Cell::column, props) }
            { labels("rows", number, Cell::row, props) }
        </>
    }
}

/// `line` is a cell's place among these labels.
fn labels(
    class: &'static str,
    label: fn(Cell) -> String,
    line: fn(Cell) -> u8,
    props: &Props,
) -> Html {
    let light = |index| match props.pointed.map(line) {
        Some(pointed) if pointed == index => Some("pointed"),
        _ => (line(props.cursor) == index).then_some("cursor"),
    };
    let diagonal = (0..props.grid.side()).filter_map(|index| Cell::new(index, index));
    html! {
        <div {class} aria-hidden="true" translate="no">
            for cell in diagonal {
                <span class={light(line(cell))}>{ label(cell) }</span>
            }
        </div>
    }
}
