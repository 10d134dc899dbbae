//! What the front page has above each mode's own screen. `index.html` has a twin of the ways to
//! play, shown while the game loads.

use strum::VariantArray;
use yew::prelude::*;

use super::store::AppHandle;
use crate::{
    shared::{
        game::Mode,
        labels,
        language::say,
        navigation::{Destination, Panel},
        placement::Choice,
        widgets::{Dispatch, Pick, icon, radio_group, use_shell},
    },
    shell::{FrontButton, Section},
};

const BOOK: &str = "M12 6C9 4 6 4 3 5v14c3-1 6-1 9 1 3-2 6-2 9-1V5c-3-1-6-1-9 1zM12 6v14";

/// Nothing, away from the front page.
pub fn top(app: &AppHandle) -> Html {
    let state = &app.state;
    if state.section() != Section::Home {
        return Html::default();
    }
    let waiting = state.waiting_games();
    let is_today_first = waiting.is_empty();
    html! {
        <div class="front">
            <>{ offers("waiting", waiting, true, app) }</>
            <>{ offers("today", state.todays_offers(), is_today_first, app) }</>
            <Ways chosen={state.settings.choices.mode} />
        </div>
    }
}

fn offers(
    class: &'static str,
    offers: Vec<FrontButton>,
    is_first_list: bool,
    app: &AppHandle,
) -> Option<Html> {
    // Only the first that is due stands out, so that the next tap is plain.
    let first_due = offers.iter().position(|it| it.card.is_due && is_first_list);
    let draw = |(index, FrontButton { card, action })| {
        let class = classes!("button", (Some(index) == first_due).then_some("due"));
        html! {
            <button type="button" {class} onclick={app.dispatch.on_click(action)}>
                <b>{ card.title }</b>{ " " }<small>{ card.detail }</small>
            </button>
        }
    };
    (!offers.is_empty())
        .then(|| html! { <div {class}>{ for offers.into_iter().enumerate().map(draw) }</div> })
}

#[derive(Properties, PartialEq)]
struct WaysProps {
    chosen: Mode,
}

#[component]
fn Ways(props: &WaysProps) -> Html {
    let (shell, chosen) = (use_shell(), props.chosen);
    let pick = |mode: Mode| {
        let onchange = shell.choose.on_change(Choice::Mode(mode));
        let (drawing, what_it_is) = describe(mode);
        Pick::explained((labels::mode(mode), what_it_is), mode == chosen, onchange)
            .pictured(icon(drawing))
    };
    let picks = Mode::VARIANTS.iter().copied().map(pick).collect();
    html! {
        <div class="ways">
            { radio_group("switch modes", say!("Mode"), picks) }
            <button type="button" class="learn" onclick={shell.show.on_click(Destination::Panel(Panel::HowToPlay))}>
                { icon(BOOK) }<span>{ say!("Learn to play") }</span>{ " " }<small>{ say!("Rules and lessons") }</small>
            </button>
        </div>
    }
}

/// A mode's drawing, and what it is in a few words.
fn describe(mode: Mode) -> (&'static str, &'static str) {
    match mode {
        Mode::TwoPlayers => (
            "M8 5a3 3 0 1 0 0 6 3 3 0 0 0 0-6zM2 20a6 6 0 0 1 12 0M16 5a3 3 0 0 1 0 6M17 14a6 6 0 0 1 5 6",
            say!("On one device"),
        ),
        Mode::Computer => (
            "M5 8h14v11H5zM12 8V4M9.5 12.5v1M14.5 12.5v1M2 12v3M22 12v3M10 16.5h4",
            say!("3 levels and a coach"),
        ),
        Mode::Friend => (
            "M21 3L3 10.5l7 3.5 3.5 7zM10 14L21 3",
            say!("Friend or stranger"),
        ),
        Mode::Daily => (
            "M4 6h16v14H4zM4 10h16M8 3v4M16 3v4M9 15l2 2 4-4",
            say!("One try a day"),
        ),
        Mode::Puzzles => (
            "M3 8h13v13H3zM3 14.5h13M9.5 8v13M6.2 3v2M12.8 3v2M19 11.2h2M19 17.8h2",
            say!("Logic, no luck"),
        ),
    }
}
