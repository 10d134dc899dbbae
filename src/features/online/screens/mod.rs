//! The screens of games by link and live games. Their form, battle and end screen are any game's.

mod alerts;
mod connections;
mod form;
mod games;
mod link_game;
mod link_question;
mod live;
mod qr_code;
mod socket;
mod wake_lock;

use std::rc::Rc;

use yew::prelude::*;

pub use self::{
    connections::{AfterSave, Connections},
    form::form,
    games::friend_games,
    link_game::use_replay,
    live::Calls,
};
use super::{
    Online, OnlineAction, OnlinePlace, OnlineScreen,
    live::{LiveAction, LiveGame},
};
use crate::shared::{
    browser::clock,
    game::Game,
    grid::silhouette,
    language::say,
    widgets::{Dispatch, Shell, button},
};

/// The feature as of this render, and the way to change it.
#[derive(Clone, PartialEq)]
pub struct OnlineHandle {
    pub state: Online,
    /// The place on show.
    pub place: Option<OnlinePlace>,
    pub dispatch: Callback<OnlineAction>,
    pub visit: Callback<OnlinePlace>,
    pub shell: Shell,
}

impl OnlineHandle {
    fn live_game(&self) -> Option<&LiveGame> {
        self.state.live.game_at(self.place)
    }

    /// It adds the time to each action.
    fn live_dispatch(&self) -> Callback<LiveAction> {
        self.dispatch
            .reform(|action| OnlineAction::Live(action, clock::now()))
    }

    fn order<Input>(&self, action: LiveAction) -> Callback<Input> {
        self.live_dispatch().on(action)
    }
}

/// `above` and `list` are for the front page, as in [`form`].
pub fn screen(screen: OnlineScreen, above: Html, list: Html, online: &OnlineHandle) -> Html {
    match screen {
        OnlineScreen::Sending(entry) => link_game::sending(&entry, &online.shell),
        OnlineScreen::Asking(question) => link_question::link_question(&question, online),
        OnlineScreen::Live(screen, code) => live::screen(screen, code, online),
        OnlineScreen::PlayAnyone(shape) => live::choose_game(shape, above, list, online),
        OnlineScreen::Searching(shape) => live::searching(shape, online),
    }
}

/// The top of a screen that is a message.
fn headline(title: &str, shell: &Shell) -> Html {
    html! {
        <>
            { silhouette::warship() }
            <h1 ref={&shell.heading} tabindex="-1">{ title }</h1>
        </>
    }
}

/// The buttons that a battle has only here.
pub fn orders(online: &OnlineHandle) -> Html {
    html! {
        <>
            if let Some(game) = online.live_game() {
                { live::orders(game, online) }
            }
            if online.state.replay().is_some() {
                { button("button minor skip", say!("Skip to the result"), online.dispatch.on_click(OnlineAction::SkipReplay)) }
            }
        </>
    }
}

/// What follows the end screen's banner. `earlier` has the past games, oldest first.
pub fn next_steps(
    game: &Rc<Game>,
    earlier: &[Rc<Game>],
    is_busy: bool,
    online: &OnlineHandle,
) -> Html {
    match (online.live_game(), online.place) {
        (Some(entry), _) => live::next_steps(entry, online),
        (None, Some(OnlinePlace::Link(_))) => link_game::next_steps(game, earlier, online),
        (None, _) => link_game::spectators_steps(game, is_busy, &online.shell),
    }
}
