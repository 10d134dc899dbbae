//! The grids, as whoever is looking may see them.

use yew::prelude::*;

use super::{orders::orders, shot_popup::shot_popup};
use crate::{
    rules::{Side, Volley},
    state::{Action, Hints},
    thinking::NextHint,
    ui::{
        browser::page,
        components::{Board, CellInput, ship_list},
        hooks::{BoardRef, use_answer, use_board_ref, use_shared},
    },
    view::{Pane, TurnView, rulebook},
};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub turn: TurnView,
}

#[component]
pub fn BattleView(Props { turn }: &Props) -> Html {
    let shared = use_shared();
    let (game, shooter) = (turn.game(), turn.shooter());
    let boards = [use_board_ref(), use_board_ref()];
    let mut panes = turn.panes();
    let target = panes.iter().position(|pane| pane.is_target).unwrap_or(0);
    let last_shot = game
        .battle()
        .known_to(shooter)
        .shots()
        .last()
        .map(|&(cell, _)| cell);
    use_effect_with((), |()| page::scroll_to_top());
    use_effect_with(boards[target].clone(), move |board| {
        board.move_cursor(last_shot.unwrap_or(board.cursor()));
        board.focus();
    });

    let hints_are_on = game.hints() == Hints::On;
    let hints = use_answer(hints_are_on.then(|| next_hint(turn, shooter)));
    let advice = hints
        .current()
        .and_then(Option::as_ref)
        .filter(|_| game.volley().left() > 0);
    // The last odds stay up until the next arrive, or the grid would blink after each shot.
    if let Some(Some(hint)) = hints.latest.as_deref().filter(|_| hints_are_on) {
        panes[target]
            .grid
            .add_odds(&hint.odds, advice.map(|hint| hint.best));
    }

    let dispatch = shared.dispatch.clone();
    let oninput = Callback::from(move |input| {
        if let CellInput::Click(cell) | CellInput::Press(cell) = input {
            dispatch.emit(Action::Target(cell));
        }
    });
    let mut panes =
        panes
            .into_iter()
            .zip(boards)
            .zip(["first", "second"])
            .map(|((pane, board), place)| {
                let oninput = pane.is_target.then(|| oninput.clone());
                draw_pane(pane, place, board, oninput, turn.is_waiting())
            });
    let ((headline, detail), refusal) = (turn.status(), turn.refusal());
    let house_rules = rulebook::house_rules(
        game.battle().rules().turns,
        game.battle().options().touching,
    );
    let house_rules: Vec<&str> = house_rules.into_iter().map(|(name, _)| name).collect();
    // Shots are announced by the log, so only what is not a shot goes in the live half.
    html! {
        <>
            <div class="status">
                <h1 ref={shared.heading.clone()} tabindex="-1">{ headline }</h1>
                <p>
                    <span class="quiet">{ refusal.is_none().then_some(detail) }</span>
                    <span class="aside" role="status">{ refusal }</span>
                </p>
            </div>
            <p class="in-force">{ house_rules.join(" · ") }</p>
            { panes.next() }
            { orders(game, advice, &shared) }
            { panes.next() }
            if let Some(shots) = turn.report() {
                { shot_popup(shots, turn.voice(), &shared) }
            }
        </>
    }
}

fn next_hint(turn: &TurnView, shooter: Side) -> NextHint {
    let (game, known) = (turn.game(), turn.game().battle().known_to(shooter).clone());
    let volley = if turn.is_waiting() {
        Volley::SINGLE
    } else {
        game.volley().clone()
    };
    NextHint { known, volley }
}

fn draw_pane(
    pane: Pane,
    place: &'static str,
    board: BoardRef,
    oninput: Option<Callback<CellInput>>,
    is_waiting: bool,
) -> Html {
    html! {
        <div class={classes!("pane", place, pane.is_target.then_some("target"))}>
            <h2 class="eyebrow">{ &pane.title }</h2>
            <Board label={pane.title} view={pane.grid} busy={is_waiting && pane.is_target} {oninput} handle={board} />
            { ship_list(&pane.ships_title, &pane.ships) }
        </div>
    }
}
