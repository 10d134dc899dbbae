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
    let has_hit = shots.iter().any(|shot| shot.announcement.is_hit());
    // In a short window the style sheet moves it to the top, away from such shots.
    let middle = narrator.shape.grid().side() / 2;
    let are_low = shots.iter().all(|shot| shot.cell.row() >= middle);
    let class = classes!(
        "popup",
        has_hit.then_some("struck"),
        are_low.then_some("low")
    );
    let line = |&shot: &Shot| shot.cell.words(Slot::ALONE) + "\u{a0}" + &narrator.deed(shot);
    html! {
        <Dialog {class} kind={DialogKind::Report} title={narrator.event(shots).unwrap_or_default()}
            onclose={shell.play.on_confirm(PlayAction::EndReport)}
        >
            if shots.len() > 1 {
                <p class="small">{ Vec::from_iter(shots.iter().map(line)).join("\u{a0}· ") }</p>
            }
            { button("button primary", say!("OK"), shell.play.on_click(PlayAction::EndReport)) }
        </Dialog>
    }
}
