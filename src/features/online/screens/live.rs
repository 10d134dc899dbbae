//! A live game's own screen and controls. Its form, battle and end screen are any game's.

use yew::prelude::*;

use super::{OnlineHandle, qr_code::qr_code};
use crate::{
    features::online::{LiveAction, LiveGame, LivePause, OnlineAction, live_words},
    shared::{
        browser::history,
        grid::silhouette,
        language::say,
        link::Address,
        play::{review_button, share_button},
        rulebook,
        widgets::{ConfirmButton, Dispatch, address_box, button},
    },
};

pub fn live_pause(pause: LivePause, online: &OnlineHandle) -> Html {
    let (heading, text) = live_words::pause(pause, online.live_game(), online.state.presence());
    let details = match (pause, online.live_game()) {
        (LivePause::InAnotherTab, _) => {
            let onclick = online
                .dispatch
                .on_click(OnlineAction::Live(LiveAction::PlayHere));
            button("button primary", say!("Play here"), onclick)
        }
        (LivePause::Inviting, Some(entry)) => invitation(entry, online),
        (LivePause::AwaitingFleet | LivePause::FriendLeft | LivePause::Disputed, Some(entry)) => {
            html! {
                <>
                    { standing(entry, online) }
                    <div class="buttons">{ rematch(entry, online) }{ leave(entry, online) }</div>
                </>
            }
        }
        _ => Html::default(),
    };
    html! {
        <main class="message sending live">
            { silhouette::warship() }
            <h1 ref={&online.shell.heading} tabindex="-1">{ heading }</h1>
            <p role="status">{ text }</p>
            { details }
        </main>
    }
}

fn invitation(entry: &LiveGame, online: &OnlineHandle) -> Html {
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
                    { standing(entry, online) }
                </div>
            </div>
            <p class="quiet small">{ rulebook::summary(entry.series().offer().rules, None) }</p>
            { leave(entry, online) }
        </>
    }
}

/// The end screen's verdict on fair play, and its buttons.
pub fn next_steps(entry: &LiveGame, online: &OnlineHandle) -> Html {
    html! {
        <>
            <p class="small" role="status">{ live_words::check(entry) }</p>
            { standing(entry, online) }
            <div class="buttons next">
                { rematch(entry, online) }
                if let Some(game) = entry.fair_game() {
                    { review_button(game, &online.shell) }
                    { share_button(&online.shell) }
                }
                { leave(entry, online) }
            </div>
        </>
    }
}

/// The series, and what the game is waiting for.
fn standing(entry: &LiveGame, online: &OnlineHandle) -> Html {
    html! {
        <p class="standing" role="status">
            <b>{ live_words::series_of(entry) }</b>
            <span>{ live_words::waiting_for(entry, online.state.presence()) }</span>
        </p>
    }
}

fn rematch(entry: &LiveGame, online: &OnlineHandle) -> Html {
    let round = entry.series().round();
    let class = match round.mine().wants_rematch {
        true => "button",
        false => "button primary",
    };
    html! {
        if round.allows_rematch() && !entry.series().friend_has_left() {
            { button(class, say!("Rematch"), online.dispatch.on_click(OnlineAction::Live(LiveAction::Rematch))) }
        }
    }
}

fn leave(entry: &LiveGame, online: &OnlineHandle) -> Html {
    let onconfirm = online
        .dispatch
        .on_confirm(OnlineAction::Live(LiveAction::Leave(entry.code())));
    html! { <ConfirmButton label={say!("Leave")} consent={say!("Yes, leave this game")} {onconfirm} /> }
}

pub fn resign(online: &OnlineHandle) -> Html {
    let onconfirm = online
        .dispatch
        .on_confirm(OnlineAction::Live(LiveAction::Resign));
    html! { <ConfirmButton label={say!("Resign")} consent={say!("Yes, resign")} {onconfirm} /> }
}
