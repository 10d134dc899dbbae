//! The bar at the top of every screen. `index.html` has its twin, shown while the game loads.

use yew::prelude::*;

use super::{controls::icon, silhouette};
use crate::{
    rules::Announcement,
    state::{Action, Panel, Place, Venue},
    ui::{browser::sound, hooks::Shared, panels},
};

const SPEAKER_ON: &str = "M4 9v6h4l5 4V5L8 9zM16.5 9a4 4 0 0 1 0 6M19 6a8 8 0 0 1 0 12";
const SPEAKER_OFF: &str = "M4 9v6h4l5 4V5L8 9zM17 9.5l5 5M22 9.5l-5 5";
const RESTART: &str = "M20 12a8 8 0 1 1-3-6.2L20 8M20 3v5h-5";
const RETURN: &str = "M9 5L4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3";
const MENU: [(Panel, &str); 4] = [
    (
        Panel::HowToPlay,
        "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM9.5 9.5a2.5 2.5 0 1 1 4 2c-1 .7-1.5 1.2-1.5 2M12 17h0",
    ),
    (
        Panel::HighScores,
        "M7 4h10v5a5 5 0 0 1-10 0zM7 6H4c0 3 1 4 3 5M17 6h3c0 3-1 4-3 5M12 14v6M8 20h8",
    ),
    (Panel::PastGames, "M4 4v16h16M8 15l3-4 3 2 5-6"),
    (
        Panel::Settings,
        "M4 7h9M19 7h1M4 17h1M11 17h9M16 4a3 3 0 1 0 0 6 3 3 0 0 0 0-6zM8 14a3 3 0 1 0 0 6 3 3 0 0 0 0-6z",
    ),
];

pub fn header(shared: &Shared) -> Html {
    let (state, place) = (&shared.state, shared.state.place());
    let item = |name: &'static str, drawing, action| {
        html! {
            <button key={name} type="button" title={name} onclick={shared.on_click(action)}>
                { icon(drawing) }<span>{ name }</span>
            </button>
        }
    };
    let menu = MENU.map(|(panel, drawing)| {
        item(
            panels::title(panel),
            drawing,
            shared.with_panel(Some(panel)),
        )
    });
    // A visit is kept when it is left, so only the game at home needs a question first.
    let way_out = match (place.venue, state.saved().home.is_under_way()) {
        _ if place.review.is_some() => None,
        (Venue::Home, false) => None,
        (Venue::Home, true) => Some(item(
            "New game",
            RESTART,
            shared.with_panel(Some(Panel::NewGame)),
        )),
        (_, false) => Some(item("New game", RESTART, Action::Go(Place::default()))),
        (_, true) => Some(item(
            "Back to my game",
            RETURN,
            Action::Go(Place::default()),
        )),
    };
    let is_on = state.settings().sound;
    let onclick = shared.dispatch.reform(move |_| {
        if !is_on {
            sound::play(Announcement::Miss);
        }
        Action::SetSound(!is_on)
    });
    html! {
        <header class="header">
            <p class="brand">{ silhouette::warship() }<span>{ "Battleship" }</span></p>
            <nav aria-label="Menu">
                <button type="button" class="sound" role="switch" aria-checked={is_on.to_string()} title="Sound" {onclick}>
                    { icon(if is_on { SPEAKER_ON } else { SPEAKER_OFF }) }<span>{ "Sound" }</span>
                </button>
                <>{ for menu.into_iter().chain(way_out) }</>
            </nav>
        </header>
    }
}
