//! The dialogs that open over any screen.

mod backup;
mod habit_map;
mod how_to_play;
mod lessons;
mod new_game;
mod past_games;
mod score_tables;
mod settings;

pub use settings::habits_note;
use yew::prelude::*;

use super::{
    components::{Dialog, DialogKind, controls::icon, friend_games, link_alert, link_box},
    hooks::AppHandle,
};
use crate::{
    shared::language::say,
    state::{Link, Panel},
    view::friend,
};

pub fn title(panel: Panel) -> &'static str {
    match panel {
        Panel::HowToPlay => say!("How to play"),
        Panel::HighScores => say!("High scores"),
        Panel::PastGames => say!("Past games"),
        Panel::Settings => say!("Settings"),
        Panel::NewGame => say!("Abandon this game?"),
        Panel::Friends => say!("Games by link"),
        Panel::Share => say!("Share this game"),
    }
}

pub fn open_panel(panel: Panel, app: &AppHandle) -> Html {
    let close = app.with_panel(None);
    let content = match panel {
        Panel::HowToPlay => how_to_play::how_to_play(app),
        Panel::HighScores => html! { <score_tables::ScoreTables /> },
        Panel::PastGames => html! { <past_games::PastGames /> },
        Panel::Settings => settings::settings(app),
        Panel::NewGame => new_game::new_game(app),
        Panel::Friends => html! { <>{ link_alert(app) }{ friend_games(app) }</> },
        Panel::Share => share(app),
    };
    let kind = if panel == Panel::NewGame {
        DialogKind::Question
    } else {
        DialogKind::Panel
    };
    let onclick = app.on_click(close.clone());
    html! {
        <Dialog key={panel as u8} class="panel" {kind} title={title(panel)} fallback={app.heading.clone()}
            onclose={app.dispatch.reform(move |()| close.clone())}
        >
            if kind == DialogKind::Panel {
                <button type="button" class="close" aria-label={say!("Close")} {onclick}>
                    { icon("M6 6l12 12M18 6L6 18") }
                </button>
            }
            { content }
        </Dialog>
    }
}

fn share(app: &AppHandle) -> Html {
    html! {
        if let Some(game) = app.state.game_on_show() {
            <p>{ say!("Anyone who opens this link sees how the game ended, and can step through every shot.") }</p>
            if game.players().day().is_some() {
                <p class="note small">{ friend::spoiler() }</p>
            }
            { link_box(Link::Result(game)) }
        }
    }
}
