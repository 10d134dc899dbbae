//! The buttons of a battle: Fire in Salvo, and Hint against the computer.

use yew::prelude::*;

use crate::{
    engines::coach::Hint,
    shared::language::say,
    state::{Action, Game, Hints, Seat},
    ui::{components::controls::button, hooks::AppHandle, screens::live},
    view::advice,
};

pub fn battle_buttons(game: &Game, hint: Option<&Hint>, app: &AppHandle) -> Html {
    let volley = game.volley();
    let fire = match game.seat() {
        Seat::Person if game.marks_cells() => {
            say!(
                "Fire ({marked}\u{a0}of\u{a0}{size})",
                marked = volley.marked().len(),
                size = volley.size()
            )
        }
        _ => say!("Fire").to_owned(),
    };
    let hints_are_on = game.hints() == Hints::On;
    let note = hints_are_on
        .then(|| say!("Numbers: the % chance of a ship. A game with hints gets no high score."));
    html! {
        <div class="orders">
            if game.marks_cells() {
                <button type="button" class={classes!("button", "fire", (volley.left() == 0 && !game.awaits_answer()).then_some("primary"))}
                    aria-live="polite" onclick={app.on_click(Action::FireSalvo)}
                >{ fire }</button>
            }
            if app.state.live_game().is_some() {
                { live::resign() }
            }
            if app.state.interaction().replay.is_some() {
                { button("button minor skip", say!("Skip to the result"), app.on_click(Action::SkipReplay)) }
            }
            if game.offers_hints() {
                <button type="button" class="button hint" aria-pressed={hints_are_on.to_string()}
                    onclick={app.on_click(Action::ShowHints(!hints_are_on))}
                >{ say!("Hint") }</button>
                <p class="advice">
                    <b role="status">{ hint.map(advice::hint) }</b>
                    <span class="quiet">{ note }</span>
                </p>
            }
        </div>
    }
}
