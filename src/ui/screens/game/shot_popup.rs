//! The pop-up after a turn's shots between two players.

use yew::prelude::*;

use crate::{
    rules::{Cell, Shot},
    state::Action,
    ui::{
        components::{Dialog, DialogKind, controls::button},
        hooks::Shared,
    },
    view::Voice,
};

pub fn shot_popup(shots: &[Shot], voice: Voice<'_>, shared: &Shared) -> Html {
    let class = classes!(
        "popup",
        shots.iter().any(|shot| shot.announcement.is_hit()).then_some("struck"),
        // In a short window the style sheet moves it to the top, away from such a shot.
        shots.iter().all(|shot| shot.cell.row() >= Cell::SIDE / 2).then_some("low"),
    );
    let each = shots.iter().map(|&shot| format!("{} {}", shot.cell, voice.deed(shot)));
    html! {
        <Dialog {class} kind={DialogKind::Report} title={voice.event(shots).unwrap_or_default()}
            fallback={shared.heading.clone()} onclose={shared.dispatch.reform(|()| Action::EndReport)}
        >
            if shots.len() > 1 {
                <p class="small">{ each.collect::<Vec<_>>().join(" · ") }</p>
            }
            { button("button primary", "OK", shared.on_click(Action::EndReport)) }
        </Dialog>
    }
}
