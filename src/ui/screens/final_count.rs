//! The screen after "Stop playing".

use yew::prelude::*;

use crate::{
    shared::language::say,
    state::{Action, Standings},
    ui::{
        components::{Scoreboard, controls::button, silhouette},
        hooks::AppHandle,
    },
};

pub fn final_count(standings: Standings, app: &AppHandle) -> Html {
    html! {
        <main class="message">
            { silhouette::warship() }
            <h1 ref={&app.heading} tabindex="-1">{ say!("Final count") }</h1>
            <div class="card"><Scoreboard {standings} /></div>
            <p class="quiet">{ say!("Thanks for playing. The next count starts from zero, and high scores are kept.") }</p>
            { button("button primary", say!("Play again"), app.on_click(Action::PlayAgain)) }
            { button("button", say!("Undo: keep counting"), app.on_click(Action::KeepCounting)) }
        </main>
    }
}
