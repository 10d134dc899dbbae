//! The grid, the dock and the buttons with which ships are laid out by hand.

use yew::prelude::*;

use crate::{
    rules::{Direction, Draft, Fleet, Options, Reading, Ship},
    state::{Action, Gesture},
    ui::{
        browser::{clock, page},
        components::{Board, CellInput, controls::button, silhouette},
        hooks::{BoardRef, Dragging, use_board_ref, use_dragging, use_keys, use_shared},
    },
    view::form,
};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub options: Options,
    pub reading: Reading,
    pub last_fleet: Option<Fleet>,
}

#[component]
pub fn Shipyard(props: &Props) -> Html {
    let shared = use_shared();
    let (options, draft, moment) = (props.options, props.reading.draft, shared.state.moment());
    let (dragging, board) = (use_dragging(shared.dispatch.clone()), use_board_ref());
    use_keys(keys(dragging.clone()));

    let arrange = |draft: Draft| shared.on_click(Action::Arrange(draft));
    let shuffle = shared.dispatch.reform(move |_| Action::Arrange(*clock::fresh_fleet(options).as_draft()));
    let hand = dragging.clone();
    let oninput = Callback::from(move |input| match input {
        CellInput::PointerDown(cell, event) => hand.press(&event, draft.at(cell).map(|_| Gesture::Lift(cell))),
        CellInput::Click(cell) => hand.click(Gesture::Tap(cell)),
        CellInput::Press(cell) => hand.perform(Gesture::Press(cell)),
        CellInput::Erase(cell) => hand.perform(Gesture::Remove(cell)),
        CellInput::Cursor(cell) => hand.perform(Gesture::Aim(cell)),
    });
    let held = moment.editor.held();
    let berth = |&ship: &Ship| {
        let is_held = held.is_some_and(|(held, _)| held == ship);
        berth(ship, draft.get(ship).is_some(), is_held, &dragging, &board)
    };
    let (remark, is_refusal) = form::remark(moment.outcome.as_ref(), &props.reading);
    // After Shuffle or typing, a screen reader is told where the ships went.
    let layout = moment.outcome.is_none().then(|| format!(" {draft:#}"));
    let adrift = held.filter(|_| dragging.is_under_way() && moment.editor.preview().is_none());
    html! {
        <div class="shipyard">
            <div class="dock" role="group" aria-label="Dock">{ for options.fleet.ships().iter().map(berth) }</div>
            <Board label="Your fleet" view={form::grid(&moment.editor, &draft)} {oninput} handle={board.clone()} />
            <p class={classes!("said", is_refusal.then_some("refused"))} role="status">
                { remark }<span class="unseen">{ layout }</span>
            </p>
            <div class="buttons">
                { button("button", "Shuffle", shuffle) }
                { button("button", "Rotate", shared.on_click(Action::Edit(Gesture::Rotate))) }
                { button("button", "Clear", arrange(Draft::new(options.fleet, options.touching))) }
                if let Some(fleet) = props.last_fleet.filter(|fleet| fleet.obeys(options)) {
                    { button("button", "Last fleet", arrange(*fleet.as_draft())) }
                }
            </div>
            <div ref={dragging.ghost.clone()} class="ghost">
                { for adrift.map(|(ship, direction)| silhouette::portrait(ship, direction)) }
            </div>
        </div>
    }
}

/// A ship keeps its berth once placed, so that it can be taken in hand again.
fn berth(ship: Ship, is_placed: bool, is_held: bool, dragging: &Dragging, board: &BoardRef) -> Html {
    let (pressing, clicking, board) = (dragging.clone(), dragging.clone(), board.clone());
    let onpointerdown = move |event| pressing.press(&event, Some(Gesture::Take(ship)));
    let onclick = move |event: MouseEvent| {
        clicking.click(Gesture::Toggle(ship));
        let by_keyboard = event.detail() == 0;
        if by_keyboard && !is_held {
            board.focus();
        }
    };
    let label = format!("{ship}, {} cells{}", ship.length(), if is_placed { ", placed" } else { "" });
    html! {
        <button type="button" class={classes!("berth", is_placed.then_some("placed"))}
            aria-label={label} aria-pressed={is_held.to_string()} {onpointerdown} {onclick}
        >
            { silhouette::portrait(ship, Direction::Horizontal) }
            <span>{ ship.name() }</span>
        </button>
    }
}

/// R and Escape, which work anywhere but in a text field.
fn keys(dragging: Dragging) -> Callback<KeyboardEvent> {
    Callback::from(move |event: KeyboardEvent| {
        dragging.key_pressed();
        match event.key().as_str() {
            _ if page::closest(&event, "[type=text], textarea").is_some() => {}
            "r" | "R" => dragging.perform(Gesture::Rotate),
            "Escape" => dragging.perform(Gesture::Cancel),
            _ => {}
        }
    })
}
