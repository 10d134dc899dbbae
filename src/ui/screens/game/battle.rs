//! Both grids, as one player may see them.

use yew::prelude::*;

use super::shot_popup::ShotPopup;
use crate::{
    state::{Action, Mode},
    ui::{
        browser::page,
        components::{
            Board, CellInput,
            controls::{button, text},
            ship_list,
        },
        hooks::{use_hint, use_shared},
    },
    view::{GridView, ShipStatus, Turn, advice},
};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub turn: Turn,
}

#[component]
pub fn BattleView(Props { turn }: &Props) -> Html {
    let shared = use_shared();
    let (game, viewer) = (turn.game(), turn.viewer());
    let (known, own) = (game.battle.known_to(viewer), game.battle.fleet(viewer));
    let fired = game.battle.known_to(viewer.other());
    let (hint, ask_for_hint) = use_hint(known);
    use_effect_with((), |()| {
        gloo::utils::window().scroll_to_with_x_and_y(0.0, 0.0);
        page::focus(page::find(".board.enemy [tabindex='0']"));
    });

    let mut enemy = GridView::enemy(known);
    if let Some(hint) = &hint {
        enemy.add_odds(&hint.odds, hint.best);
    }
    let dispatch = shared.dispatch.clone();
    let oninput = Callback::from(move |input| {
        if let CellInput::Click(cell) | CellInput::Press(cell) = input {
            dispatch.emit(Action::Fire(cell));
        }
    });
    let onhint = shared.dispatch.reform(move |_| {
        ask_for_hint.emit(());
        Action::TakeHint
    });
    let hint_note = match game.hinted {
        false => "A hint keeps this game out of the high scores.",
        true => "Hint taken: no high score for this game.",
    };
    let prompt = if hint.is_some() {
        String::new()
    } else {
        turn.prompt() + " "
    };
    // Shots are announced by the log, so only what is not a shot goes in the live half.
    let aside = turn.refusal().or(hint.map(|hint| advice::hint(&hint)));
    html! {
        <>
            <div class="status">
                <h1 tabindex="-1">{ turn.headline() }</h1>
                <p class="quiet">
                    { text("span", "", &prompt) }
                    <span class="aside" role="status">{ aside }</span>
                </p>
            </div>
            { text("h2", "eyebrow enemy", "Enemy waters") }
            <Board label="Enemy waters" class="enemy" view={enemy} busy={turn.is_waiting()} {oninput} />
            { ship_list("Enemy ships", "enemy", ShipStatus::enemy(known)) }
            if game.mode() == Mode::Computer {
                <div class="hint">{ button("button", "Hint", onhint) }{ text("p", "quiet small", hint_note) }</div>
            }
            { text("h2", "eyebrow own", "Your fleet") }
            <Board label="Your fleet" class="own" view={GridView::revealed(own, fired)} />
            { ship_list("Your ships", "own", ShipStatus::revealed(own, fired)) }
            if let Some(shot) = turn.shot_to_report() {
                <ShotPopup {shot} players={game.players.clone()} />
            }
        </>
    }
}
