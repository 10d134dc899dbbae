//! The page's address, and the route that each entry of the history remembers. (gloo's history
//! keeps its states in memory, where a reload loses them.)

use std::cell::RefCell;

use gloo::utils::window;
use serde::{Serialize, de::DeserializeOwned};
use wasm_bindgen::JsValue;

use super::page;
use crate::shared::link::{self, Address, LinkFault};

thread_local! {
    /// The fragment of the last link that only a newer release can read.
    static NEWER_LINK: RefCell<String> = const { RefCell::new(String::new()) };
}

pub fn address() -> Result<Address, LinkFault> {
    let hash = window().location().hash().unwrap_or_default();
    link::read_fragment(&hash).inspect_err(|&fault| keep_if_newer(&hash, fault))
}

pub fn pasted_address(text: &str) -> Result<Address, LinkFault> {
    link::read_pasted(text).inspect_err(|&fault| keep_if_newer(text, fault))
}

fn keep_if_newer(text: &str, fault: LinkFault) {
    if fault == LinkFault::Newer {
        let fragment = text.split_once('#').map_or(text, |(_, rest)| rest);
        NEWER_LINK.set(fragment.to_owned());
    }
}

pub fn newer_link() -> String {
    NEWER_LINK.with_borrow(String::clone)
}

/// Updates the game, which then opens the link in the address as if it had just been followed.
pub fn open_newer_link() {
    if let Ok(history) = window().history() {
        let _ = history.replace_state(&JsValue::NULL, "");
    }
    page::update();
}

/// An address in full, to send to someone. Any query that this visit came with is left out.
pub fn url_of(address: &Address) -> String {
    let href = window().location().href().unwrap_or_default();
    let page = href.split(['?', '#']).next().unwrap_or_default();
    format!("{page}#{}", link::fragment(address))
}

/// Whether the page's address would lead nowhere on another device.
pub fn is_local() -> bool {
    let host = window().location().hostname().unwrap_or_default();
    matches!(
        host.as_str(),
        "localhost" | "127.0.0.1" | "[::1]" | "0.0.0.0"
    ) || host.ends_with(".localhost")
}

/// `None` for an entry that the page did not make.
pub fn route<Route: DeserializeOwned>() -> Option<Route> {
    serde_json::from_str(&window().history().ok()?.state().ok()?.as_string()?).ok()
}

#[derive(Clone, Copy)]
pub enum HistoryEntry {
    Current,
    New,
}

/// The browser may refuse, as Safari does when asked too often.
pub fn write(entry: HistoryEntry, route: impl Serialize, fragment: &str) -> Result<(), JsValue> {
    let href = window().location().href()?;
    let page = href.split('#').next().unwrap_or_default();
    let url = [page, if fragment.is_empty() { "" } else { "#" }, fragment].concat();
    let history = window().history()?;
    let state = serde_json::to_string(&route).ok().into();
    match entry {
        HistoryEntry::Current => history.replace_state_with_url(&state, "", Some(&url)),
        HistoryEntry::New => history.push_state_with_url(&state, "", Some(&url)),
    }
}

/// The browser answers later, with a `popstate` event.
pub fn go_back(entries: usize) -> Result<(), JsValue> {
    window().history()?.go_with_delta(-(entries as i32))
}
