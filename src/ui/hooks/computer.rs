//! The turns of the computer, and of a friend's recording.

use yew::prelude::*;

use super::{AppHandle, thinking::Job};
use crate::{
    state::{Action, Phase},
    thinking::NextVolley,
    ui::browser::page,
};

/// Long enough to take in one's own shot.
const PAUSE_MS: u32 = 500;

#[hook]
pub fn use_computer(app: &AppHandle, phase: &Phase) {
    let AppHandle {
        state, dispatch, ..
    } = app.clone();
    let game = match phase {
        Phase::Waiting(game) if !state.route().hides_the_game() && game.page_fires_next() => {
            Some(game.clone())
        }
        _ => None,
    };
    let turn = game
        .as_ref()
        .map(|game| (game.id(), game.log().shot_count()));
    let is_hurried = !state.interaction().queued.is_empty();
    use_effect_with((turn, is_hurried), move |_| {
        let pause = if is_hurried || page::prefers_reduced_motion() {
            0
        } else {
            PAUSE_MS
        };
        let habits = state.records().habits.clone();
        let answered = move |NextVolley { game, .. }: &NextVolley, cells| {
            let (game, after) = (game.id(), game.log().shot_count());
            dispatch.emit(Action::OpponentFires { game, after, cells });
        };
        let job = game.map(|game| Job::ask(NextVolley { game, habits }, pause, answered));
        move || drop(job)
    });
}
