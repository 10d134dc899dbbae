//! Asks before a game is abandoned, and offers what can be played without abandoning it.

use yew::prelude::*;

use crate::{
    shared::language::say,
    state::{Action, Panel, Route, Section},
    ui::{components::controls::button, hooks::AppHandle},
};

pub fn new_game(app: &AppHandle) -> Html {
    let cost = match app.state.saved().home.game() {
        Some(game) if game.leaving_loses() => say!("It will count as a loss."),
        _ => say!("It will not count for either side."),
    };
    let daily = Action::Go(Route::at(Section::Daily(app.state.today())));
    html! {
        <>
            <p>{ cost }</p>
            <div class="buttons next">
                { button("button primary", say!("Keep playing"), app.on_click(app.with_panel(None))) }
                { button("button danger", say!("Abandon game"), app.on_click(Action::Abandon)) }
            </div>
            <p class="quiet small">{ say!("Or keep it for later, and go to:") }</p>
            <div class="buttons">
                { button("button minor", say!("Daily fleet"), app.on_click(daily)) }
                { button("button minor", say!("Invite a friend"), app.on_click(Action::Go(Route::at(Section::Inviting)))) }
                { button("button minor", say!("Games by link"), app.on_click(app.with_panel(Some(Panel::Friends)))) }
            </div>
        </>
    }
}
