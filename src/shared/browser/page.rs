//! The document around the app: its focus and its crash.

use gloo::utils::{document, document_element, window};
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, FocusEvent, HtmlElement};
use yew::NodeRef;

use super::optional::{call, options};
use crate::shared::game::Mode;

/// `assets/boot.js` shows the message, since nothing here can be trusted after a panic.
pub fn report_crash(cause: &str) {
    gloo::console::error!(cause);
    tell_boot_script("battleship-crash");
}

/// Reloads the page as the site's latest build.
pub fn update() {
    tell_boot_script("battleship-update");
}

fn tell_boot_script(news: &str) {
    if let Ok(event) = Event::new(news) {
        let _ = window().dispatch_event(&event);
    }
}

/// The mode that was tapped while the game loaded.
pub fn early_mode() -> Option<Mode> {
    let name = document_element().get_attribute("data-early-mode")?;
    serde_json::from_str(&format!("\"{name}\"")).ok()
}

/// Whether "Learn to play" was tapped while the game loaded.
pub fn wants_to_learn() -> bool {
    document_element().has_attribute("data-early-learn")
}

pub fn prefers_reduced_motion() -> bool {
    let query = window().match_media("(prefers-reduced-motion: reduce)");
    query.ok().flatten().is_some_and(|query| query.matches())
}

/// The first element that matches a selector.
pub fn find(selector: &str) -> Option<Element> {
    document().query_selector(selector).ok()?
}

/// Focuses the checked button of the radio group with this class.
pub fn focus_checked(group: &str) {
    if let Some(button) = find(&format!(".{group} :checked")) {
        let _ = button.unchecked_into::<HtmlElement>().focus();
    }
}

pub fn focus(node: &NodeRef) {
    if let Some(element) = node.cast::<HtmlElement>() {
        let _ = element.focus();
    }
}

/// Scrolls as little as will show an element, clear of whatever its `scroll-margin` allows for.
pub fn reveal(element: &Element) {
    call(
        element,
        "scrollIntoView",
        &[options(&[("block", "nearest")])],
    );
}

/// Browsers scroll to the focus only when it is outside the window, not when it is covered.
pub fn reveal_focus(event: FocusEvent) {
    closest(&event, ":focus-visible").iter().for_each(reveal);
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

pub fn is_in_text_field(event: &Event) -> bool {
    closest(event, "[type=text], textarea").is_some()
}
