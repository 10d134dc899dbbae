//! The games by link that this device has, and the field for a link that came by hand.

use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::OnlineHandle;
use crate::{
    features::online::{LinkGame, LiveGame, Move, OnlineAction, OnlinePlace, live_words, words},
    shared::{
        browser::{clock, history},
        language::say,
        rulebook,
        widgets::{ConfirmButton, Dispatch, button},
    },
};

pub fn friend_games(online: &OnlineHandle) -> Html {
    let (field, heading) = (NodeRef::default(), NodeRef::default());
    let open = {
        let field = field.clone();
        online.shell.open.reform(move |()| {
            let pasted = field.cast::<HtmlInputElement>().map(|field| field.value());
            history::pasted_address(&pasted.unwrap_or_default())
        })
    };
    let onsubmit = open.reform(|event: SubmitEvent| event.prevent_default());
    let games = online.state.links.all();
    let live = online.state.live.current().rev();
    let live: Vec<Html> = live.map(|entry| live_row(entry, online)).collect();
    html! {
        <div class="friend-games">
            <form class="paste" {onsubmit}>
                <label class="field">
                    <span>{ say!("Paste a link") }</span>
                    <input ref={field} type="text" autocomplete="off" autocapitalize="off" spellcheck="false"
                        placeholder={say!("From a friend's message")} />
                </label>
                <button type="submit" class="button">{ say!("Open") }</button>
            </form>
            <p ref={heading.clone()} class="quiet small" tabindex="-1">{ words::limit() }</p>
            if !games.is_empty() || !live.is_empty() {
                <ul class="listing" aria-label={say!("Games by link")}>
                    <>{ for live }</>
                    { for games.iter().rev().map(|entry| row(entry, online, &heading)) }
                </ul>
            }
        </div>
    }
}

fn live_row(entry: &LiveGame, online: &OnlineHandle) -> Html {
    let (title, status) = live_words::listing(entry);
    let class = match entry.next_move() {
        Move::Yours => "button minor primary",
        Move::Theirs | Move::Finished => "button minor",
    };
    let visit = OnlinePlace::Live(entry.code());
    html! {
        <li>
            <div><b>{ title }</b><p class="quiet small">{ status }</p></div>
            { button(class, say!("Play"), online.visit.on_click(visit)) }
        </li>
    }
}

fn row(entry: &LinkGame, online: &OnlineHandle, then_focus: &NodeRef) -> Html {
    let (title, status) = words::listing(entry, &online.state.links);
    let rules = rulebook::fleet(entry.invitation().rules().shape).0;
    let details = entry.date().map_or(rules.to_owned(), |date| {
        [&clock::date_and_time(date), " · ", rules].concat()
    });
    let (class, label) = match entry.next_move() {
        Move::Yours => ("button minor primary", say!("Play")),
        Move::Theirs => ("button minor", say!("Send again")),
        Move::Finished => ("button minor", say!("See result")),
    };
    let visit = OnlinePlace::Link(entry.key());
    html! {
        <li key={entry.key().0}>
            <div><b>{ title }</b><p class="quiet small">{ status }<br />{ details }</p></div>
            { button(class, label, online.visit.on_click(visit)) }
            <ConfirmButton label={say!("Drop")} consent={say!("Yes, drop it")} onconfirm={online.dispatch.on_confirm(OnlineAction::DropLinkGame(entry.key()))}
                then_focus={then_focus.clone()} />
        </li>
    }
}
