//! The dialogs that open over any screen.

mod backup;
mod how_to_play;
mod new_game;
mod past_games;
mod score_tables;
mod settings;

pub use settings::habits_note;
use yew::prelude::*;

use super::{
    components::{Dialog, DialogKind, controls::icon, friend_games, link_alert, link_box},
    hooks::Shared,
};
use crate::{
    state::{Link, Panel},
    view::friend,
};

pub fn title(panel: Panel) -> &'static str {
    match panel {
        Panel::HowToPlay => "How to play",
        Panel::HighScores => "High scores",
        Panel::PastGames => "Past games",
        Panel::Settings => "Settings",
        Panel::NewGame => "Abandon this game?",
        Panel::Friends => "Games by link",
        Panel::Share => "Share this game",
    }
}

pub fn open_panel(panel: Panel, shared: &Shared) -> Html {
    let close = shared.with_panel(None);
    let content = match panel {
        Panel::HowToPlay => how_to_play::how_to_play(&shared.state),
        Panel::HighScores => html! { <score_tables::ScoreTables /> },
        Panel::PastGames => html! { <past_games::PastGames /> },
        Panel::Settings => settings::settings(shared),
        Panel::NewGame => new_game::new_game(shared),
        Panel::Friends => html! { <>{ link_alert(shared) }{ friend_games(shared) }</> },
        Panel::Share => share(shared),
    };
    let kind = if panel == Panel::NewGame {
        DialogKind::Question
    } else {
        DialogKind::Panel
    };
    let onclick = shared.on_click(close.clone());
    html! {
        <Dialog key={title(panel)} class="panel" {kind} title={title(panel)} fallback={shared.heading.clone()}
            onclose={shared.dispatch.reform(move |()| close.clone())}
        >
            if kind == DialogKind::Panel {
                <button type="button" class="close" aria-label="Close" {onclick}>
                    { icon("M6 6l12 12M18 6L6 18") }
                </button>
            }
            { content }
        </Dialog>
    }
}

fn share(shared: &Shared) -> Html {
    html! {
        if let Some(game) = shared.state.game_on_show() {
            <p>{ "Anyone who opens this link sees how the game ended, and can step through every shot." }</p>
            if game.players().day().is_some() {
                <p class="note small">{ friend::SPOILER }</p>
            }
            { link_box(Link::Result(game)) }
        }
    }
}
