//! A live game's own screen and controls. Its form, battle and end screen are any game's.

use yew::prelude::*;

use crate::{
    shared::language::say,
    state::{Action, Address, LiveAction, LiveGame, LivePause, Panel},
    ui::{
        browser::history,
        components::{ConfirmButton, address_box, controls::button, qr_code, silhouette},
        hooks::AppHandle,
    },
    view::{live, rulebook},
};

pub fn live_pause(pause: LivePause, app: &AppHandle) -> Html {
    let (heading, text) = live::pause(pause, &app.state);
    let details = match (pause, app.state.live_game()) {
        (LivePause::InAnotherTab, _) => {
            let onclick = app.on_click(Action::Live(LiveAction::PlayHere));
            button("button primary", say!("Play here"), onclick)
        }
        (LivePause::Inviting, Some(entry)) => invitation(entry, app),
        (LivePause::AwaitingFleet | LivePause::FriendLeft | LivePause::Disputed, Some(entry)) => {
            html! {
                <>
                    { standing(entry, app) }
                    <div class="buttons">{ rematch(entry, app) }{ leave(entry) }</div>
                </>
            }
        }
        _ => Html::default(),
    };
    html! {
        <main class="message sending live">
            { silhouette::warship() }
            <h1 ref={&app.heading} tabindex="-1">{ heading }</h1>
            <p role="status">{ text }</p>
            { details }
        </main>
    }
}

fn invitation(entry: &LiveGame, app: &AppHandle) -> Html {
    let address = Address::Live(entry.code());
    let message = say!(
        "{name} invites you to a live game of Battleship.",
        name = entry.own_name()
    );
    html! {
        <>
            { address_box(&address, message) }
            <div class="scan">
                { qr_code(&history::url_of(&address)) }
                <div>
                    <p class="small">{ say!("Or they can type this code into “Paste a link”:") }</p>
                    <p class="code" translate="no" dir="ltr">{ entry.code().to_string() }</p>
                    { standing(entry, app) }
                </div>
            </div>
            <p class="quiet small">{ rulebook::summary(entry.series().offer().rules, None) }</p>
            { leave(entry) }
        </>
    }
}

/// The end screen's verdict on fair play, and its buttons.
pub fn next_steps(entry: &LiveGame, app: &AppHandle) -> Html {
    html! {
        <>
            <p class="small" role="status">{ live::check(entry) }</p>
            { standing(entry, app) }
            <div class="buttons next">
                { rematch(entry, app) }
                if let Some(game) = entry.fair_game() {
                    { button("button", say!("Review"), app.on_click(app.review_of(game))) }
                    { button("button", say!("Share"), app.on_click(app.with_panel(Some(Panel::Share)))) }
                }
                { leave(entry) }
            </div>
        </>
    }
}

/// The series, and what the game is waiting for.
fn standing(entry: &LiveGame, app: &AppHandle) -> Html {
    html! {
        <p class="standing" role="status">
            <b>{ live::series_of(entry) }</b>
            <span>{ live::waiting_for(entry, app.state.presence()) }</span>
        </p>
    }
}

fn rematch(entry: &LiveGame, app: &AppHandle) -> Html {
    let round = entry.series().round();
    let class = match round.mine().wants_rematch {
        true => "button",
        false => "button primary",
    };
    html! {
        if round.allows_rematch() && !entry.series().friend_has_left() {
            { button(class, say!("Rematch"), app.on_click(Action::Live(LiveAction::Rematch))) }
        }
    }
}

fn leave(entry: &LiveGame) -> Html {
    let action = Action::Live(LiveAction::Leave(entry.code()));
    html! { <ConfirmButton label={say!("Leave")} consent={say!("Yes, leave this game")} {action} /> }
}

pub fn resign() -> Html {
    let action = Action::Live(LiveAction::Resign);
    html! { <ConfirmButton label={say!("Resign")} consent={say!("Yes, resign")} {action} /> }
}
