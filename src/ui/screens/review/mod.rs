//! A finished game, shot by shot, for either side.

mod chart;
mod summary;

use std::rc::Rc;

use yew::prelude::*;

use crate::{
    analysis::ShotReview,
    rules::Side,
    state::Game,
    ui::{
        browser::page,
        components::{
            Board,
            controls::{Radio, button, radio_group, text},
        },
        hooks::{use_heading_focus, use_keys, use_review},
    },
    view::{GridView, HullLook, words},
};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub game: Rc<Game>,
    pub onclose: Callback<()>,
}

#[component]
pub fn Review(Props { game, onclose }: &Props) -> Html {
    let place = use_state_eq(|| (Side::First, 0_usize));
    let revealing = use_state_eq(|| false);
    let ((side, step), revealed) = (*place, *revealing);
    let findings = use_review(game, side);
    let findings = findings.borrow();
    let heading = use_heading_focus();

    let total = game.battle.known_to(side).shots().len();
    let switch_side = place.setter();
    let go =
        Callback::from(move |step: usize| place.set((side, step.min(total.saturating_sub(1)))));
    let go_to = |step: usize| go.reform(move |_| step);
    let choose_side = Callback::from(move |side| switch_side.set((side, 0)));
    let side_radio = |it| Radio::new(words::subject(&game.players, it), it, side, &choose_side);
    use_keys(keys(step, go.clone(), onclose.clone()));
    // After a side is picked by pointer, the arrow keys go back to stepping.
    let stepping = heading.clone();
    let onclick = move |event: MouseEvent| {
        if event.detail() > 0 {
            page::focus(stepping.cast());
        }
    };
    let onchange = move |_| revealing.set(!revealed);

    let shot = findings.shots.get(step);
    let mistake = next_mistake(&findings.shots, step);
    html! {
        <main class="review">
            <div class="status">
                <h1 ref={heading} tabindex="-1">{ format!("Review: shot {} of {total}", step + 1) }</h1>
                { text("p", "quiet", "Each number is the chance, in percent, that a ship was there.") }
            </div>
            <div class="whose" {onclick}>
                { radio_group("Whose shots", Side::BOTH.map(side_radio).into()) }
                { button("button", "Close review", onclose.reform(|_| ())) }
            </div>
            <Board label="Enemy waters" class="reviewed" view={view(game, side, step, shot, revealed)} />
            <div class="buttons">
                { button("button", "Back", go_to(step.saturating_sub(1))) }
                { button("button", "Next", go_to(step + 1)) }
                <button type="button" class="button" onclick={go_to(mistake.unwrap_or(step))}
                    aria-disabled={mistake.is_none().then_some("true")}
                >{ "Next mistake" }</button>
                <label class="check"><input type="checkbox" checked={revealed} {onchange} />{ "Show ships" }</label>
            </div>
            <div class="findings">
                { summary::verdict(shot) }
                { chart::chart(&findings.shots, total, step, &go) }
                { summary::measures(&findings.shots, total, findings.admiral_shots) }
                { chart::as_table(&findings.shots, total) }
            </div>
        </main>
    }
}

/// The grid as it stood before a shot.
fn view(
    game: &Game,
    side: Side,
    step: usize,
    shot: Option<&ShotReview>,
    revealed: bool,
) -> GridView {
    let known = game.battle.known_to(side);
    let mut view = GridView::enemy(&known.after(step));
    view.mark_latest(known.shots().get(step).map(|&(cell, _)| cell));
    if let Some(shot) = shot {
        view.add_odds(&shot.odds, shot.best);
    }
    for placement in game
        .battle
        .fleet(side.other())
        .placements()
        .filter(|_| revealed)
    {
        view.add_ship(placement, HullLook::Outline);
    }
    view
}

/// After the last mistake, the first comes round again.
fn next_mistake(shots: &[ShotReview], step: usize) -> Option<usize> {
    let mistakes = || (0..shots.len()).filter(|&index| shots[index].grade.is_mistake());
    mistakes().find(|&index| index > step).or(mistakes().next())
}

/// Left and Right step through the shots, except in a control that has its own use for them.
fn keys(step: usize, go: Callback<usize>, close: Callback<()>) -> Callback<KeyboardEvent> {
    Callback::from(move |event: KeyboardEvent| {
        let taken = page::closest(&event, "[role=grid], [type=radio], [type=range]").is_some();
        match event.key().as_str() {
            "Escape" => close.emit(()),
            _ if taken => {}
            "ArrowLeft" => go.emit(step.saturating_sub(1)),
            "ArrowRight" => go.emit(step + 1),
            _ => {}
        }
    })
}
