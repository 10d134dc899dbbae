//! A game in progress or just over.

mod battle;
mod ending;
mod orders;
mod shot_popup;

use std::rc::Rc;

use yew::prelude::*;

use crate::{
    state::{Eyes, Game, State},
    ui::components::BattleLog,
    view::TurnView,
};

/// The log outlasts the battle, so that it announces the last shot like any other.
pub fn game_screen(game: &Rc<Game>, state: &State) -> Html {
    let eyes = state.eyes(game);
    let layout = match eyes {
        Eyes::Anyone => "battle shared",
        Eyes::Of(_) if game.players().pass_the_device() => "battle stacked",
        Eyes::Of(_) if game.battle().is_solo() => "battle solo",
        Eyes::Of(_) => "battle abreast",
    };
    let (class, content) = match (TurnView::of(state), game.battle().winner()) {
        (Some(turn), _) => (layout, html! { <battle::BattleView {turn} /> }),
        (None, Some(winner)) => ("ending", html! { <ending::Ending {game} {winner} /> }),
        (None, None) => (layout, Html::default()),
    };
    html! { <main key={game.id().0} {class}>{ content }<BattleLog {game} {eyes} /></main> }
}
