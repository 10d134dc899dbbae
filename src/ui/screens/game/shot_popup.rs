//! The pop-up after each shot between two players.

use yew::prelude::*;

use crate::{
    rules::{Announcement, Cell, Shot},
    state::{Action, Players},
    ui::{
        browser::page,
        components::{Dialog, controls::button},
        hooks::{use_painted, use_shared},
    },
    view::words,
};

/// The most of the window's foot that the pop-up takes, with the longest names.
const HEIGHT_PX: f64 = 220.0;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub shot: Shot,
    pub players: Players,
}

#[component]
pub fn ShotPopup(Props { shot, players }: &Props) -> Html {
    let shared = use_shared();
    // Opening a modal restyles the whole page, so the cell gets a frame to itself first.
    if !use_painted() {
        return Html::default();
    }
    let tone = match shot.announcement {
        Announcement::Miss => "",
        Announcement::Hit(_) | Announcement::Sunk(_) => "struck",
    };
    let edge = if would_cover(shot.cell).unwrap_or(false) {
        "above"
    } else {
        ""
    };
    let title = words::report_with_cell(players, *shot);
    let onclose = shared.dispatch.reform(|()| Action::EndTurn);
    html! {
        <Dialog class={classes!("popup", tone, edge)} role="alertdialog" {title} {onclose}>
            { button("button primary", "OK", shared.on_click(Action::EndTurn)) }
        </Dialog>
    }
}

/// Whether the cell is low enough to be under a pop-up at the foot of the window.
fn would_cover(cell: Cell) -> Option<bool> {
    let cell = page::find(&format!(".enemy [data-cell={cell}]"))?.get_bounding_client_rect();
    let window = gloo::utils::window().inner_height().ok()?.as_f64()?;
    Some(cell.bottom() > (window - HEIGHT_PX).max(window / 2.0))
}
