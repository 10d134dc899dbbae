//! The grids, as whoever is looking may see them.

use yew::prelude::*;

use super::{
    battle_buttons::battle_buttons,
    effects::{SinkingBanner, incoming_fire},
    shot_popup::shot_popup,
};
use crate::{
    rules::{Side, Volley},
    shared::{
        browser::page,
        game::{Hints, Viewer},
        grid::{Board, BoardRef, CellInput, ShipList, use_board_ref},
        play::{
            Pane, PlayAction, Sinking, TurnView, advice, hunts_the_last_ship, opponent::Occasion,
            opponent_panel,
        },
        questions::NextHint,
        rulebook,
        widgets::{use_answer, use_shell},
    },
};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub turn: TurnView,
    /// The buttons that only this mode has.
    pub orders: Html,
    /// What is in force besides the house rules.
    pub note: Option<String>,
    /// Draws something to accept, given the way to put the focus back on the grid.
    pub offer: Callback<Callback<()>, Html>,
}

#[component]
pub fn BattleView(props: &Props) -> Html {
    let (shell, turn) = (use_shell(), &props.turn);
    let (game, shooter) = (turn.game(), turn.shooter());
    let boards = [use_board_ref(), use_board_ref()];
    let mut panes = turn.panes();
    let target = panes.iter().position(|pane| pane.is_target).unwrap_or(0);
    let last_shot = game.log().known_to(shooter).cells().pop();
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
    if let Some(hint) = advice {
        advice::illustrate_hint(&mut panes[target].grid, hint);
    }

    let aimed_at = boards[target].clone();
    let onaccept = Callback::from(move |()| aimed_at.focus());
    let dispatch = shell.play.clone();
    let oninput = Callback::from(move |input| {
        if let CellInput::Click(cell) | CellInput::Press(cell) = input {
            dispatch.emit(PlayAction::Target(cell));
        }
    });
    let house_rules = rulebook::house_rules(game.log().rules()).into_iter();
    let house_rules = house_rules.map(|(name, _)| name);
    let in_force = Vec::from_iter(house_rules.chain(props.note.as_deref()));
    let first = classes!("first", (!in_force.is_empty()).then_some("beside-rules"));
    let places = [first, "second".into()].into_iter().zip(boards);
    let draw = |(pane, (place, board))| draw_pane(pane, place, board, &oninput, turn);
    let mut panes = panes.into_iter().zip(places).map(draw);
    let ((headline, detail), refusal) = (turn.status(), turn.refusal());
    let status = classes!(
        "status",
        is_wordy(&headline, refusal.as_ref().unwrap_or(&detail)).then_some("wordy"),
        turn.names_the_turn().then_some("whose-turn"),
        turn.calls_the_player().then_some("own-turn"),
    );
    // Shots are announced by the log, so only what is not a shot goes in the live half.
    html! {
        <>
            <div class={status}>
                <h1 ref={shell.heading.clone()} tabindex="-1">{ headline }</h1>
                <p>
                    <span class="quiet">{ refusal.is_none().then_some(detail) }</span>
                    <span class="aside" role="status">{ refusal }</span>
                </p>
                { props.offer.emit(onaccept) }
            </div>
            if let Some(level) = game.players().level() {
                { opponent_panel(level, Occasion::of(game.log(), shooter.other())) }
            }
            <p class="in-force">{ in_force.join(" · ") }</p>
            { panes.next() }
            { battle_buttons(game, advice, props.orders.clone(), &shell) }
            { panes.next() }
            if let Some(shots) = turn.report() {
                { shot_popup(shots, turn.narrator(), &shell) }
            }
        </>
    }
}

/// Whether the words need more than the four lines of their usual size that a phone has room for.
fn is_wordy(headline: &str, detail: &str) -> bool {
    // A Chinese character is as wide as two letters.
    let letters = |character: char| character.len_utf8().div_ceil(2);
    let width = |text: &str| text.chars().map(letters).sum::<usize>();
    width(headline) > 50 || width(detail) > 76
}

fn next_hint(turn: &TurnView, shooter: Side) -> NextHint {
    let (game, known) = (turn.game(), turn.game().log().known_to(shooter).clone());
    let volley = if turn.is_waiting() {
        Volley::SINGLE
    } else {
        game.volley().clone()
    };
    NextHint { known, volley }
}

fn draw_pane(
    pane: Pane,
    place: Classes,
    board: BoardRef,
    oninput: &Callback<CellInput>,
    turn: &TurnView,
) -> Html {
    let (by, oninput) = (pane.by, pane.is_target.then(|| oninput.clone()));
    let is_own_fleet = turn.narrator().viewer == Viewer::Player(by.other());
    let incoming = is_own_fleet.then(|| incoming_fire(&pane.grid));
    let class = classes!(
        "pane",
        place,
        pane.is_target.then_some("target"),
        (pane.is_target && turn.calls_the_player()).then_some("own-turn"),
        hunts_the_last_ship(turn.game().log().known_to(by)).then_some("last-ship"),
    );
    html! {
        <div {class}>
            <h2 class="eyebrow">{ &pane.title }</h2>
            <Board label={pane.title} view={pane.grid} busy={turn.is_waiting() && pane.is_target} {oninput} handle={board}>
                <>{ incoming }</>
                for sinking in Sinking::latest(turn, by).iter() {
                    <SinkingBanner key={sinking.cell.index()} sinking={sinking.clone()} />
                }
            </Board>
            <ShipList label={pane.ships_title} ships={pane.ships} />
        </div>
    }
}
