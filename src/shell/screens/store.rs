//! The one reducer: loaded from storage, and saved after each action.

use std::{cell::RefCell, rc::Rc};

use gloo::{events::EventListener, utils::window};
use yew::prelude::*;

use super::history::{self, Stack};
use crate::{
    features::{
        daily::screens::DailyHandle,
        online::screens::{AfterSave, Connections, OnlineHandle},
        puzzles::screens::PuzzlesHandle,
        records::screens::RecordsHandle,
    },
    shared::{
        browser::{clock, local_storage::LocalStorage},
        game::Mode,
        widgets::Shell,
    },
    shell::{Action, Autosave, Route, Section, State},
};

/// The state as of this render, and the way to change it.
#[derive(Clone, Properties)]
pub struct AppHandle {
    pub state: Rc<State>,
    pub dispatch: Callback<Action>,
    /// Has storage read again, after another tab's write.
    pub sync: Callback<()>,
    pub shell: Shell,
}

impl PartialEq for AppHandle {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.state, &other.state)
    }
}

impl AppHandle {
    pub fn online(&self) -> OnlineHandle {
        OnlineHandle {
            state: self.state.online.clone(),
            place: self.state.section().online(),
            dispatch: self.dispatch.reform(Action::Online),
            visit: self
                .dispatch
                .reform(|it| Action::Go(Route::at(Section::Online(it)))),
            shell: self.shell.clone(),
        }
    }

    pub fn daily(&self) -> DailyHandle {
        let dispatch = self.dispatch.clone();
        DailyHandle {
            state: self.state.daily.clone(),
            today: self.state.today,
            dispatch: Callback::from(move |action| {
                // Midnight may have passed since the date was last checked.
                dispatch.emit(Action::Today(clock::today()));
                dispatch.emit(Action::Daily(action));
            }),
            shell: self.shell.clone(),
        }
    }

    pub fn puzzles(&self) -> PuzzlesHandle {
        PuzzlesHandle {
            state: self.state.puzzles.clone(),
            has_sound: self.state.settings.sound,
            today: self.state.today,
            dispatch: self.dispatch.reform(|it| Action::Puzzles(it, clock::now())),
            shell: self.shell.clone(),
        }
    }

    pub fn records(&self) -> RecordsHandle {
        RecordsHandle {
            state: self.state.records.clone(),
            dispatch: self.dispatch.reform(Action::Records),
        }
    }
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

/// The handle of a reducer always gives its latest state, which may be ahead of the one rendered.
#[derive(Clone)]
struct Store {
    model: UseReducerHandle<Model>,
    autosave: Rc<RefCell<Autosave<LocalStorage>>>,
    connections: Connections,
    history: Rc<RefCell<Stack>>,
}

impl Store {
    /// Storage and the history wait for no render, which a slow device or a hidden tab may put off.
    fn dispatch(&self, action: Action) {
        let before = self.model.0.clone();
        self.model.dispatch(action);
        if !Rc::ptr_eq(&before, &self.model.0) {
            self.sync();
        }
    }

    /// Called before the first render, since a reload or Back can come before its effects.
    fn follow_history(&self) {
        self.history.borrow_mut().mirror(&self.model.0);
        let store = self.clone();
        EventListener::new(&window(), "popstate", move |_| {
            let arrival = store.history.borrow_mut().moved(store.model.0.section());
            // All at once, so that no route on the way is mirrored.
            for action in arrival {
                store.model.dispatch(action);
            }
            store.sync();
        })
        .forget();
    }

    /// Saves, and then publishes what was saved.
    fn sync(&self) {
        let state = self.model.0.clone();
        let news = self.autosave.borrow_mut().sync(&state);
        if let Some(action) = news {
            return self.dispatch(action);
        }
        self.history.borrow_mut().mirror(&state);
        let (section, settings) = (state.section(), state.settings);
        let stored = self.autosave.borrow().stored_live().clone();
        self.connections.follow(AfterSave {
            online: state.online.clone(),
            place: section.online(),
            stored,
            is_offered: section == Section::Home && settings.choices.mode == Mode::Friend,
            has_sound: settings.sound,
        });
    }
}

#[hook]
pub fn use_store() -> AppHandle {
    let autosave = use_mut_ref(|| Autosave::new(LocalStorage::open()));
    let model = use_reducer(|| {
        let loaded = autosave.borrow_mut().load(clock::today());
        let arrive = |state: State, action| state.reduce(action).unwrap_or(state);
        let arrived = history::first_arrival().into_iter().fold(loaded, arrive);
        Model(Rc::new(arrived))
    });
    let state = model.0.clone();
    let connections = Connections::clone(&use_memo((), |()| Connections::default()));
    let store = Store {
        model,
        autosave,
        connections: connections.clone(),
        history: use_mut_ref(Stack::new),
    };
    let app = use_memo((), |()| {
        store.follow_history();
        let syncing = store.clone();
        let dispatch = Callback::from(move |action| store.dispatch(action));
        AppHandle {
            state: state.clone(),
            sync: Callback::from(move |()| syncing.sync()),
            shell: Shell {
                heading: NodeRef::default(),
                form: dispatch.reform(Action::Form),
                choose: dispatch.reform(Action::Choose),
                play: dispatch.reform(Action::Play),
                show: dispatch.reform(Action::Show),
                open: dispatch.reform(Action::Open),
            },
            dispatch,
        }
    });
    // Starting is an action, so it also saves whatever the page's address has brought.
    use_effect_with(app.dispatch.clone(), move |dispatch| {
        connections.start(dispatch.reform(Action::Online))
    });
    AppHandle {
        state,
        ..AppHandle::clone(&app)
    }
}
