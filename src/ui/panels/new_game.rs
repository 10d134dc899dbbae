//! Asks before a game is abandoned.

use yew::prelude::*;

use crate::{
    state::Action,
    ui::{
        components::{
            Dialog,
            controls::{button, text},
        },
        hooks::use_shared,
    },
};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub onclose: Callback<()>,
}

#[component]
pub fn ConfirmNewGame(Props { onclose }: &Props) -> Html {
    let shared = use_shared();
    let phase = shared.state.phase();
    let game = phase.game();
    // The question lapses if the game ends, or another tab replaces it, while it is being asked.
    let subject = phase
        .is_under_way()
        .then(|| game.as_ref().map(|game| game.id()));
    let asked_about = use_memo((), |()| subject);
    let lapse = onclose.clone();
    use_effect_with(subject, move |subject| {
        if *subject != *asked_about {
            lapse.emit(());
        }
    });
    let cost = if game.is_some_and(|game| game.leaving_loses()) {
        "It will count as a loss."
    } else {
        "It will not count for either side."
    };
    html! {
        <Dialog class="panel confirm" role="alertdialog" title="Abandon this game?" {onclose}>
            { text("p", "", cost) }
            <div class="buttons">
                { button("button", "Keep playing", onclose.reform(|_| ())) }
                { button("button primary", "Abandon game", shared.on_click(Action::Abandon)) }
            </div>
        </Dialog>
    }
}
