//! The buttons of a live game.

use yew::prelude::*;

use super::OnlineHandle;
use crate::{
    features::online::live::{LiveAction, LiveGame},
    shared::{
        browser::page,
        language::say,
        widgets::{ConfirmButton, button},
    },
};

pub fn rematch(game: &LiveGame, online: &OnlineHandle) -> Html {
    let (round, has_gone) = (game.series().round(), game.series().opponent_has_left());
    let is_offering = round.mine().wants_rematch();
    let (class, label) = match is_offering {
        true => ("button", say!("Withdraw the offer")),
        false => ("button primary", say!("Rematch")),
    };
    html! {
        if round.allows_rematch() && !has_gone {
            { button(class, label, online.order(LiveAction::Rematch(!is_offering))) }
        }
    }
}

pub fn another_opponent(game: &LiveGame, online: &OnlineHandle) -> Html {
    let series = game.series();
    html! {
        if series.is_with_stranger() && series.is_finished() {
            { button("button", say!("Another opponent"), online.order(LiveAction::Seek(series.offer().rules.shape))) }
        }
    }
}

pub fn leave(game: &LiveGame, online: &OnlineHandle) -> Html {
    let onconfirm = online.order(LiveAction::Leave(game.code()));
    html! { <ConfirmButton label={say!("Leave")} consent={consent_to_leave(game, online)} {onconfirm} /> }
}

pub fn consent_to_leave(game: &LiveGame, online: &OnlineHandle) -> &'static str {
    match game.series().leaving_resigns() && !online.state.live.may_claim(game) {
        true => say!("Yes, resign and leave"),
        false => say!("Yes, leave this game"),
    }
}

pub fn resign(game: &LiveGame, online: &OnlineHandle) -> Html {
    let onconfirm = online.order(LiveAction::Resign);
    html! { <ConfirmButton key={game.series().round().id()} label={say!("Resign")} consent={say!("Yes, resign")} {onconfirm} /> }
}

pub fn update() -> Html {
    button(
        "button primary",
        say!("Reload to update"),
        Callback::from(|_| page::update()),
    )
}
