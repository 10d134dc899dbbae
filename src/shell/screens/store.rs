//! The one reducer: loaded from storage, and saved after each action.

use std::cell::RefCell;

use std::rc::Rc;

use yew::prelude::*;

use super::history;
use crate::{
    features::{
        daily::screens::DailyHandle, online::screens::OnlineHandle, records::screens::RecordsHandle,
    },
    shared::{
        browser::{clock, local_storage::LocalStorage},
        widgets::Shell,
    },
    shell::{Action, Autosave, Route, Section, State},
};

/// The state as of this render, and the way to change it.
#[derive(Clone)]
pub struct AppHandle {
    pub state: Rc<State>,
    pub dispatch: Callback<Action>,
    /// Has storage read again, after another tab's write.
    pub sync: Callback<()>,
    pub shell: Shell,
    /// The checked radio button of the mode switch.
    pub chosen_mode: NodeRef,
}

impl PartialEq for AppHandle {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.state, &other.state)
    }
}

impl AppHandle {
    pub fn online(&self) -> OnlineHandle {
        OnlineHandle {
            state: self.state.online().clone(),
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
            state: self.state.daily().clone(),
            today: self.state.today(),
            dispatch: Callback::from(move |action| {
                // Midnight may have passed since the date was last checked.
                dispatch.emit(Action::Today(clock::today()));
                dispatch.emit(Action::Daily(action));
            }),
            shell: self.shell.clone(),
        }
    }

    pub fn records(&self) -> RecordsHandle {
        RecordsHandle {
            state: self.state.records().clone(),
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
}

impl Store {
    /// Saving waits for no render, which a hidden tab may put off.
    fn dispatch(&self, action: Action) {
        let before = self.model.0.clone();
        self.model.dispatch(action);
        if !Rc::ptr_eq(&before, &self.model.0) {
            self.sync();
        }
    }

    fn sync(&self) {
        let news = self.autosave.borrow_mut().sync(&self.model.0);
        news.into_iter().for_each(|action| self.dispatch(action));
    }
}

#[hook]
pub fn use_store() -> AppHandle {
    let autosave = use_mut_ref(|| Autosave::new(LocalStorage::open()));
    let model = use_reducer(|| {
        let loaded = autosave.borrow_mut().load(clock::today());
        let arrive = |state: State, action| state.reduce(action).unwrap_or(state);
        Model(Rc::new(
            history::first_arrival().into_iter().fold(loaded, arrive),
        ))
    });
    let (state, store) = (model.0.clone(), Store { model, autosave });
    let app = use_memo((), |()| {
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
            chosen_mode: NodeRef::default(),
        }
    });
    // The page's address may have brought something to save.
    use_effect_with(app.sync.clone(), |sync| sync.emit(()));
    AppHandle {
        state,
        ..AppHandle::clone(&app)
    }
}
