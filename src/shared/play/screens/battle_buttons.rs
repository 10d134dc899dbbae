//! The buttons of a battle: Fire in Salvo, and Hint against the computer.

use yew::prelude::*;

use crate::{
    engines::coach::Hint,
    shared::{
        game::{Game, Hints, Seat},
        language::say,
        play::{PlayAction, advice},
        widgets::{Dispatch, Shell},
    },
};

pub fn battle_buttons(game: &Game, hint: Option<&Hint>, orders: Html, shell: &Shell) -> Html {
    let volley = game.volley();
    let fire = match game.seat() {
        Seat::Person if game.marks_cells() => say!(
            "Fire ({marked}\u{a0}of\u{a0}{size})",
            marked = volley.marked().len(),
            size = volley.size()
        ),
        _ => say!("Fire").to_owned(),
    };
    let hints_are_on = game.hints() == Hints::On;
    let note = hints_are_on
        .then(|| say!("Numbers: the % chance of a ship. A game with hints gets no high score."));
    html! {
        <div class="orders">
            if game.marks_cells() {
                <button type="button" class={classes!("button", "fire", (volley.left() == 0 && !game.awaits_answer()).then_some("primary"))}
                    aria-live="polite" onclick={shell.play.on_click(PlayAction::FireSalvo)}
                >{ fire }</button>
            }
            { orders }
            if game.offers_hints() {
                <button type="button" class="button hint" aria-pressed={hints_are_on.to_string()}
                    onclick={shell.play.on_click(PlayAction::ShowHints(!hints_are_on))}
                >{ say!("Hint") }</button>
                <p class="advice">
                    <b role="status">{ hint.map(advice::hint) }</b>
                    <span class="quiet">{ note }</span>
                </p>
            }
        </div>
    }
}
