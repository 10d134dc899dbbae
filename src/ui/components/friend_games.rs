//! The games by link that this device has, and the field for a link that came by hand.

use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::{ConfirmButton, controls::button};
use crate::{
    shared::language::say,
    state::{Action, LinkGame, LiveGame, Move, Route, Section},
    ui::{
        browser::{clock, history},
        hooks::AppHandle,
    },
    view::{friend, live, rulebook},
};

pub fn friend_games(app: &AppHandle) -> Html {
    let (field, heading) = (NodeRef::default(), NodeRef::default());
    let open = {
        let field = field.clone();
        app.dispatch.reform(move |()| {
            let pasted = field.cast::<HtmlInputElement>().map(|field| field.value());
            Action::Open(history::pasted_address(&pasted.unwrap_or_default()))
        })
    };
    let onsubmit = open.reform(|event: SubmitEvent| event.prevent_default());
    let games = app.state.saved().links.all();
    let live = app.state.saved().live.current().rev();
    let live: Vec<Html> = live.map(|entry| live_row(entry, app)).collect();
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
            <p ref={heading.clone()} class="quiet small" tabindex="-1">{ friend::limit() }</p>
            if !games.is_empty() || !live.is_empty() {
                <ul class="listing" aria-label={say!("Games by link")}>
                    <>{ for live }</>
                    { for games.iter().rev().map(|entry| row(entry, app, &heading)) }
                </ul>
            }
        </div>
    }
}

fn live_row(entry: &LiveGame, app: &AppHandle) -> Html {
    let (title, status) = live::listing(entry);
    let class = match entry.next_move() {
        Move::Yours => "button minor primary",
        Move::Theirs | Move::Finished => "button minor",
    };
    let visit = Action::Go(Route::at(Section::Live(entry.code())));
    html! {
        <li>
            <div><b>{ title }</b><p class="quiet small">{ status }</p></div>
            { button(class, say!("Play"), app.on_click(visit)) }
        </li>
    }
}

fn row(entry: &LinkGame, app: &AppHandle, then_focus: &NodeRef) -> Html {
    let (title, status) = friend::listing(entry, &app.state.saved().links);
    let rules = rulebook::fleet(entry.invitation().rules().shape).0;
    let details = entry.date().map_or(rules.to_owned(), |date| {
        [&clock::date_and_time(date), " · ", rules].concat()
    });
    let (class, label) = match entry.next_move() {
        Move::Yours => ("button minor primary", say!("Play")),
        Move::Theirs => ("button minor", say!("Send again")),
        Move::Finished => ("button minor", say!("See result")),
    };
    let visit = Action::Go(Route::at(Section::LinkGame(entry.key())));
    html! {
        <li key={entry.key().0}>
            <div><b>{ title }</b><p class="quiet small">{ status }<br />{ details }</p></div>
            { button(class, label, app.on_click(visit)) }
            <ConfirmButton label={say!("Drop")} consent={say!("Yes, drop it")} action={Action::DropLinkGame(entry.key())}
                then_focus={then_focus.clone()} />
        </li>
    }
}
