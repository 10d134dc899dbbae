//! Says what the Admiral learns, and lets the player take it back.

use yew::prelude::*;

use super::controls::button;
use crate::{state::Action, ui::hooks::use_shared, view::words};

#[component]
pub fn HabitsNote() -> Html {
    let shared = use_shared();
    let remembered = match shared.state.records().habits.lessons().len() {
        0 => "It remembers no games.".to_owned(),
        games => format!("It remembers {}.", words::count(games, "game")),
    };
    html! {
        <p class="quiet small">
            { "The Admiral learns where you hide and fire from your finished games, on this device only. " }
            <span aria-live="polite">{ remembered }</span>{ " " }
            { button("link", "Forget my habits", shared.on_click(Action::ForgetHabits)) }
        </p>
    }
}
