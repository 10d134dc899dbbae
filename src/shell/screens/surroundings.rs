//! Tells the state what happens outside the page: other tabs, a locked phone, midnight.

use gloo::{
    events::EventListener,
    timers::callback::Interval,
    utils::{document, window},
};
use wasm_bindgen::JsCast;
use web_sys::{EventTarget, StorageEvent};
use yew::prelude::*;

use super::store::AppHandle;
use crate::{
    shared::{browser::clock, storage::KEY_PREFIX},
    shell::Action,
};

/// A timer set for midnight would be wrong after sleep, travel or a change to the clock.
const DATE_CHECK_MS: u32 = 5000;

#[hook]
pub fn use_surroundings(app: &AppHandle) {
    let (dispatch, sync) = (app.dispatch.clone(), app.sync.clone());
    use_effect_with((), move |()| {
        let thawed = sync.clone();
        let listen = |target: &EventTarget, kind: &'static str, action: fn() -> Action| {
            let dispatch = dispatch.clone();
            EventListener::new(target, kind, move |_| dispatch.emit(action()))
        };
        let listeners = [
            EventListener::new(&window(), "storage", move |event| {
                if is_ours(event) {
                    sync.emit(());
                }
            }),
            listen(&window(), "pagehide", || Action::Hidden),
            // A page that Back or Forward thaws has missed every event since it froze.
            EventListener::new(&window(), "pageshow", move |_| thawed.emit(())),
            listen(&window(), "focus", today),
            listen(&document(), "visibilitychange", || {
                match document().hidden() {
                    true => Action::Hidden,
                    false => today(),
                }
            }),
        ];
        let dates = Interval::new(DATE_CHECK_MS, move || dispatch.emit(today()));
        move || drop((listeners, dates))
    });
}

fn today() -> Action {
    Action::Today(clock::today())
}

fn is_ours(event: &Event) -> bool {
    let key = event.dyn_ref::<StorageEvent>().and_then(StorageEvent::key);
    key.is_some_and(|key| key.starts_with(KEY_PREFIX))
}
