//! What a live battle has beside the grids: the clock, the opponent, and the ways out of a wait.

use yew::prelude::*;

use super::{OnlineHandle, buttons, opponent, reminder};
use crate::{
    features::online::live::{LiveAction, LiveGame, words},
    shared::{language::say, widgets::button},
};

const WARNING_SECONDS: usize = 10;

pub fn orders(game: &LiveGame, online: &OnlineHandle) -> Html {
    html! {
        <div class="live-battle">
            <>{ clock(game, online) }</>
            <>{ opponent::panel(game, online) }</>
            <>{ way_out(game, online) }</>
            <div class="resign">
                if game.stage().is_battle() {
                    { buttons::resign(game, online) }
                } else {
                    { buttons::leave(game, online) }
                }
            </div>
        </div>
    }
}

pub fn clock(game: &LiveGame, online: &OnlineHandle) -> Option<Html> {
    let seconds = game
        .series()
        .time_left(online.state.live.now())?
        .div_ceil(1000) as usize;
    let is_short = seconds <= WARNING_SECONDS;
    let warning = (is_short && game.stage().is_own_move()).then(|| say!("Your time is nearly up."));
    Some(html! {
        <p class={classes!("clock", is_short.then_some("short"))}>
            <span role="timer" aria-label={say!("Time left")}>{ format!("0:{seconds:02}") }</span>
            <span class="unseen" role="status">{ warning }</span>
        </p>
    })
}

/// It lies over Enemy waters, which cannot be fired at meanwhile.
fn way_out(game: &LiveGame, online: &OnlineHandle) -> Option<Html> {
    let live = &online.state.live;
    let (may_claim, is_stalled) = (live.may_claim(game), live.is_stalled(game));
    let needs_update = live.connectivity(game.code()).needs_update && !game.stage().is_own_move();
    (may_claim || is_stalled || needs_update).then(|| html! {
        <div class="way-out" role="group" aria-label={say!("What you can do")}>
            if needs_update {
                <p class="small">{ words::newer() }</p>
                { buttons::update() }
            }
            if may_claim {
                { button("button primary", say!("Claim the win"), online.order(LiveAction::Claim)) }
                { button("button", say!("End undecided"), online.order(LiveAction::EndUndecided)) }
            } else if is_stalled {
                { reminder(game) }
                { buttons::leave(game, online) }
            }
        </div>
    })
}
