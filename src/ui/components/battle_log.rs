//! Every shot so far. It is also the one live region that announces them.

use std::rc::Rc;

use wasm_bindgen::JsCast;
use web_sys::Node;
use yew::prelude::*;

use crate::{
    rules::Shot,
    state::{Eyes, Game},
    view::Voice,
};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub game: Rc<Game>,
    pub eyes: Eyes,
}

/// Where there is no room, the style sheet folds it behind its button, still announcing.
#[component]
pub fn BattleLog(Props { game, eyes }: &Props) -> Html {
    let (open, node) = (use_state_eq(|| false), use_node_ref());
    let is_open = *open;
    let close = open.setter();
    let onkeydown = move |event: KeyboardEvent| {
        if event.key() == "Escape" {
            close.set(false);
        }
    };
    // Open, it lies over other controls, so it closes before one of them can have the focus.
    let (close, log) = (open.setter(), node.clone());
    let onfocusout = move |event: FocusEvent| {
        let next = event.related_target().and_then(|it| it.dyn_into::<Node>().ok());
        if next.is_some() && log.get().is_some_and(|log| !log.contains(next.as_ref())) {
            close.set(false);
        }
    };
    let onclick = move |_| open.set(!is_open);
    let (voice, log) = (Voice { players: game.players(), eyes: *eyes }, game.battle().log());
    html! {
        <div ref={node} class={classes!("log", is_open.then_some("open"))} {onkeydown} {onfocusout}>
            <button type="button" class="button" aria-expanded={is_open.to_string()} {onclick}>
                { "Log" }
            </button>
            <div class="card" role="log" aria-label="Battle log" tabindex="0">
                <p class="eyebrow" aria-hidden="true">{ "Battle log" }</p>
                <ol>{ for log.iter().enumerate().map(|(number, &shot)| entry(voice, number, shot)) }</ol>
            </div>
        </div>
    }
}

fn entry(voice: Voice<'_>, number: usize, shot: Shot) -> Html {
    // The key keeps old entries' nodes as they are, so that only a new one is announced.
    html! {
        <li key={number} class={shot.announcement.is_hit().then_some("struck")}>
            <b>{ format!("{} ", shot.cell) }</b>
            <span>{ voice.report(shot) }</span>
        </li>
    }
}
