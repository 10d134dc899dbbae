//! Keeps a tab's state and storage in step.

use std::rc::Rc;

use super::{
    Storage,
    slot::{Slot, SyncPass},
};
use crate::{
    calendar::Day,
    state::{
        Action, Daily, Home, LinkGames, LinkStage, LiveGames, Notice, Records, Saved, Settings,
        State, SyncReport,
    },
};

/// One tab's view of storage.
#[derive(Debug)]
pub struct Autosave<S> {
    storage: S,
    slots: Slots,
    /// What the tab had after the last pass.
    previous: Saved,
    /// Whether the last pass left something unsaved.
    failing: bool,
}

#[derive(Debug, Default)]
struct Slots {
    home: Slot<Home>,
    settings: Slot<Settings>,
    records: Slot<Rc<Records>>,
    daily: Slot<Rc<Daily>>,
    links: Slot<Rc<LinkGames>>,
    live: Slot<Rc<LiveGames>>,
}

impl<S: Storage> Autosave<S> {
    pub fn new(storage: S) -> Self {
        Self {
            storage,
            slots: Slots::default(),
            previous: Saved::default(),
            failing: false,
        }
    }

    /// The state that a page opens with.
    pub fn load(&mut self, today: Day) -> State {
        let empty = State::new(today);
        let loaded = self
            .sync(&empty)
            .and_then(|action| empty.reduce(action).ok());
        loaded.unwrap_or(empty)
    }

    /// Saves what this tab has changed, and reads what others have. Call it for each new state,
    /// and dispatch what it returns.
    pub fn sync(&mut self, state: &State) -> Option<Action> {
        let mut pass = SyncPass {
            storage: &self.storage,
            given_up: state.given_up(),
            write_failed: false,
            report: SyncReport::default(),
        };
        self.previous = self.slots.sync(state.saved(), &self.previous, &mut pass);

        // Each pass tries again whatever is unsaved, so one without a failure has saved it all.
        let mut report = pass.report;
        report.saved = (self.previous != *state.saved()).then(|| self.previous.clone());
        match (self.failing, pass.write_failed) {
            (false, true) => report.raised.push(Notice::CannotSave),
            (true, false) => report.withdrawn.push(Notice::CannotSave),
            _ => {}
        }
        self.failing = pass.write_failed;
        (report != SyncReport::default()).then(|| Action::Synced(Box::new(report)))
    }
}

impl Slots {
    /// Merges each document with what is stored, and saves it. `previous` is what this returned
    /// last time.
    fn sync(&mut self, ours: &Saved, previous: &Saved, pass: &mut SyncPass<'_>) -> Saved {
        let home = self.home.sync(&ours.home, pass);
        // If another tab's move has displaced this one's, what this one's counted is void too.
        let is_displaced = home != ours.home && ours.home != previous.home;
        let records = if is_displaced { previous } else { ours }.records.clone();
        let mut saved = Saved {
            home,
            settings: self.settings.sync(&ours.settings, pass),
            daily: self.daily.sync(&ours.daily, pass),
            links: self.links.sync(&ours.links, pass),
            live: self.live.sync(&ours.live, pass),
            // These come last, since a game that is saved but not counted is counted on loading.
            records: self.records.merge(&records, pass),
        };
        if self.records.is_salvaged() {
            presume_counted(&mut saved);
        }
        self.records.save(&saved.records, pass);
        saved
    }
}

/// Damaged records may have a game's score or win, but not its mark as counted. So the finished
/// games that could be offered again get their marks back.
fn presume_counted(saved: &mut Saved) {
    let battles = saved
        .links
        .all()
        .iter()
        .filter_map(|entry| match entry.stage() {
            LinkStage::Battle(game) => Some(game),
            _ => None,
        });
    for game in battles.chain(saved.home.game()) {
        if game.log().is_over() {
            Rc::make_mut(&mut saved.records).mark_counted(game.id());
        }
    }
}
