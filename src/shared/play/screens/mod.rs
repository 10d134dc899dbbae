//! A game in progress or just over.

mod battle;
mod battle_buttons;
mod battle_log;
mod computer;
mod effects;
mod end_screen;
mod face;
mod opponent_panel;
mod shot_popup;
mod sounds;
mod synthesiser;
mod turn_curtain;

use std::rc::Rc;

use battle_log::BattleLog;
use effects::Watching;
use yew::prelude::*;

pub use self::{
    battle::BattleView, computer::use_computer, end_screen::*, face::face, opponent_panel::*,
    sounds::use_sounds, synthesiser::sound, turn_curtain::TurnCurtain,
};
use crate::shared::game::{Game, Hints, Viewer};

/// Holds the battle and then the end screen. The log outlasts the battle, so that it announces the
/// last shot like any other.
pub fn game_screen(game: &Rc<Game>, viewer: Viewer, is_over: bool, content: Html) -> Html {
    let layout = match viewer {
        _ if is_over => "ending",
        Viewer::Anyone => "battle shared",
        Viewer::Player(_) if game.players().pass_the_device() => "battle stacked",
        Viewer::Player(_) if game.log().is_solo() => "battle solo",
        Viewer::Player(_) => "battle abreast",
    };
    let buttons = (game.marks_cells() && game.offers_hints()).then_some("fire-and-hint");
    let hinting = (game.hints() == Hints::On).then_some("hinting");
    html! {
        <main key={game.id().0} class={classes!(layout, buttons, hinting)}>
            <Watching {is_over}>{ content }</Watching>
            <BattleLog {game} {viewer} />
        </main>
    }
}
