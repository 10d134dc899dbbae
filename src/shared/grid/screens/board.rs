//! Draws every grid. It is one tab stop, within which the arrow keys move.

use yew::prelude::*;

use super::{board_labels::BoardLabels, board_row::BoardRow};
use crate::{
    rules::{Cell, CellSet, Grid},
    shared::{
        browser::page,
        grid::{BoardRef, GridView, Hull, HullLook, silhouette, use_board_ref},
        widgets::use_painted,
    },
};

#[derive(Clone, PartialEq)]
pub enum CellInput {
    PointerDown(Cell, PointerEvent),
    Click(Cell),
    /// Enter or Space.
    Press(Cell),
    /// Delete or Backspace.
    Erase(Cell),
    /// The focus has reached a cell, or left the grid.
    Cursor(Option<Cell>),
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub label: AttrValue,
    pub view: GridView,
    #[prop_or_default]
    pub busy: bool,
    /// `None` for a grid that is only looked at.
    #[prop_or_default]
    pub oninput: Option<Callback<CellInput>>,
    /// For a parent that gives it the focus.
    #[prop_or_default]
    pub handle: Option<BoardRef>,
    /// What is drawn over it.
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub fn Board(props: &Props) -> Html {
    let (own, redraw) = (use_board_ref(), use_force_update());
    let board = props.handle.clone().unwrap_or(own);
    let grid = props.view.grid();
    if !grid.contains(board.cursor()) {
        board.move_cursor(Cell::A1);
    }
    let input = props.oninput.clone().unwrap_or_default();
    let onclick = handler(&input, |event: MouseEvent| {
        cell_of(&event).map(CellInput::Click)
    });
    let onpointerdown = handler(&input, |event: PointerEvent| {
        cell_of(&event).map(|cell| CellInput::PointerDown(cell, event))
    });
    let steered = board.clone();
    let onkeydown = handler(&input, move |event| key_input(&event, &steered, grid));
    let onfocusout = input.reform(|_| CellInput::Cursor(None));
    let focused = board.clone();
    let onfocusin = handler(&input, move |event: FocusEvent| {
        focused.move_cursor(cell_of(&event)?);
        redraw.force_update();
        Some(CellInput::Cursor(cell_of(&event)))
    });

    let pointed = use_state_eq(|| None);
    let (over, left) = (pointed.setter(), pointed.setter());
    let onpointerover = move |event: PointerEvent| {
        over.set(cell_of(&event).filter(|_| event.pointer_type() != "touch"));
    };
    let onpointerleave = move |_| left.set(None);

    let view = &props.view;
    let best_percent = Cell::all().filter_map(|cell| view.cell(cell).percent).max();
    let latest = view.latest();
    // A shot's marker and splash would slow the paint of its result, so they wait for that.
    let has_landed = use_painted(latest, 0);
    let line = || 0..grid.side();
    let draw_row = |row: u8| {
        let cells = line().filter_map(|column| Cell::new(column, row));
        let cells: Vec<_> = cells.map(|cell| (cell, view.cell(cell))).collect();
        let tab_stop = Some(board.cursor()).filter(|cursor| cursor.row() == row);
        let faces = view.faces_of_row(row).to_vec();
        html! { <BoardRow {cells} {faces} {best_percent} {tab_stop} board={board.clone()} /> }
    };
    html! {
        <div class={classes!("board", has_landed.then_some("landed"))} data-side={grid.side().to_string()}>
            <BoardLabels {grid} pointed={*pointed} cursor={board.cursor()} />
            <div class="sea" translate="no" role="grid" aria-label={&props.label}
                aria-busy={props.busy.then_some("true")}
                aria-readonly={props.oninput.is_none().then_some("true")}
                {onpointerover} {onpointerleave} {onpointerdown} {onclick} {onkeydown} {onfocusin} {onfocusout}
            >
                { for line().map(draw_row) }
            </div>
            <svg class="hulls" viewBox={view_box(grid)} aria-hidden="true">
                <path class="lines" d={lines(grid)} />
                { for view.hulls().iter().map(|&hull| draw_hull(hull, latest)) }
            </svg>
            { props.children.clone() }
        </div>
    }
}

/// For an SVG that lies over a grid, in which a cell is 10 units.
pub fn view_box(grid: Grid) -> String {
    format!("0 0 {0} {0}", 10 * grid.side())
}

/// One path is far cheaper to paint than a border on each cell.
fn lines(grid: Grid) -> String {
    let length = 10 * grid.side();
    let line = |at| format!("M{at}0 0v{length}M0 {at}0h{length}");
    (1..grid.side()).map(line).collect()
}

fn handler<E>(
    input: &Callback<CellInput>,
    meaning: impl Fn(E) -> Option<CellInput> + 'static,
) -> Callback<E> {
    let input = input.clone();
    Callback::from(move |event| {
        if let Some(meant) = meaning(event) {
            input.emit(meant);
        }
    })
}

fn draw_hull(Hull { placement, look }: Hull, latest: CellSet) -> Html {
    let just_hit = !(placement.cells() & latest).is_empty();
    let class = match look {
        HullLook::Afloat => "",
        HullLook::Sunk if just_hit => "sunk sinking",
        HullLook::Sunk => "sunk",
        HullLook::Selected => "selected",
        HullLook::Lifted => "lifted",
        HullLook::Legal => "preview legal",
        HullLook::Illegal => "preview illegal",
        HullLook::Outline => "outline",
        HullLook::ThroughShot => "through-shot",
        HullLook::ThroughBest => "through-best",
    };
    let start = (placement.start().column(), placement.start().row());
    silhouette::hull(placement.ship(), placement.direction(), start, class.into())
}

/// The cell that an event came from.
pub fn cell_of(event: &Event) -> Option<Cell> {
    page::closest(event, "[data-cell]")?
        .get_attribute("data-cell")?
        .parse()
        .ok()
}

/// Moves the focus for a key that moves it, and returns what any other key means.
fn key_input(event: &KeyboardEvent, board: &BoardRef, grid: Grid) -> Option<CellInput> {
    let last = grid.side() - 1;
    let cell = cell_of(event).filter(|_| !event.alt_key() && !event.meta_key())?;
    let go = |target: Option<Cell>| {
        page::focus(board.cell(target.filter(|&it| grid.contains(it))?));
        None
    };
    let input = match event.key().as_str() {
        "Enter" | " " => Some(CellInput::Press(cell)),
        "Delete" | "Backspace" => Some(CellInput::Erase(cell)),
        "ArrowLeft" => go(cell.offset(-1, 0)),
        "ArrowRight" => go(cell.offset(1, 0)),
        "ArrowUp" => go(cell.offset(0, -1)),
        "ArrowDown" => go(cell.offset(0, 1)),
        "Home" if event.ctrl_key() => go(Some(Cell::A1)),
        "End" if event.ctrl_key() => go(Cell::new(last, last)),
        "Home" => go(Cell::new(0, cell.row())),
        "End" => go(Cell::new(last, cell.row())),
        "PageUp" => go(Cell::new(cell.column(), 0)),
        "PageDown" => go(Cell::new(cell.column(), last)),
        _ => return None,
    };
    event.prevent_default();
    input
}
