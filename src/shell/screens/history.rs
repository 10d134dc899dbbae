//! Mirrors the player's route in the browser's history, one entry to a layer, so that Back closes
//! the top layer and a reload keeps them all.

use std::mem::discriminant;

use gloo::{events::EventListener, timers::callback::Timeout, utils::window};
use wasm_bindgen::JsValue;
use yew::prelude::*;

use super::store::AppHandle;
use crate::{
    features::{online::OnlinePlace, review::Reviewing},
    shared::{
        browser::{
            history::{self, HistoryEntry},
            page,
        },
        link::{self, Address, LinkFault},
        navigation::{Destination, Panel},
        placement::Choice,
        play::Phase,
    },
    shell::{Action, Route, Screen, Section, State},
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

/// What brings a state that is at `from` to the page's address and an entry's route.
fn arrival(from: Section, route: Option<Route>) -> impl Iterator<Item = Action> {
    let is_elsewhere = route.is_none_or(|route| route.section != from);
    let open = is_elsewhere.then(|| Action::Open(history::address()));
    open.into_iter().chain(route.map(Action::Go))
}

/// The page's own entries in the history.
struct Stack {
    /// How many lie under the current one.
    depth: usize,
    /// Set from asking the browser to go back until it has.
    is_returning: bool,
    section: Section,
}

impl Stack {
    fn depth_of_entry() -> Option<usize> {
        history::route().map(|route: Route| route.trail().len() - 1)
    }

    /// If the browser refuses a write, the next change of route makes up for it.
    fn mirror(&mut self, state: &State) -> Result<(), JsValue> {
        self.section = state.route().section;
        let trail = state.route().trail();
        if self.is_returning {
            return Ok(());
        }
        if self.depth >= trail.len() {
            history::go_back(self.depth + 1 - trail.len())?;
            self.is_returning = true;
            return Ok(());
        }
        let write = |entry, route: Route| match state.link_fault() {
            Some(LinkFault::Newer) => history::write(entry, route, &history::newer_link()),
            _ => history::write(
                entry,
                route,
                &link::fragment(&state.address_of(route.section)),
            ),
        };
        write(HistoryEntry::Current, trail[self.depth])?;
        for &route in &trail[self.depth + 1..] {
            write(HistoryEntry::New, route)?;
            self.depth += 1;
        }
        Ok(())
    }
}

#[hook]
pub fn use_history(app: &AppHandle, phase: &Phase<Screen>) {
    let stack = use_mut_ref(|| Stack {
        depth: Stack::depth_of_entry().unwrap_or(0),
        is_returning: false,
        section: Section::Home,
    });
    let moves = use_mut_ref(|| 0_u32);
    let redraw = use_force_update();
    // Not an effect: on a slow device Back can come between the first render and its effects.
    use_memo((), {
        let (stack, moves, dispatch) = (stack.clone(), moves.clone(), app.dispatch.clone());
        move |()| {
            EventListener::new(&window(), "popstate", move |_| {
                let mut stack = stack.borrow_mut();
                // An entry that the page did not make is a link opened in this tab.
                let known_depth = Stack::depth_of_entry();
                stack.depth = known_depth.unwrap_or(stack.depth + 1);
                let is_own_return =
                    std::mem::take(&mut stack.is_returning) && known_depth.is_some();
                let section = stack.section;
                drop(stack);
                if !is_own_return {
                    // The question was about the game of its time, which may be gone.
                    let route = history::route().map(|route: Route| Route {
                        panel: route.panel.filter(|&panel| panel != Panel::NewGame),
                        ..route
                    });
                    arrival(section, route).for_each(|action| dispatch.emit(action));
                }
                *moves.borrow_mut() += 1;
                redraw.force_update();
            })
        }
    });

    // The state of this render may be from before a press of Back, which mirroring it would undo.
    let (latest, route) = (app.latest.clone(), app.state.route());
    let mirror = move || {
        let _ = stack.borrow_mut().mirror(&latest.emit(()));
    };
    // Not an effect: a link is out of the address while its layers are written, so a reload once
    // its game shows could lose it.
    use_memo((), |()| mirror());
    let review = route.review.map(|review| Reviewing { page: 0, ..review });
    // A game by link changes its address as it goes from one phase to another.
    let stage = matches!(route.section, Section::Online(OnlinePlace::Link(_)))
        .then(|| matches!(phase, Phase::Own(_) | Phase::Over(_)).then(|| discriminant(phase)));
    let puzzle = (route.section == Section::Puzzles).then(|| app.state.address_of(route.section));
    let layers = (
        Route { review, ..route },
        stage,
        app.state.link_fault(),
        *moves.borrow(),
    );
    let mirror_now = mirror.clone();
    use_effect_with((layers, puzzle), move |_| mirror_now());
    use_effect_with((layers, route), move |_| {
        let later = review.map(|_| Timeout::new(PAGE_WRITE_MS, mirror));
        move || drop(later)
    });
}
