//! The page's address, and the place that each entry of the history remembers. (gloo's history
//! keeps its states in memory, where a reload loses them.)

use gloo::utils::window;

use crate::{
    link,
    state::{Address, LinkFault, Place},
    storage::{read_place, write_place},
};

pub fn address() -> Result<Address, LinkFault> {
    link::read_fragment(&window().location().hash().unwrap_or_default())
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
pub fn place() -> Option<Place> {
    read_place(&window().history().ok()?.state().ok()?.as_string()?)
}

#[derive(Clone, Copy)]
pub enum Entry {
    Current,
    New,
}

/// `None` if the browser refuses, as Safari does when asked too often.
pub fn write(entry: Entry, place: Place, address: &Address) -> Option<()> {
    let href = window().location().href().ok()?;
    let (page, fragment) = (href.split('#').next()?, link::fragment(address));
    let url = [page, if fragment.is_empty() { "" } else { "#" }, &fragment].concat();
    let (history, state) = (window().history().ok()?, write_place(place).into());
    match entry {
        Entry::Current => history.replace_state_with_url(&state, "", Some(&url)).ok(),
        Entry::New => history.push_state_with_url(&state, "", Some(&url)).ok(),
    }
}

/// The browser answers later, with a `popstate` event.
pub fn go_back(entries: usize) -> Option<()> {
    window()
        .history()
        .ok()?
        .go_with_delta(-i32::try_from(entries).ok()?)
        .ok()
}
