//! The document around the app: its theme, its focus and its loading state.

use gloo::utils::{document, document_element, window};
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, HtmlElement};

use crate::state::Theme;

pub fn set_theme(theme: Theme) {
    let name = match theme {
        Theme::System => "system",
        Theme::Light => "light",
        Theme::Dark => "dark",
    };
    let _ = document_element().set_attribute("data-theme", name);
}

/// `index.html` starts with this attribute, and `assets/boot.js` watches for failures until it
/// is gone.
const LOADING: &str = "data-loading";

pub fn is_loading() -> bool {
    document_element().has_attribute(LOADING)
}

pub fn finish_loading() {
    let _ = document_element().remove_attribute(LOADING);
}

/// `assets/boot.js` shows the message, since nothing here can be trusted after a panic.
pub fn report_crash(cause: &str) {
    web_sys::console::error_1(&cause.into());
    if let Ok(event) = Event::new("battleship-crash") {
        let _ = window().dispatch_event(&event);
    }
}

pub fn prefers_reduced_motion() -> bool {
    let query = window().match_media("(prefers-reduced-motion: reduce)");
    query.ok().flatten().is_some_and(|query| query.matches())
}

pub fn find(selector: &str) -> Option<Element> {
    document().query_selector(selector).ok()?
}

pub fn focus(element: Option<Element>) {
    if let Some(element) = element.as_ref().and_then(JsCast::dyn_ref::<HtmlElement>) {
        let _ = element.focus();
    }
}

/// The event's target, or its nearest ancestor, that matches a selector.
pub fn closest(event: &Event, selector: &str) -> Option<Element> {
    event
        .target()?
        .dyn_ref::<Element>()?
        .closest(selector)
        .ok()?
}
