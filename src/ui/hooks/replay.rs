//! Paces the replay of a result.

use gloo::timers::callback::Timeout;
use yew::prelude::*;

use super::AppHandle;
use crate::state::Action;

const SHOT_MS: u32 = 500;

#[hook]
pub fn use_replay(app: &AppHandle) {
    let (replay, dispatch) = (&app.state.interaction().replay, app.dispatch.clone());
    let shown = replay.as_ref().map(|game| game.log().shot_count());
    use_effect_with(shown, move |shown| {
        let next = shown.map(|_| Timeout::new(SHOT_MS, move || dispatch.emit(Action::ReplayShot)));
        move || drop(next)
    });
}
