//! The bar at the top of every screen. `index.html` has its twin, shown while the game loads.

use yew::prelude::*;

use super::controls::{icon, text};
use crate::ui::panels::Panel;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub can_abandon: bool,
    pub onopen: Callback<Option<Panel>>,
}

#[component]
pub fn Header(props: &Props) -> Html {
    let link = |panel: Panel| {
        let onclick = props.onopen.reform(move |_| Some(panel));
        html! {
            <button key={panel.name()} type="button" title={panel.name()} {onclick}>
                { icon(drawing(panel)) }{ text("span", "", panel.name()) }
            </button>
        }
    };
    let shown = Panel::ALL
        .into_iter()
        .filter(|&panel| panel != Panel::NewGame || props.can_abandon);
    html! {
        <header class="header">
            { text("p", "brand", "Battleship") }
            <nav aria-label="Menu">{ for shown.map(link) }</nav>
        </header>
    }
}

fn drawing(panel: Panel) -> &'static str {
    match panel {
        Panel::HowToPlay => {
            "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM9.5 9.5a2.5 2.5 0 1 1 4 2c-1 .7-1.5 1.2-1.5 2M12 17h0"
        }
        Panel::HighScores => {
            "M7 4h10v5a5 5 0 0 1-10 0zM7 6H4c0 3 1 4 3 5M17 6h3c0 3-1 4-3 5M12 14v6M8 20h8"
        }
        Panel::PastGames => "M4 4v16h16M8 15l3-4 3 2 5-6",
        Panel::Settings => {
            "M4 7h9M19 7h1M4 17h1M11 17h9M16 4a3 3 0 1 0 0 6 3 3 0 0 0 0-6zM8 14a3 3 0 1 0 0 6 3 3 0 0 0 0-6z"
        }
        Panel::NewGame => "M20 12a8 8 0 1 1-3-6.2L20 8M20 3v5h-5",
    }
}
