//! The one reducer: loaded from storage, saved after each change, and shared through context.

use std::rc::Rc;

use gloo::{events::EventListener, utils::window};
use wasm_bindgen::JsCast;
use web_sys::StorageEvent;
use yew::prelude::*;

use crate::{
    state::{Action, State},
    storage::{Archive, KEY_PREFIX},
    ui::browser::local_store::LocalStore,
};

/// The state as of this render, and the way to change it.
#[derive(Clone, Default)]
pub struct Shared {
    pub state: Rc<State>,
    pub dispatch: Callback<Action>,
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
}

#[hook]
pub fn use_shared() -> Shared {
    use_context().unwrap_or_default()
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
    let model = use_reducer(|| Model(Rc::new(archive.borrow_mut().load())));
    let dispatch = use_callback(model.dispatcher(), |action, model| model.dispatch(action));
    let shared = Shared {
        state: model.0.clone(),
        dispatch: dispatch.clone(),
    };

    use_effect_with(shared.clone(), move |_| {
        // The handle gives the latest state, which may be ahead of the one rendered.
        let outcome = archive.borrow_mut().sync(&model.0);
        if let Some(action) = outcome {
            model.dispatch(action);
        }
    });
    use_effect_with(dispatch, |dispatch| {
        let listen = |kind: &'static str, action: fn(&Event) -> Option<Action>| {
            let dispatch = dispatch.clone();
            EventListener::new(&window(), kind, move |event| {
                if let Some(action) = action(event) {
                    dispatch.emit(action);
                }
            })
        };
        let listeners = [
            listen("storage", |event| {
                is_ours(event).then_some(Action::StorageChanged)
            }),
            listen("pagehide", |_| Some(Action::Cover)),
            // A page that Back or Forward thaws has missed every event since it froze.
            listen("pageshow", |_| Some(Action::StorageChanged)),
        ];
        move || drop(listeners)
    });
    shared
}

fn is_ours(event: &Event) -> bool {
    let key = event.dyn_ref::<StorageEvent>().and_then(StorageEvent::key);
    key.is_some_and(|key| key.starts_with(KEY_PREFIX))
}
