//! A screen's own keys.

use gloo::{events::EventListener, utils::window};
use wasm_bindgen::JsCast;
use yew::prelude::*;

use crate::shared::browser::page;

/// They work wherever the focus is, even nowhere, except in a dialog. A key with
/// Ctrl, Alt or Meta is the browser's.
#[hook]
pub fn use_keys(onkey: Callback<KeyboardEvent>) {
    // Not set in an effect: on a slow device the next key can come before a render's effects.
    let latest = use_mut_ref(Callback::noop);
    latest.replace(onkey);
    use_effect_with((), move |()| {
        let listener = EventListener::new(&window(), "keydown", move |event| {
            if let Some(key) = event.dyn_ref::<KeyboardEvent>()
                && !(key.ctrl_key() || key.alt_key() || key.meta_key())
                && page::closest(event, "dialog").is_none()
            {
                let onkey = latest.borrow().clone();
                onkey.emit(key.clone());
            }
        });
        move || drop(listener)
    });
}
