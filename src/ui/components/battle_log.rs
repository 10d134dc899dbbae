//! Every shot so far. It is also the one live region that announces them.

use std::rc::Rc;

use yew::prelude::*;

use super::controls::text;
use crate::{
    rules::{Cell, Shot},
    state::{Game, Players},
    view::words,
};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub game: Rc<Game>,
}

/// Where there is no room, the style sheet folds it behind its button, still announcing.
#[component]
pub fn BattleLog(Props { game }: &Props) -> Html {
    let open = use_state(|| false);
    let is_open = *open;
    let close = open.setter();
    let onkeydown = move |event: KeyboardEvent| {
        if event.key() == "Escape" {
            close.set(false);
        }
    };
    let onclick = move |_| open.set(!is_open);
    html! {
        <div class={classes!("log", is_open.then_some("open"))} {onkeydown}>
            <button type="button" class="button" aria-expanded={is_open.to_string()} {onclick}>
                { "Log" }
            </button>
            <div class="card" role="log" aria-label="Battle log" tabindex="0">
                <p class="eyebrow" aria-hidden="true">{ "Battle log" }</p>
                <ol>
                    { for game.battle.log().iter().map(|&shot| entry(&game.players, shot)) }
                </ol>
            </div>
        </div>
    }
}

fn entry(players: &Players, shot: Shot) -> Html {
    // The key keeps old entries' nodes as they are, so that only a new one is announced.
    let key = shot.by.index() * Cell::COUNT + shot.cell.index();
    html! {
        <li {key} class={classes!(shot.announcement.is_hit().then_some("struck"))}>
            { text("b", "", &format!("{} ", shot.cell)) }
            { text("span", "", &words::report(players, shot)) }
        </li>
    }
}
