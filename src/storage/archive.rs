//! Keeps a tab's state and the store in step.

use std::rc::Rc;

use super::{Store, format::Current, slot::Slot};
use crate::state::{Action, Change, Notice, Progress, Records, Settings, State, Stored};

/// One tab's view of the store.
#[derive(Debug)]
pub struct Archive<S> {
    store: S,
    current: Slot<Current>,
    settings: Slot<Settings>,
    records: Slot<Rc<Records>>,
    /// Each notice is given once.
    told: Vec<Notice>,
}

impl<S: Store> Archive<S> {
    pub fn new(store: S) -> Self {
        Self {
            store,
            current: Slot::default(),
            settings: Slot::default(),
            records: Slot::default(),
            told: Vec::new(),
        }
    }

    /// The state that a page opens with.
    pub fn load(&mut self) -> State {
        let empty = State::default();
        let loaded = self.sync(&empty).and_then(|action| empty.reduce(action));
        loaded.unwrap_or(empty)
    }

    /// Saves what this tab has changed, and reads what others have. Call it for each new state,
    /// and dispatch what it returns.
    pub fn sync(&mut self, state: &State) -> Option<Action> {
        let mut stored = Stored::default();
        self.sync_progress(state.phase().progress(), &mut stored);
        self.sync_settings(state.settings(), &mut stored);
        self.sync_records(state.unsaved(), &mut stored);
        stored.notices.retain(|notice| {
            let is_new = !self.told.contains(notice);
            self.told.extend(is_new.then_some(*notice));
            is_new
        });
        (stored != Stored::default()).then(|| Action::Stored(Box::new(stored)))
    }

    fn sync_progress(&mut self, progress: Progress, stored: &mut Stored) {
        let last_seen = self.current.value().clone();
        let changed = self.current.refresh(&self.store, &mut stored.notices);
        let found = self.current.value();
        if found.progress == progress {
            return;
        }
        if changed && !found.is_behind(&last_seen) {
            stored.progress = Some(found.progress.clone());
        } else {
            let revision = found.revision.max(last_seen.revision).saturating_add(1);
            let current = Current { revision, progress };
            self.current
                .write(&self.store, current, &mut stored.notices);
        }
    }

    fn sync_settings(&mut self, mut settings: Settings, stored: &mut Stored) {
        let last_seen = *self.settings.value();
        if self.settings.refresh(&self.store, &mut stored.notices) {
            settings = settings.merged(last_seen, *self.settings.value());
            stored.settings = Some(settings);
        }
        if *self.settings.value() != settings {
            self.settings
                .write(&self.store, settings, &mut stored.notices);
        }
    }

    fn sync_records(&mut self, unsaved: &[Change], stored: &mut Stored) {
        let changed = self.records.refresh(&self.store, &mut stored.notices);
        let mut records = self.records.value().clone();
        for change in unsaved {
            if !is_overtaken(change, stored.progress.as_ref()) {
                Rc::make_mut(&mut records).apply(change);
            }
        }
        if !unsaved.is_empty()
            && self
                .records
                .write(&self.store, records, &mut stored.notices)
        {
            stored.settled = unsaved.len();
        }
        if changed || stored.settled > 0 {
            stored.records = Some(self.records.value().clone());
        }
    }
}

/// Whether a stale tab has ended a game that another tab has taken elsewhere.
fn is_overtaken(change: &Change, newer: Option<&Progress>) -> bool {
    match (change, newer) {
        (Change::Finish(ended), Some(Progress::Game(game))) => ended.id() == game.id(),
        (Change::Forfeit(ended), Some(Progress::Game(game))) => *ended == game.id(),
        _ => false,
    }
}
