//! The grid, the dock and the buttons with which ships are laid out by hand.

use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};
use yew::prelude::*;

use crate::{
    rules::{Direction, Draft, Fleet, FleetKind, Ship, Touching},
    state::Action,
    ui::{
        browser::{clock, page},
        components::{
            Board, CellInput,
            controls::{button, text},
            silhouette,
        },
        hooks::EditorHandle,
    },
    view::{Gesture, Outcome},
};

pub fn shipyard(
    handle: &EditorHandle,
    draft: Draft,
    kind: FleetKind,
    last_fleet: Option<Fleet>,
    dispatch: &Callback<Action>,
) -> Html {
    let editor = handle.editor();
    let arrange = |draft: Draft| dispatch.reform(move |_| Action::Arrange(draft));
    let shuffle = dispatch.reform(move |_| {
        let rng = &mut Xoshiro256PlusPlus::seed_from_u64(clock::fresh_seed());
        Action::Arrange(*Fleet::random(kind, Touching::Allowed, rng).as_draft())
    });
    let (rotating, touching) = (handle.clone(), handle.clone());
    let rotate = Callback::from(move |_| rotating.perform(Gesture::Rotate));
    let oninput = Callback::from(move |input| match input {
        CellInput::Click(cell) => touching.click(Gesture::Tap(cell)),
        CellInput::Press(cell) => touching.perform(Gesture::Press(cell)),
        CellInput::Erase(cell) => touching.perform(Gesture::Remove(cell)),
        CellInput::Cursor(cell) => touching.perform(Gesture::Aim(cell)),
    });
    let (tone, said) = match handle.said() {
        Outcome::Refused(why) => ("said refused", why),
        Outcome::Said(what) | Outcome::Changed(_, what) if !what.is_empty() => ("said", what),
        _ => ("said", tip(&draft).to_owned()),
    };
    // After Shuffle or typing, a screen reader is told where the ships went.
    let layout = match handle.said() {
        Outcome::Nothing => format!(" {draft:#}"),
        _ => String::new(),
    };
    html! {
        <div class="shipyard">
            { text("h2", "eyebrow", "Your fleet") }
            <div class="dock" role="group" aria-label="Dock">
                { for kind.ships().iter().map(|&ship| berth(handle, ship, draft.get(ship).is_some())) }
            </div>
            <Board label="Your fleet" class="editing" view={editor.view(&draft)} {oninput} />
            <div class="buttons">
                { button("button", "Shuffle", shuffle) }
                { button("button", "Rotate", rotate) }
                { button("button", "Clear", arrange(Draft::new(kind, Touching::Allowed))) }
                if let Some(fleet) = last_fleet.filter(|fleet| fleet.kind() == kind) {
                    { button("button", "Last fleet", arrange(*fleet.as_draft())) }
                }
            </div>
            <p class={tone} role="status">{ said }{ text("span", "unseen", &layout) }</p>
            <div ref={handle.ghost.clone()} class="ghost">
                if let Some((ship, direction)) = editor.adrift().filter(|_| handle.is_dragging()) {
                    { silhouette::portrait(ship, direction) }
                }
            </div>
        </div>
    }
}

fn tip(draft: &Draft) -> &'static str {
    match draft.placements().next() {
        None => "The grid is empty. Drag a ship onto it, or tap a ship and then a cell.",
        Some(_) => "Drag a ship to move it. Tap it, or press R, to rotate it.",
    }
}

/// A ship keeps its berth once placed, so that it can be taken in hand again without turning.
fn berth(handle: &EditorHandle, ship: Ship, placed: bool) -> Html {
    let held = handle.editor().held().is_some_and(|(held, _)| held == ship);
    let handle = handle.clone();
    let onclick = move |event: MouseEvent| {
        handle.click(Gesture::Take(ship));
        let by_keyboard = event.detail() == 0;
        if by_keyboard {
            page::focus(page::find(".editing [tabindex='0']"));
        }
    };
    let cells = format!(", {} cells", ship.length());
    html! {
        <button type="button" class={classes!("berth", placed.then_some("placed"))}
            data-ship={ship.name()} aria-pressed={held.to_string()} {onclick}
            aria-label={[ship.name(), &cells, if placed { ", placed" } else { "" }].concat()}
        >
            { silhouette::portrait(ship, Direction::Horizontal) }
            { text("span", "", ship.name()) }
        </button>
    }
}

/// R and Escape, which work anywhere but in a text field.
pub fn keys(handle: &EditorHandle) -> Callback<KeyboardEvent> {
    let handle = handle.clone();
    Callback::from(move |event: KeyboardEvent| {
        handle.key_pressed();
        if page::closest(&event, "[type=text], textarea").is_some() {
            return;
        }
        match event.key().as_str() {
            "r" | "R" => handle.perform(Gesture::Rotate),
            "Escape" => handle.perform(Gesture::Cancel),
            _ => {}
        }
    })
}
