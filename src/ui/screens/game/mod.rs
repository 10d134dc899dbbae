//! A game in progress or just over.

mod battle;
mod ending;
mod shot_popup;

use std::rc::Rc;

use yew::prelude::*;

use crate::{
    state::{Game, Mode},
    ui::components::BattleLog,
    view::Turn,
};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub game: Rc<Game>,
    /// `None` on the end screen.
    pub turn: Option<Turn>,
    pub onreview: Callback<Rc<Game>>,
}

/// The log outlasts the battle, so that it announces the last shot like any other.
#[component]
pub fn GameScreen(
    Props {
        game,
        turn,
        onreview,
    }: &Props,
) -> Html {
    let layout = match game.mode() {
        Mode::TwoPlayers => "battle stacked",
        Mode::Computer => "battle abreast",
    };
    let (class, content) = match (turn.clone(), game.battle.winner()) {
        (Some(turn), _) => (layout, html! { <battle::BattleView {turn} /> }),
        (None, Some(winner)) => (
            "ending",
            html! { <ending::Ending {game} {winner} {onreview} /> },
        ),
        (None, None) => (layout, Html::default()),
    };
    html! { <main {class}>{ content }<BattleLog {game} /></main> }
}
