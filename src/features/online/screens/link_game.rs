//! A game by link: sending a link, watching a result, and what comes after.

use std::rc::Rc;

use gloo::timers::callback::Timeout;
use yew::prelude::*;

use super::{OnlineHandle, headline};
use crate::{
    features::online::{LinkGame, OnlineAction, words},
    shared::{
        game::Game,
        language::say,
        link::Link,
        navigation::{Destination, Panel},
        play::{review_button, share_button},
        rulebook,
        widgets::{Dispatch, Shell, button, link_box},
    },
};

const REPLAY_SHOT_MS: u32 = 500;

/// An invitation or a reply. No grid is on it, so it is safe to show the friend.
pub fn sending(entry: &LinkGame, shell: &Shell) -> Html {
    let (title, next_step) = words::waiting(entry);
    let rules = rulebook::summary(entry.invitation().rules(), None);
    html! {
        <main key={entry.key().0} class="message sending">
            { headline(&title, shell) }
            <p>{ next_step }</p>
            { link_box(entry.link()) }
            <p class="quiet small">{ say!("{sentence}.", sentence = rules) + " " + words::honour() }</p>
            { button("button", say!("Got a link back?"), shell.show.on_click(Destination::Panel(Panel::Friends))) }
        </main>
    }
}

#[hook]
pub fn use_replay(online: &OnlineHandle) {
    let shown = online.state.replay().map(|game| game.log().shot_count());
    let dispatch = online.dispatch.clone();
    use_effect_with(shown, move |shown| {
        let fire = move || dispatch.emit(OnlineAction::ReplayShot);
        let next = shown.map(|_| Timeout::new(REPLAY_SHOT_MS, fire));
        move || drop(next)
    });
}

pub fn next_steps(game: &Rc<Game>, earlier: &[Rc<Game>], online: &OnlineHandle) -> Html {
    let (request, rematch) = (words::result_request(game), words::rematch(game));
    let class = if request.is_none() {
        "button primary"
    } else {
        "button"
    };
    html! {
        <>
            if let Some(series) = words::series(game, earlier) {
                <p class="standing"><b>{ series }</b></p>
            }
            if let Some(request) = &request {
                <p><b>{ request }</b></p>
                { link_box(Link::Result(game.clone())) }
            }
            <div class="buttons next">
                { button(class, rematch.as_deref().unwrap_or(say!("Play again")), online.dispatch.on_click(OnlineAction::Rematch)) }
                { review_button(game, &online.shell) }
                if request.is_none() {
                    { share_button(&online.shell) }
                }
            </div>
        </>
    }
}

/// `is_busy` is whether the spectator has a game of their own under way.
pub fn spectators_steps(game: &Game, is_busy: bool, shell: &Shell) -> Html {
    let (onward, destination) = match is_busy {
        true => (say!("Carry on with my game"), Destination::LocalGame),
        false => (say!("Play a game"), Destination::Home),
    };
    html! {
        <div class="buttons next">
            { button("button primary", onward, shell.show.on_click(destination)) }
            { review_button(game, shell) }
            { share_button(shell) }
        </div>
    }
}
