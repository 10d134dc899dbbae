//! Asks before a game is abandoned, and offers what can be played without abandoning it.

use yew::prelude::*;

use crate::{
    state::{Action, Panel, Place, Venue},
    ui::{components::controls::button, hooks::Shared},
};

pub fn new_game(shared: &Shared) -> Html {
    let cost = match shared.state.saved().home.game() {
        Some(game) if game.leaving_loses() => "It will count as a loss.",
        _ => "It will not count for either side.",
    };
    let daily = Action::Go(Place::at(Venue::Daily(shared.state.today())));
    html! {
        <>
            <p>{ cost }</p>
            <div class="buttons next">
                { button("button", "Keep playing", shared.on_click(shared.with_panel(None))) }
                { button("button primary", "Abandon game", shared.on_click(Action::Abandon)) }
            </div>
            <p class="quiet small">{ "Or keep it for later, and go to:" }</p>
            <div class="buttons">
                { button("button minor", "Daily fleet", shared.on_click(daily)) }
                { button("button minor", "Games by link", shared.on_click(shared.with_panel(Some(Panel::Friends)))) }
            </div>
        </>
    }
}
