//! Mirrors the player's route in the browser's history, one entry to a layer, so that Back closes
//! the top layer and a reload keeps them all.

use gloo::timers::callback::Timeout;
use wasm_bindgen::JsValue;

use crate::{
    features::review::Reviewing,
    shared::{
        browser::{
            history::{self, HistoryEntry},
            page,
        },
        link::{self, Address, LinkFault},
        navigation::{Destination, Panel},
        placement::Choice,
    },
    shell::{Action, Route, Section, State},
};

/// Safari allows 100 writes in 10 seconds, which dragging through a review would use up.
const PAGE_WRITE_MS: u32 = 200;

/// What brings a state that has just been loaded to the current entry of the history. A new visit
/// to the plain address stays where loading has put it, unless a mode was tapped meanwhile.
pub(super) fn first_arrival() -> Vec<Action> {
    let (address, early_mode) = (history::address(), page::early_mode());
    let is_plain = address == Ok(Address::Home);
    // A link beside the front page's route was kept for a newer release, which this may be.
    let is_kept_link =
        |it: &Route| !is_plain && matches!(it.section, Section::Home | Section::Local);
    let route = history::route().filter(|route| !is_kept_link(route));
    let route = route.filter(|_| !is_plain || early_mode.is_none());
    let open = (!is_plain || early_mode.is_some()).then_some(Action::Open(address));
    let choose = early_mode.map(|mode| Action::Choose(Choice::Mode(mode)));
    let learn =
        page::wants_to_learn().then_some(Action::Show(Destination::Panel(Panel::HowToPlay)));
    [open, route.map(Action::Go), choose, learn]
        .into_iter()
        .flatten()
        .collect()
}

/// The page's own entries in the history.
pub(super) struct Stack {
    /// How many lie under the current one.
    depth: usize,
    /// Set from asking the browser to go back until it has.
    is_returning: bool,
    /// The route and the fragment that the current entry is known to have.
    written: Option<(Route, String)>,
    /// Dropping it cancels the write, which is only right for the current entry.
    page_write: Option<Timeout>,
}

impl Stack {
    pub fn new() -> Self {
        Self {
            depth: history::route().map_or(0, depth_of),
            is_returning: false,
            written: None,
            page_write: None,
        }
    }

    /// Takes note that the browser has moved to another entry, and gives what brings a state that
    /// is at `from` there.
    pub fn moved(&mut self, from: Section) -> Vec<Action> {
        let route: Option<Route> = history::route();
        let is_own_return = self.is_returning && route.is_some();
        *self = Self {
            // An entry that the page did not make is a link opened in this tab.
            depth: route.map_or(self.depth + 1, depth_of),
            ..Self::new()
        };
        if is_own_return {
            return Vec::new();
        }
        let is_elsewhere = route.is_none_or(|route| route.section != from);
        let open = is_elsewhere.then(|| Action::Open(history::address()));
        let go = route.map(|route| {
            // The question was about the game of its time, which may be gone.
            let panel = route.panel.filter(|&panel| panel != Panel::NewGame);
            Action::Go(Route { panel, ..route })
        });
        open.into_iter().chain(go).collect()
    }

    pub fn mirror(&mut self, state: &State) {
        let route = state.route();
        let fragment = fragment_of(state, route);
        let wanted = Some((route, fragment.clone()));
        if self.is_returning || self.written == wanted {
            return;
        }
        let is_page_turn = (self.written.as_ref())
            .is_some_and(|(old, _)| *old != route && at_first_page(*old) == at_first_page(route));
        self.page_write = is_page_turn.then(|| {
            Timeout::new(PAGE_WRITE_MS, move || {
                let _ = history::write(HistoryEntry::Current, route, &fragment);
            })
        });
        // If the browser refuses a write, the next action makes up for it.
        let is_written = is_page_turn || self.write_layers(state).is_ok();
        self.written = wanted.filter(|_| is_written);
    }

    fn write_layers(&mut self, state: &State) -> Result<(), JsValue> {
        let trail = state.route().trail();
        if self.depth >= trail.len() {
            history::go_back(self.depth + 1 - trail.len())?;
            self.is_returning = true;
            return Ok(());
        }
        let write = |entry, route| history::write(entry, route, &fragment_of(state, route));
        write(HistoryEntry::Current, trail[self.depth])?;
        for &route in &trail[self.depth + 1..] {
            write(HistoryEntry::New, route)?;
            self.depth += 1;
        }
        Ok(())
    }
}

fn depth_of(route: Route) -> usize {
    route.trail().len() - 1
}

fn at_first_page(route: Route) -> Route {
    let review = route.review.map(|review| Reviewing { page: 0, ..review });
    Route { review, ..route }
}

fn fragment_of(state: &State, route: Route) -> String {
    match state.link_fault {
        Some(LinkFault::Newer) => history::newer_link(),
        _ => link::fragment(&state.address_of(route.section)),
    }
}
