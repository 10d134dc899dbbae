//! The screen after "Stop playing".

use yew::prelude::*;

use crate::{
    state::{Action, Standings},
    ui::{
        components::{Scoreboard, controls::button, silhouette},
        hooks::Shared,
    },
};

pub fn final_count(standings: Standings, shared: &Shared) -> Html {
    html! {
        <main class="message">
            { silhouette::warship() }
            <h1 ref={&shared.heading} tabindex="-1">{ "Final count" }</h1>
            <div class="card"><Scoreboard {standings} /></div>
            <p class="quiet">{ "Thanks for playing. The next count starts from zero, and high scores are kept." }</p>
            { button("button primary", "Play again", shared.on_click(Action::PlayAgain)) }
            { button("button", "Undo: keep counting", shared.on_click(Action::KeepCounting)) }
        </main>
    }
}
