//! The strip under the header: a live game that is waiting elsewhere, or a search that goes on.

use yew::prelude::*;

use super::{OnlineHandle, clock};
use crate::{
    features::online::{OnlinePlace, live::LiveGame},
    shared::{
        language::say,
        widgets::{CROSS, Dispatch, button, icon, use_language},
    },
};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub online: OnlineHandle,
    /// The front page lists the waiting games itself.
    pub is_front_page: bool,
}

#[component]
pub fn Calls(
    Props {
        online,
        is_front_page,
    }: &Props,
) -> Html {
    use_language();
    // A call that was dismissed comes back with the game's next move.
    let dismissed = use_state(Vec::new);
    let moment = |game: &LiveGame| (game.code(), game.series().last_move());
    let mut calls = online.state.calls(online.place).filter(|_| !is_front_page);
    let call = calls.find(|(_, game)| !dismissed.contains(&moment(game)));
    let search = online
        .state
        .live
        .search()
        .map(|search| OnlinePlace::Search(search.shape));
    let strip = match (call, search.filter(|&search| online.place != Some(search))) {
        (Some((row, game)), _) => {
            let (dismissed, moment) = (dismissed.clone(), moment(game));
            let dismiss = move |_| dismissed.set([&dismissed[..], &[moment]].concat());
            html! {
                <div class="call">
                    { button("button primary", &row.call(), online.visit.on_click(row.place)) }
                    <span aria-live="off">{ clock(game, online) }</span>
                    <button type="button" class="button minor" aria-label={say!("Dismiss")} onclick={dismiss}>{ icon(CROSS) }</button>
                </div>
            }
        }
        (None, Some(search)) => button(
            "link seeking",
            say!("Looking for an opponent…"),
            online.visit.on_click(search),
        ),
        (None, None) => Html::default(),
    };
    html! { <aside class="calls" aria-label={say!("Live games")} aria-live="polite">{ strip }</aside> }
}
