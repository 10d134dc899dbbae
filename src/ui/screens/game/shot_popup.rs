//! The pop-up after a turn's shots between two players.

use yew::prelude::*;

use crate::{
    rules::{Cell, Shot},
    shared::language::say,
    state::Action,
    ui::{
        components::{Dialog, DialogKind, controls::button},
        hooks::AppHandle,
    },
    view::Narrator,
};

pub fn shot_popup(shots: &[Shot], narrator: Narrator<'_>, app: &AppHandle) -> Html {
    let class = classes!(
        "popup",
        shots
            .iter()
            .any(|shot| shot.announcement.is_hit())
            .then_some("struck"),
        // In a short window the style sheet moves it to the top, away from such a shot.
        shots
            .iter()
            .all(|shot| shot.cell.row() >= Cell::SIDE / 2)
            .then_some("low"),
    );
    let each = shots
        .iter()
        .map(|&shot| format!("{}\u{a0}{}", shot.cell, narrator.deed(shot)));
    html! {
        <Dialog {class} kind={DialogKind::Report} title={narrator.event(shots).unwrap_or_default()}
            fallback={app.heading.clone()} onclose={app.dispatch.reform(|()| Action::EndReport)}
        >
            if shots.len() > 1 {
                <p class="small">{ each.collect::<Vec<_>>().join("\u{a0}· ") }</p>
            }
            { button("button primary", say!("OK"), app.on_click(Action::EndReport)) }
        </Dialog>
    }
}
