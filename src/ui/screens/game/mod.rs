//! A game in progress or just over.

mod battle;
mod battle_buttons;
mod effects;
mod ending;
mod shot_popup;

use std::rc::Rc;

use yew::prelude::*;

use crate::{
    state::{Game, State, Viewer},
    ui::components::BattleLog,
    view::TurnView,
};

/// The log outlasts the battle, so that it announces the last shot like any other.
pub fn game_screen(game: &Rc<Game>, state: &State) -> Html {
    let viewer = state.viewer(game);
    let layout = match viewer {
        Viewer::Anyone => "battle shared",
        Viewer::Player(_) if game.players().pass_the_device() => "battle stacked",
        Viewer::Player(_) if game.log().is_solo() => "battle solo",
        Viewer::Player(_) => "battle abreast",
    };
    let (class, content) = match (TurnView::of(state), game.log().winner()) {
        (Some(turn), _) => (layout, html! { <battle::BattleView {turn} /> }),
        (None, Some(winner)) => ("ending", html! { <ending::Ending {game} {winner} /> }),
        (None, None) => (layout, Html::default()),
    };
    html! { <main key={game.id().0} {class}>{ content }<BattleLog {game} {viewer} /></main> }
}
