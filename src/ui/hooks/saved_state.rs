//! The one reducer: loaded from storage, saved after each change, and shared through context.

use std::rc::Rc;

use yew::prelude::*;

use super::history;
use crate::{
    rules::{Day, Side},
    state::{Action, Game, Panel, Place, Reviewing, State, Venue},
    storage::Archive,
    ui::browser::{clock, local_store::LocalStore},
    view::Voice,
};

/// The state as of this render, and the way to change it.
#[derive(Clone)]
pub struct Shared {
    pub state: Rc<State>,
    pub dispatch: Callback<Action>,
    /// The heading of the screen on show, where the focus goes when it has nowhere better.
    pub heading: NodeRef,
    /// The checked radio button of the mode switch.
    pub chosen_mode: NodeRef,
}

impl PartialEq for Shared {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.state, &other.state)
    }
}

impl Shared {
    /// A click handler that dispatches this action.
    pub fn on_click(&self, action: Action) -> Callback<MouseEvent> {
        self.dispatch.reform(move |_| action.clone())
    }

    pub fn on_change(&self, action: Action) -> Callback<Event> {
        self.dispatch.reform(move |_| action.clone())
    }

    pub fn with_panel(&self, panel: Option<Panel>) -> Action {
        Action::Go(Place {
            panel,
            ..self.state.place()
        })
    }

    /// Opens a game's review at its summary.
    pub fn review_of(&self, game: &Game) -> Action {
        let side = game.players().alone().or(game.battle().winner());
        self.with_review(Some(Reviewing::start(game, side.unwrap_or(Side::First))))
    }

    pub fn with_review(&self, review: Option<Reviewing>) -> Action {
        Action::Go(Place {
            review,
            ..Place::at(self.state.place().venue)
        })
    }

    pub fn voice<'a>(&self, game: &'a Game) -> Voice<'a> {
        Voice {
            players: game.players(),
            eyes: self.state.eyes(game),
        }
    }
}

#[hook]
pub fn use_shared() -> Shared {
    use_context().unwrap_or_else(|| Shared {
        state: Rc::new(State::new(Day::FIRST)),
        dispatch: Callback::noop(),
        heading: NodeRef::default(),
        chosen_mode: NodeRef::default(),
    })
}

struct Model(Rc<State>);

impl Reducible for Model {
    type Action = Action;

    fn reduce(self: Rc<Self>, action: Action) -> Rc<Self> {
        match self.0.reduce(action) {
            Some(next) => Rc::new(Self(Rc::new(next))),
            // The same `Rc` tells Yew to skip the render.
            None => self,
        }
    }
}

#[hook]
pub fn use_saved_state() -> Shared {
    let archive = use_mut_ref(|| Archive::new(LocalStore::open()));
    let model = use_reducer(|| {
        let loaded = archive.borrow_mut().load(clock::today());
        let arrive = |state: State, action| state.reduce(action).unwrap_or(state);
        Model(Rc::new(history::arrival(Venue::Home).fold(loaded, arrive)))
    });
    let shared = Shared {
        state: model.0.clone(),
        dispatch: use_callback(model.dispatcher(), |action, model| model.dispatch(action)),
        heading: use_node_ref(),
        chosen_mode: use_node_ref(),
    };
    use_effect_with(shared.clone(), move |_| {
        // The handle gives the latest state, which may be ahead of the one rendered.
        let outcome = archive.borrow_mut().sync(&model.0);
        if let Some(action) = outcome {
            model.dispatch(action);
        }
    });
    shared
}
