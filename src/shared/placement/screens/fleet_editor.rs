//! The grid, the dock and the buttons with which ships are laid out by hand.

use yew::prelude::*;

use super::dragging::{Dragging, use_dragging};
use crate::{
    rules::{Direction, Draft, Fleet, Reading, Rules, Ship},
    shared::{
        browser::{chance, page},
        grid::{Board, BoardRef, CellInput, silhouette, use_board_ref},
        language::{Argument, ShipNames, Slot, alphabet, say},
        placement::{Editing, FormAction, Gesture, words},
        widgets::{Dispatch, button, icon, use_keys, use_shell},
    },
};

const ARROW_BACK: &str = "M9 5L4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3";

#[derive(Properties, PartialEq)]
pub struct Props {
    pub rules: Rules,
    pub reading: Reading,
    pub editing: Editing,
    pub last_fleet: Option<Fleet>,
    /// Said in place of the usual tip.
    pub news: Option<&'static str>,
}

#[component]
pub fn FleetEditor(props: &Props) -> Html {
    let dispatch = use_shell().form;
    let (rules, draft, editing) = (props.rules, props.reading.draft, &props.editing);
    let (dragging, board) = (use_dragging(dispatch.clone()), use_board_ref());
    use_keys(keys(dragging.clone()));

    let arrange = |draft: Draft| dispatch.on_click(FormAction::Arrange(draft));
    let shuffle =
        dispatch.reform(move |_| FormAction::Arrange(*chance::fresh_fleet(rules).as_draft()));
    let was_undone_by_key = use_mut_ref(|| false);
    let by_key = was_undone_by_key.clone();
    let undo = dispatch.reform(move |event: MouseEvent| {
        by_key.replace(event.detail() == 0);
        FormAction::Undo
    });
    // The button goes with its last press, and would take a keyboard's focus with it.
    let refocused = board.clone();
    use_effect_with(editing.can_undo(), move |can_undo| {
        if was_undone_by_key.take() && !can_undo {
            refocused.focus();
        }
    });
    let hand = dragging.clone();
    let oninput = Callback::from(move |input| match input {
        CellInput::PointerDown(cell, event) => {
            hand.press(&event, draft.at(cell).map(|_| Gesture::Lift(cell)))
        }
        CellInput::Click(cell) => hand.click(Gesture::Tap(cell)),
        CellInput::Press(cell) => hand.perform(Gesture::Press(cell)),
        CellInput::Erase(cell) => hand.perform(Gesture::Remove(cell)),
        CellInput::Cursor(cell) => hand.perform(Gesture::Aim(cell)),
    });
    let held = editing.editor.held();
    let berth = |ship: Ship| {
        let is_held = held.is_some_and(|(held, _)| held == ship);
        berth(ship, &draft, is_held, &dragging, &board)
    };
    let (remark, is_refusal) = words::remark(editing.outcome.as_ref(), &props.reading);
    let news = props.news.filter(|_| editing.outcome.is_none());
    let remark = news.map_or(remark, str::to_owned);
    // After Shuffle or typing, a screen reader is told where the ships went.
    let layout = editing
        .outcome
        .is_none()
        .then(|| format!(" {}", alphabet().write(draft.placements())));
    let adrift = held.filter(|_| {
        dragging.is_under_way() && editing.editor.preview(rules.shape.grid()).is_none()
    });
    html! {
        <div class="shipyard">
            <div class="dock" role="group" aria-label={say!("Dock")}>{ for rules.shape.classes().map(berth) }</div>
            <Board label={say!("Your fleet")} view={words::grid(&editing.editor, &draft)} {oninput} handle={board.clone()} />
            <p class={classes!("said", is_refusal.then_some("refused"), news.and(Some("news")))} role="status">
                { remark }<span class="unseen">{ layout }</span>
            </p>
            if editing.can_undo() {
                <button type="button" class="button undo" title={say!("Undo")} onclick={undo}>
                    { icon(ARROW_BACK) }<span class="unseen">{ say!("Undo") }</span>
                </button>
            }
            <div class="buttons">
                { button("button", say!("Shuffle"), shuffle) }
                { button("button", say!("Rotate"), dispatch.on_click(FormAction::Edit(Gesture::Rotate))) }
                { button("button", say!("Clear"), arrange(Draft::new(rules.shape, rules.touching))) }
                if let Some(fleet) = props.last_fleet.filter(|fleet| fleet.obeys(rules)) {
                    { button("button", say!("Last fleet"), arrange(*fleet.as_draft())) }
                }
            </div>
            <div ref={dragging.ghost.clone()} class="ghost" data-side={rules.shape.grid().side().to_string()}>
                { for adrift.map(|(ship, direction)| silhouette::portrait(ship, direction)) }
            </div>
        </div>
    }
}

/// A class keeps its berth once placed, so that its ship can be taken in hand again.
fn berth(ship: Ship, draft: &Draft, is_held: bool, dragging: &Dragging, board: &BoardRef) -> Html {
    let (pressing, clicking, board) = (dragging.clone(), dragging.clone(), board.clone());
    let onpointerdown = move |event| pressing.press(&event, Some(Gesture::Take(ship)));
    let onclick = move |event: MouseEvent| {
        clicking.click(Gesture::Toggle(ship));
        let by_keyboard = event.detail() == 0;
        if by_keyboard && !is_held {
            board.focus();
        }
    };
    let count = ship.length();
    let (placed, all) = (draft.of_class(ship).count(), draft.shape().count(ship));
    let (is_placed, name) = (placed == all, ShipNames::of(draft.shape()).one(ship));
    let label = match is_placed {
        _ if all > 1 => say!(
            "{ship}, {count} cell, {placed} of {all} placed"
                | "{ship}, {count} cells, {placed} of {all} placed",
            ship = name,
            count,
            placed,
            all
        ),
        true => say!(
            "{ship}, {count} cell, placed" | "{ship}, {count} cells, placed",
            ship = name,
            count
        ),
        false => say!(
            "{ship}, {count} cell" | "{ship}, {count} cells",
            ship = name,
            count
        ),
    };
    html! {
        <button type="button" class={classes!("berth", is_placed.then_some("placed"))}
            data-left={(all > 1 && !is_placed).then(|| (all - placed).to_string())}
            aria-label={label} aria-pressed={is_held.to_string()} {onpointerdown} {onclick}
        >
            { silhouette::portrait(ship, Direction::Horizontal) }
            <span>{ name.words(Slot { form: "narrow", ..Slot::ALONE }) }</span>
        </button>
    }
}

/// R and Escape, which work anywhere but in a text field.
fn keys(dragging: Dragging) -> Callback<KeyboardEvent> {
    Callback::from(move |event: KeyboardEvent| {
        dragging.key_pressed();
        match event.key().as_str() {
            _ if page::is_in_text_field(&event) => {}
            "r" | "R" => dragging.perform(Gesture::Rotate),
            // A layout without Latin letters has it where an English one does.
            key if !key.is_ascii() && event.code() == "KeyR" => dragging.perform(Gesture::Rotate),
            "Escape" => dragging.perform(Gesture::Cancel),
            _ => {}
        }
    })
}
