//! What the front page has above each mode's own screen.

use yew::prelude::*;

use super::store::AppHandle;
use crate::{
    shared::{
        game::Mode,
        labels,
        language::say,
        placement::Choice,
        widgets::{Dispatch, Pick, radio_group_with_ref},
    },
    shell::Section,
};

/// Nothing, away from the front page.
pub fn top(app: &AppHandle) -> Html {
    html! {
        if app.state.section() == Section::Home {
            { mode_switch(app.state.settings().choices.mode, app) }
        }
    }
}

fn mode_switch(chosen: Mode, app: &AppHandle) -> Html {
    let pick = |mode: Mode| {
        let onchange = app.shell.choose.on_change(Choice::Mode(mode));
        Pick::new(labels::mode(mode), mode == chosen, onchange).drawn(drawing(mode))
    };
    radio_group_with_ref(
        "switch modes",
        say!("Mode"),
        Mode::ALL.map(pick).into(),
        &app.chosen_mode,
    )
}

fn drawing(mode: Mode) -> &'static str {
    match mode {
        Mode::TwoPlayers => {
            "M8 5a3 3 0 1 0 0 6 3 3 0 0 0 0-6zM2 20a6 6 0 0 1 12 0M16 5a3 3 0 0 1 0 6M17 14a6 6 0 0 1 5 6"
        }
        Mode::Computer => "M5 8h14v11H5zM12 8V4M9.5 12.5v1M14.5 12.5v1M2 12v3M22 12v3M10 16.5h4",
        Mode::Daily => "M4 6h16v14H4zM4 10h16M8 3v4M16 3v4M9 15l2 2 4-4",
        Mode::Friend => "M21 3L3 10.5l7 3.5 3.5 7zM10 14L21 3",
    }
}
