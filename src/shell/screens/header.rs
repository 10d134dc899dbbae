//! The bar at the top of every screen. `index.html` has its twin, shown while the game loads.

use yew::prelude::*;

use super::{panels, store::AppHandle};
use crate::{
    features::settings::screens::sound_switch,
    shared::{
        grid::silhouette,
        language::say,
        navigation::{Destination, Panel},
        widgets::{Disclosure, Dispatch, icon, use_shell},
    },
    shell::{Action, Section},
};

const HOUSE: &str = "M4 11l8-7 8 7M6 10v10h4v-6h4v6h4V10";
const PLUS: &str = "M6 4h12q2 0 2 2v12q0 2-2 2H6q-2 0-2-2V6q0-2 2-2zM12 8v8M8 12h8";
const QUESTION: &str =
    "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM9.5 9.5a2.5 2.5 0 1 1 4 2c-1 .7-1.5 1.2-1.5 2M12 17h0";
const BARS: &str = "M4 7h16M4 12h16M4 17h16";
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

/// They are plain, so that a shot does not render the bar again.
#[derive(Properties, PartialEq)]
struct Props {
    is_front_page: bool,
    can_abandon: bool,
    has_sound: bool,
    dispatch: Callback<Action>,
}

pub fn header(app: &AppHandle) -> Html {
    let (state, route) = (&app.state, app.state.route());
    let can_abandon = state.local.is_under_way()
        && matches!(route.section, Section::Home | Section::Local)
        && !route.hides_the_game();
    html! {
        <Bar is_front_page={route.is_front_page()} {can_abandon} has_sound={state.settings.sound} dispatch={&app.dispatch} />
    }
}

#[component]
fn Bar(props: &Props) -> Html {
    let shell = use_shell();
    // A laptop shows the switch once there has been a sound to silence. Settings always has one.
    let has_had_sound = use_mut_ref(|| false);
    *has_had_sound.borrow_mut() |= props.has_sound;
    let is_silent = !*has_had_sound.borrow();
    let item = |name: &'static str, drawing, destination| {
        html! {
            <button type="button" title={name} onclick={shell.show.on_click(destination)}>
                { icon(drawing) }<span>{ name }</span>
            </button>
        }
    };
    let opener = |(panel, drawing)| item(panels::title(panel), drawing, Destination::Panel(panel));
    let label = html! { <>{ icon(BARS) }<span>{ say!("Menu") }</span></> };
    html! {
        <header class="header">
            <p class="brand">{ silhouette::warship() }<span translate="no">{ say!("Battleship", context = "game") }</span></p>
            <nav aria-label={say!("Menu")}>
                <div class={classes!("home", props.is_front_page.then_some("here"))}>{ item(say!("Home"), HOUSE, Destination::Home) }</div>
                { opener((Panel::HowToPlay, QUESTION)) }
                if props.can_abandon {
                    { item(say!("New game"), PLUS, Destination::Panel(Panel::NewGame)) }
                }
                <Disclosure class="menu" {label}>
                    <div class={is_silent.then_some("silent")}>
                        { for MENU.map(opener) }
                        { sound_switch(props.has_sound, &props.dispatch.reform(Action::Settings)) }
                    </div>
                </Disclosure>
            </nav>
        </header>
    }
}
