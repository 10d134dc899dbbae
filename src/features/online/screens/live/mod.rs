//! Live play's own screens and controls. Its form, battle and usual end screen are any game's.

mod battle;
mod buttons;
mod calls;
mod opponent;
mod strangers;

use yew::prelude::*;

pub use self::{battle::*, buttons::consent_to_leave, calls::Calls, strangers::*};
use super::{OnlineHandle, games::paste_box, headline, qr_code::qr_code};
use crate::{
    engines::live::{Code, RoundEnd},
    features::online::live::{LiveAction, LiveGame, LiveScreen, words},
    shared::{
        browser::history,
        game::Viewer,
        language::say,
        link::Address,
        navigation::Destination,
        play::{Narrator, fleets, review_button, share_button},
        rulebook,
        widgets::{Dispatch, address_box, button},
    },
};

pub fn screen(screen: LiveScreen, code: Code, online: &OnlineHandle) -> Html {
    let (heading, text) = words::screen(screen, code, &online.state.live);
    let heading = html! { <>{ headline(&heading, &online.shell) }<p role="status">{ text }</p></> };
    let game = online.live_game();
    if let (LiveScreen::Ended(end), Some(game)) = (screen, game) {
        return unusual_end(end, heading, game, online);
    }
    let primary = |label, onclick| button("button primary", label, onclick);
    let details = match (screen, game) {
        (LiveScreen::InAnotherTab, _) => {
            primary(say!("Play here"), online.order(LiveAction::PlayHere))
        }
        (LiveScreen::NotFound, _) => paste_box(Some(code), online),
        (LiveScreen::Looking, _) => short_code(code),
        (LiveScreen::Outdated, _) => buttons::update(),
        (LiveScreen::Inviting, Some(game)) => invitation(game, online),
        (
            LiveScreen::Publishing | LiveScreen::AwaitingFleet | LiveScreen::OpponentLeft,
            Some(game),
        ) => html! {
            <>
                { standing(game, online) }
                if online.state.live.connectivity(code).needs_update {
                    <p class="small">{ words::newer() }</p>
                    { buttons::update() }
                }
                if online.state.live.is_stalled(game) && !game.series().is_finished() {
                    { reminder(game) }
                }
                <div class="buttons">{ buttons::another_opponent(game, online) }{ buttons::leave(game, online) }</div>
            </>
        },
        (_, Some(_)) => primary(
            say!("Remove this game"),
            online.order(LiveAction::Leave(code)),
        ),
        (_, None) => primary(
            say!("Play a game"),
            online.shell.show.on_click(Destination::Home),
        ),
    };
    html! { <main class="message sending live">{ heading }{ details }</main> }
}

fn short_code(code: Code) -> Html {
    html! { <p class="code" translate="no" dir="ltr">{ code.to_string() }</p> }
}

fn link_box(game: &LiveGame) -> Html {
    let message = say!(
        "{name} invites you to a live game of Battleship.",
        name = game.own_name()
    );
    address_box(&Address::Live(game.code()), message)
}

fn reminder(game: &LiveGame) -> Html {
    html! {
        if !game.series().is_with_stranger() {
            <p class="small">{ words::advice(game) }</p>
            { link_box(game) }
        }
    }
}

fn invitation(game: &LiveGame, online: &OnlineHandle) -> Html {
    html! {
        <>
            { link_box(game) }
            <div class="scan">
                { qr_code(&history::url_of(&Address::Live(game.code()))) }
                <div>
                    <p class="small">{ say!("Or they can type this code into “Paste a link”:") }</p>
                    { short_code(game.code()) }
                    { standing(game, online) }
                </div>
            </div>
            <p class="quiet small">{ rulebook::summary(game.series().offer().rules, None) }</p>
            <div class="buttons">{ opponent::notify_box(online) }{ buttons::leave(game, online) }</div>
        </>
    }
}

fn unusual_end(end: RoundEnd, heading: Html, game: &LiveGame, online: &OnlineHandle) -> Html {
    let mood = match end {
        RoundEnd::Won(_) | RoundEnd::Caught(_) => Some("won"),
        RoundEnd::Lost(_) => Some("lost"),
        RoundEnd::Unproven(_) | RoundEnd::Undecided(_) => None,
    };
    let viewer = Viewer::Player(game.series().round().side());
    html! {
        <main class="ending">
            <div class="outcome">
                <div class={classes!("banner", mood)}>{ heading }</div>
                { next_steps(game, online) }
            </div>
            if let Some(view) = game.view() {
                { fleets(view, Narrator::of(view, viewer)) }
            }
        </main>
    }
}

/// The end screen's word on fair play, and its buttons.
pub fn next_steps(game: &LiveGame, online: &OnlineHandle) -> Html {
    html! {
        <>
            <p class="small" role="status">{ words::check(game) }</p>
            <div class="across">
                { standing(game, online) }
                if !game.series().opponent_has_left() {
                    { opponent::panel(game, online) }
                }
            </div>
            <div class="buttons next">
                { buttons::rematch(game, online) }
                { buttons::another_opponent(game, online) }
                if let Some(game) = game.fair_game() {
                    { review_button(game, &online.shell) }
                    { share_button(&online.shell) }
                }
                { buttons::leave(game, online) }
            </div>
        </>
    }
}

/// The series, and what the game is waiting for.
fn standing(game: &LiveGame, online: &OnlineHandle) -> Html {
    html! {
        <p class="standing" role="status">
            <b>{ words::series_of(game) }</b>
            <span>{ words::waiting_for(game, &online.state.live) }</span>
        </p>
    }
}
