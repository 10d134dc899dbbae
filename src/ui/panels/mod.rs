//! The dialogs that open from the header, over any screen.

mod how_to_play;
mod new_game;
mod past_games;
mod score_tables;
mod settings;

use std::rc::Rc;

use yew::prelude::*;

use super::components::{Dialog, controls::icon};
use crate::state::Game;

#[derive(Clone, Copy, PartialEq)]
pub enum Panel {
    HowToPlay,
    HighScores,
    PastGames,
    Settings,
    NewGame,
}

impl Panel {
    pub const ALL: [Self; 5] = [
        Self::HowToPlay,
        Self::HighScores,
        Self::PastGames,
        Self::Settings,
        Self::NewGame,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::HowToPlay => "How to play",
            Self::HighScores => "High scores",
            Self::PastGames => "Past games",
            Self::Settings => "Settings",
            Self::NewGame => "New game",
        }
    }
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub panel: Panel,
    pub onclose: Callback<()>,
    pub onreview: Callback<Rc<Game>>,
}

#[component]
pub fn OpenPanel(
    Props {
        panel,
        onclose,
        onreview,
    }: &Props,
) -> Html {
    let content = match panel {
        Panel::HowToPlay => how_to_play::how_to_play(),
        Panel::HighScores => html! { <score_tables::ScoreTables /> },
        Panel::PastGames => html! { <past_games::PastGames {onreview} /> },
        Panel::Settings => html! { <settings::SettingsForm /> },
        Panel::NewGame => return html! { <new_game::ConfirmNewGame {onclose} /> },
    };
    html! {
        <Dialog class="panel" role="dialog" title={panel.name()} {onclose}>
            <button type="button" class="close" aria-label="Close" onclick={onclose.reform(|_| ())}>
                { icon("M6 6l12 12M18 6L6 18") }
            </button>
            { content }
        </Dialog>
    }
}
