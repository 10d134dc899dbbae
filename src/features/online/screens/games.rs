//! The list of games by link and live games, and the field for a link that came by hand.

use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::{OnlineHandle, live::consent_to_leave};
use crate::{
    engines::live::Code,
    features::online::{GameRow, NextMove, OnlineAction, OnlinePlace, live::LiveAction, words},
    shared::{
        browser::{clock, history},
        language::say,
        rulebook,
        widgets::{ConfirmButton, Dispatch, button},
    },
};

pub fn friend_games(online: &OnlineHandle) -> Html {
    let (heading, rows) = (NodeRef::default(), online.state.rows());
    html! {
        <div class="friend-games">
            { paste_box(None, online) }
            <p ref={heading.clone()} class="quiet small" tabindex="-1">{ words::limit() }</p>
            if !rows.is_empty() {
                <ul class="listing" aria-label={say!("Online games")}>
                    { for rows.iter().map(|it| row(it, online, &heading)) }
                </ul>
            }
        </div>
    }
}

/// `code` is one that found nothing, and is there to be corrected.
pub fn paste_box(code: Option<Code>, online: &OnlineHandle) -> Html {
    let field = NodeRef::default();
    let onsubmit = {
        let field = field.clone();
        online.shell.open.reform(move |event: SubmitEvent| {
            event.prevent_default();
            let pasted = field.cast::<HtmlInputElement>().map(|field| field.value());
            history::pasted_address(&pasted.unwrap_or_default())
        })
    };
    html! {
        <form class="paste" {onsubmit}>
            <label class="field">
                <span>{ say!("Paste a link") }</span>
                <input ref={field} type="text" autocomplete="off" autocapitalize="off" spellcheck="false"
                    placeholder={say!("From a friend's message")} ~defaultValue={code.map(|it| it.to_string()).unwrap_or_default()} />
            </label>
            <button type="submit" class="button">{ say!("Open") }</button>
        </form>
    }
}

fn row(row: &GameRow, online: &OnlineHandle, then_focus: &NodeRef) -> Html {
    let mut details = Vec::from_iter(row.date.map(clock::date_and_time));
    details.extend(rulebook::names(row.rules).map(str::to_owned));
    let live = online.state.live.game_at(Some(row.place));
    let (class, label) = match (row.next_move, live) {
        (NextMove::Yours, _) => ("button minor primary", say!("Play")),
        (_, Some(_)) => ("button minor", say!("Show")),
        (NextMove::Theirs, None) => ("button minor", say!("Send again")),
        (NextMove::Finished, None) => ("button minor", say!("See result")),
    };
    let (key, consent, onconfirm) = match (row.place, live) {
        (OnlinePlace::Link(key), _) => (
            key.0.to_string(),
            say!("Yes, drop it"),
            online.dispatch.on_confirm(OnlineAction::DropLinkGame(key)),
        ),
        (_, Some(game)) => (
            game.code().to_string(),
            consent_to_leave(game, online),
            online.order(LiveAction::Leave(game.code())),
        ),
        (_, None) => return Html::default(),
    };
    html! {
        <li {key}>
            <div><b>{ &row.title }</b><p class="quiet small">{ &row.status }<br />{ details.join(" · ") }</p></div>
            { button(class, label, online.visit.on_click(row.place)) }
            <ConfirmButton label={say!("Drop")} {consent} {onconfirm} then_focus={then_focus.clone()} />
        </li>
    }
}
