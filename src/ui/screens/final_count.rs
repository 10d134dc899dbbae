//! The screen after "Stop playing".

use yew::prelude::*;

use crate::{
    state::{Action, Standings},
    ui::{
        components::{Scoreboard, controls::button, silhouette},
        hooks::{use_heading_focus, use_shared},
    },
};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub standings: Standings,
}

#[component]
pub fn FinalCount(props: &Props) -> Html {
    let shared = use_shared();
    let heading = use_heading_focus(&shared);
    html! {
        <main class="message">
            { silhouette::warship() }
            <h1 ref={heading} tabindex="-1">{ "Final count" }</h1>
            <div class="card"><Scoreboard standings={props.standings.clone()} /></div>
            <p class="quiet">{ "Thanks for playing. The next count starts from zero, and high scores are kept." }</p>
            { button("button primary", "Play again", shared.on_click(Action::PlayAgain)) }
            { button("button", "Undo: keep counting", shared.on_click(Action::KeepCounting)) }
        </main>
    }
}
