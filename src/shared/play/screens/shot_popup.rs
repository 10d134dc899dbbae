//! The pop-up after a turn's shots between two players.

use yew::prelude::*;

use crate::{
    rules::Shot,
    shared::{
        language::{Argument, Slot, say},
        play::{Narrator, PlayAction},
        widgets::{Dialog, DialogKind, Dispatch, Shell, button},
    },
};

pub fn shot_popup(shots: &[Shot], narrator: Narrator<'_>, shell: &Shell) -> Html {
    let class = classes!(
        "popup",
        shots
            .iter()
            .any(|shot| shot.announcement.is_hit())
            .then_some("struck"),
        // In a short window the style sheet moves it to the top, away from such a shot.
        shots
            .iter()
            .all(|shot| shot.cell.row() >= narrator.shape.grid().side() / 2)
            .then_some("low"),
    );
    let each = shots.iter().map(|&shot| {
        format!(
            "{}\u{a0}{}",
            shot.cell.words(Slot::ALONE),
            narrator.deed(shot)
        )
    });
    html! {
        <Dialog {class} kind={DialogKind::Report} title={narrator.event(shots).unwrap_or_default()}
            fallback={shell.heading.clone()} onclose={shell.play.on_confirm(PlayAction::EndReport)}
        >
            if shots.len() > 1 {
                <p class="small">{ each.collect::<Vec<_>>().join("\u{a0}· ") }</p>
            }
            { button("button primary", say!("OK"), shell.play.on_click(PlayAction::EndReport)) }
        </Dialog>
    }
}
