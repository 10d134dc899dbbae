//! The four ways to play.

use yew::prelude::*;

use super::controls::{Pick, radio_group_with_ref};
use crate::{
    state::{Action, Choice, Mode},
    ui::{browser::page, hooks::use_shared},
    view::words,
};

#[component]
pub fn ModeSwitch() -> Html {
    let shared = use_shared();
    let (current, checked) = (shared.state.settings().mode, use_node_ref());
    // The daily has a screen of its own, with another copy of this switch to take the focus.
    use_effect_with(current, {
        let (switching, checked) = (shared.switching_mode.clone(), checked.clone());
        move |_| {
            if switching.take() {
                page::focus(&checked);
            }
        }
    });
    let pick = |mode: Mode| {
        let switching = shared.switching_mode.clone();
        let onchange = shared.dispatch.reform(move |_| {
            switching.set(true);
            Action::Choose(Choice::Mode(mode))
        });
        Pick::new(words::mode(mode), mode == current, onchange).drawn(drawing(mode))
    };
    radio_group_with_ref("switch modes", "Mode", Mode::ALL.map(pick).into(), &checked)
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
