//! The bar at the top of every screen. `index.html` has its twin, shown while the game loads.

use yew::prelude::*;

use super::{Disclosure, controls::icon, silhouette};
use crate::{
    rules::Announcement,
    shared::language::say,
    state::{Action, Panel, Route, Section},
    ui::{browser::sound, hooks::AppHandle, panels},
};

pub const SPEAKER_ON: &str = "M4 9v6h4l5 4V5L8 9zM16.5 9a4 4 0 0 1 0 6M19 6a8 8 0 0 1 0 12";
const SPEAKER_OFF: &str = "M4 9v6h4l5 4V5L8 9zM17 9.5l5 5M22 9.5l-5 5";
const PLUS: &str = "M6 4h12q2 0 2 2v12q0 2-2 2H6q-2 0-2-2V6q0-2 2-2zM12 8v8M8 12h8";
const QUESTION: &str =
    "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM9.5 9.5a2.5 2.5 0 1 1 4 2c-1 .7-1.5 1.2-1.5 2M12 17h0";
const BARS: &str = "M4 7h16M4 12h16M4 17h16";
const RETURN: &str = "M9 5L4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3";
/// What a phone folds behind one button.
const MENU: [(Panel, &str); 3] = [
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

pub fn header(app: &AppHandle) -> Html {
    let (state, route) = (&app.state, app.state.route());
    let item = |name: &'static str, drawing, action| {
        html! {
            <button type="button" title={name} onclick={app.on_click(action)}>
                { icon(drawing) }<span>{ name }</span>
            </button>
        }
    };
    let opener =
        |(panel, drawing)| item(panels::title(panel), drawing, app.with_panel(Some(panel)));
    // A visit is kept when it is left, so only the game at home needs a question first.
    let way_out = match (route.section, state.saved().home.is_under_way()) {
        _ if route.hides_the_game() => None,
        (Section::Home, false) => None,
        (Section::Home, true) => Some(item(
            say!("New game"),
            PLUS,
            app.with_panel(Some(Panel::NewGame)),
        )),
        (_, false) => Some(item(say!("New game"), PLUS, Action::Go(Route::default()))),
        (_, true) => Some(item(
            say!("Back to my game"),
            RETURN,
            Action::Go(Route::default()),
        )),
    };
    let is_on = state.settings().sound;
    let onclick = toggle_sound(app);
    let label = html! { <>{ icon(BARS) }<span>{ say!("Menu") }</span></> };
    html! {
        <header class="header">
            <p class="brand">{ silhouette::warship() }<span translate="no">{ say!("Battleship", context = "game") }</span></p>
            <nav aria-label={say!("Menu")}>
                <button type="button" class="sound" role="switch" aria-checked={is_on.to_string()} title={say!("Sound")} {onclick}>
                    { icon(if is_on { SPEAKER_ON } else { SPEAKER_OFF }) }<span>{ say!("Sound") }</span>
                </button>
                { opener((Panel::HowToPlay, QUESTION)) }
                <>{ way_out }</>
                <Disclosure class="menu" {label}><div>{ for MENU.map(opener) }</div></Disclosure>
            </nav>
        </header>
    }
}

/// Turning it on makes a splash, which also lets the browser play what follows.
pub fn toggle_sound(app: &AppHandle) -> Callback<MouseEvent> {
    let is_on = app.state.settings().sound;
    app.dispatch.reform(move |_| {
        if !is_on {
            sound::play(Announcement::Miss);
        }
        Action::SetSound(!is_on)
    })
}
