//! The buttons of a battle: Fire in Salvo, and Hint against the computer.

use yew::prelude::*;

use crate::{
    analysis::Hint,
    state::{Action, Game, Hints, Seat},
    ui::hooks::Shared,
    view::advice,
};

pub fn orders(game: &Game, hint: Option<&Hint>, shared: &Shared) -> Html {
    let volley = game.volley();
    let fire = match game.seat() {
        Seat::Person if game.marks_cells() => {
            format!(
                "Fire ({}\u{a0}of\u{a0}{})",
                volley.marked().len(),
                volley.size()
            )
        }
        _ => "Fire".to_owned(),
    };
    let hints_are_on = game.hints() == Hints::On;
    let note = match game.hints() {
        Hints::Unused => "A game with hints gets no high score.",
        Hints::On => "Numbers: the % chance of a ship.",
        Hints::Used => "Hints were used: no high score.",
    };
    html! {
        <div class="orders">
            if game.marks_cells() {
                <button type="button" class={classes!("button", "fire", (volley.left() == 0).then_some("primary"))}
                    aria-live="polite" onclick={shared.on_click(Action::FireSalvo)}
                >{ fire }</button>
            }
            if game.offers_hints() {
                <button type="button" class="button hint" aria-pressed={hints_are_on.to_string()}
                    onclick={shared.on_click(Action::ShowHints(!hints_are_on))}
                >{ "Hint" }</button>
                <p class="advice">
                    <b role="status">{ hint.map(advice::hint) }</b>
                    <span class="quiet">{ note }</span>
                </p>
            }
        </div>
    }
}
