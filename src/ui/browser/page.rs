//! The document around the app: its theme, its focus and its crash.

use gloo::utils::{document_element, window};
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, HtmlElement};
use yew::NodeRef;

use crate::state::Theme;

pub fn set_theme(theme: Theme) {
    let name = serde_json::to_string(&theme).unwrap_or_default();
    let _ = document_element().set_attribute("data-theme", name.trim_matches('"'));
}

/// `assets/boot.js` shows the message, since nothing here can be trusted after a panic.
pub fn report_crash(cause: &str) {
    gloo::console::error!(cause);
    if let Ok(event) = Event::new("battleship-crash") {
        let _ = window().dispatch_event(&event);
    }
}

pub fn prefers_reduced_motion() -> bool {
    let query = window().match_media("(prefers-reduced-motion: reduce)");
    query.ok().flatten().is_some_and(|query| query.matches())
}

pub fn focus(node: &NodeRef) {
    if let Some(element) = node.cast::<HtmlElement>() {
        let _ = element.focus();
    }
}

pub fn scroll_to_top() {
    window().scroll_to_with_x_and_y(0.0, 0.0);
}

/// The event's target, or its nearest ancestor, that matches a selector.
pub fn closest(event: &Event, selector: &str) -> Option<Element> {
    event
        .target()?
        .dyn_ref::<Element>()?
        .closest(selector)
        .ok()?
}
