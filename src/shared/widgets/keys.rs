//! A screen's own keys.

use gloo::{events::EventListener, utils::window};
use wasm_bindgen::JsCast;
use yew::prelude::*;

use crate::shared::browser::page;

/// They work wherever the focus is, even nowhere, except in a dialog. A key with
/// Ctrl, Alt or Meta is the browser's.
#[hook]
pub fn use_keys(onkey: Callback<KeyboardEvent>) {
    use_effect_with(onkey, |onkey| {
        let onkey = onkey.clone();
        let listener = EventListener::new(&window(), "keydown", move |event| {
            if let Some(key) = event.dyn_ref::<KeyboardEvent>()
                && !(key.ctrl_key() || key.alt_key() || key.meta_key())
                && page::closest(event, "dialog").is_none()
            {
                onkey.emit(key.clone());
            }
        });
        move || drop(listener)
    });
}
