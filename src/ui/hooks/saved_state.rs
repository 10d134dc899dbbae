//! The one reducer: loaded from storage, saved after each change, and shared through context.

use std::rc::Rc;

use yew::prelude::*;

use super::{history, use_language};
use crate::{
    calendar::Day,
    rules::Side,
    state::{Action, Choice, Game, Panel, Practice, Reviewing, Route, State},
    storage::Autosave,
    ui::browser::{clock, local_storage::LocalStorage, page},
    view::Narrator,
};

/// The state as of this render, and the way to change it.
#[derive(Clone)]
pub struct AppHandle {
    pub state: Rc<State>,
    pub dispatch: Callback<Action>,
    /// The heading of the screen on show, where the focus goes when it has nowhere better.
    pub heading: NodeRef,
    /// The checked radio button of the mode switch.
    pub chosen_mode: NodeRef,
}

impl PartialEq for AppHandle {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.state, &other.state)
    }
}

impl AppHandle {
    /// A click handler that dispatches this action.
    pub fn on_click(&self, action: Action) -> Callback<MouseEvent> {
        self.dispatch.reform(move |_| action.clone())
    }

    pub fn on_change(&self, action: Action) -> Callback<Event> {
        self.dispatch.reform(move |_| action.clone())
    }

    pub fn with_panel(&self, panel: Option<Panel>) -> Action {
        Action::Go(Route {
            panel,
            ..self.state.route()
        })
    }

    /// Opens a game's review at its summary.
    pub fn review_of(&self, game: &Game) -> Action {
        let side = game.players().lone_side().or(game.log().winner());
        self.with_review(Some(Reviewing::start(game, side.unwrap_or(Side::First))))
    }

    pub fn with_review(&self, review: Option<Reviewing>) -> Action {
        Action::Go(self.state.route().with_review(review))
    }

    pub fn with_practice(&self, practice: Option<Practice>) -> Action {
        Action::Go(Route {
            practice,
            panel: None,
            ..self.state.route()
        })
    }

    pub fn narrator<'a>(&self, game: &'a Game) -> Narrator<'a> {
        Narrator {
            players: game.players(),
            viewer: self.state.viewer(game),
        }
    }
}

#[hook]
pub fn use_app() -> AppHandle {
    use_language();
    use_context().unwrap_or_else(|| AppHandle {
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
            Ok(next) => Rc::new(Self(Rc::new(next))),
            // The same `Rc` tells Yew to skip the render.
            Err(_) => self,
        }
    }
}

#[hook]
pub fn use_saved_state() -> AppHandle {
    let autosave = use_mut_ref(|| Autosave::new(LocalStorage::open()));
    let model = use_reducer(|| {
        let loaded = autosave.borrow_mut().load(clock::today());
        let arrive = |state: State, action| state.reduce(action).unwrap_or(state);
        let early_mode = page::early_mode().map(|mode| Action::Choose(Choice::Mode(mode)));
        let actions = history::first_arrival().chain(early_mode);
        Model(Rc::new(actions.fold(loaded, arrive)))
    });
    let app = AppHandle {
        state: model.0.clone(),
        dispatch: use_callback(model.dispatcher(), |action, model| model.dispatch(action)),
        heading: use_node_ref(),
        chosen_mode: use_node_ref(),
    };
    use_effect_with(app.clone(), move |_| {
        // The handle gives the latest state, which may be ahead of the one rendered.
        let outcome = autosave.borrow_mut().sync(&model.0);
        if let Some(action) = outcome {
            model.dispatch(action);
        }
    });
    app
}
