//! Mirrors the player's place in the browser's history, one entry to a layer, so that Back closes
//! the top layer and a reload keeps them all.

use std::mem::discriminant;

use gloo::{events::EventListener, timers::callback::Timeout, utils::window};
use yew::prelude::*;

use super::Shared;
use crate::{
    state::{Action, Phase, Place, Reviewing, State, Venue},
    ui::browser::history::{self, Entry},
};

/// Safari allows 100 writes in 10 seconds, which dragging through a review would use up.
const PAGE_WRITE_MS: u32 = 200;

/// What brings a state that is at `from` to the current entry of the history.
pub(super) fn arrival(from: Venue) -> impl Iterator<Item = Action> {
    let place = history::place();
    let is_elsewhere = place.is_none_or(|place| place.venue != from);
    let open = is_elsewhere.then(|| Action::Open(history::address()));
    open.into_iter().chain(place.map(Action::Go))
}

/// The page's own entries in the history.
struct Stack {
    /// How many lie under the current one.
    depth: usize,
    /// Set from asking the browser to go back until it has.
    is_returning: bool,
    venue: Venue,
}

impl Stack {
    fn depth_of_entry() -> Option<usize> {
        history::place().map(|place| place.trail().len() - 1)
    }

    fn mirror(&mut self, state: &State) -> Option<()> {
        self.venue = state.place().venue;
        let trail = state.place().trail();
        if self.is_returning {
            return None;
        }
        if self.depth >= trail.len() {
            self.is_returning = history::go_back(self.depth + 1 - trail.len()).is_some();
            return None;
        }
        let write =
            |entry, place: Place| history::write(entry, place, &state.address_of(place.venue));
        write(Entry::Current, trail[self.depth])?;
        for &place in &trail[self.depth + 1..] {
            write(Entry::New, place)?;
            self.depth += 1;
        }
        Some(())
    }
}

#[hook]
pub fn use_history(shared: &Shared, phase: &Phase) {
    let stack = use_mut_ref(|| Stack {
        depth: Stack::depth_of_entry().unwrap_or(0),
        is_returning: false,
        venue: Venue::Home,
    });
    let moves = use_mut_ref(|| 0_u32);
    let redraw = use_force_update();
    // Not an effect: on a slow device Back can come between the first render and its effects.
    use_memo((), {
        let (stack, moves, dispatch) = (stack.clone(), moves.clone(), shared.dispatch.clone());
        move |()| {
            EventListener::new(&window(), "popstate", move |_| {
                let mut stack = stack.borrow_mut();
                // An entry that the page did not make is a link opened in this tab.
                let known_depth = Stack::depth_of_entry();
                stack.depth = known_depth.unwrap_or(stack.depth + 1);
                let is_own_return =
                    std::mem::take(&mut stack.is_returning) && known_depth.is_some();
                let venue = stack.venue;
                drop(stack);
                if !is_own_return {
                    arrival(venue).for_each(|action| dispatch.emit(action));
                }
                *moves.borrow_mut() += 1;
                redraw.force_update();
            })
        }
    });

    let (state, place) = (shared.state.clone(), shared.state.place());
    let mirror = move || {
        stack.borrow_mut().mirror(&state);
    };
    let review = place.review.map(|review| Reviewing { page: 0, ..review });
    // A game by link changes its address as it goes from one phase to another.
    let stage = matches!(place.venue, Venue::Friend(_))
        .then(|| matches!(phase, Phase::Sending(_) | Phase::Over(_)).then(|| discriminant(phase)));
    let layers = (Place { review, ..place }, stage, *moves.borrow());
    let mirror_now = mirror.clone();
    use_effect_with(layers, move |_| mirror_now());
    use_effect_with((layers, place), move |_| {
        let later = review.map(|_| Timeout::new(PAGE_WRITE_MS, mirror));
        move || drop(later)
    });
}
