//! Keeps a tab's state and storage in step.

use std::rc::Rc;

use super::{Action, Saved, SavingAction, Section, State};
use crate::{
    calendar::Day,
    features::{
        daily::Daily,
        local::Local,
        online::{LinkGame, LinkGames, live::LiveGames},
        puzzles::Collection,
        records::Records,
        review::Progress,
        settings::Settings,
    },
    shared::storage::{Notice, Storage, StoredKey, SyncPass, SyncReport},
};

/// One tab's view of storage.
#[derive(Debug)]
pub struct Autosave<S> {
    storage: S,
    keys: Keys,
    /// What the tab had after the last pass.
    previous: Saved,
    /// Whether the last pass left something unsaved.
    failing: bool,
}

#[derive(Debug, Default)]
struct Keys {
    local: StoredKey<Local>,
    settings: StoredKey<Settings>,
    records: StoredKey<Rc<Records>>,
    progress: StoredKey<Rc<Progress>>,
    daily: StoredKey<Rc<Daily>>,
    puzzles: StoredKey<Rc<Collection>>,
    links: StoredKey<Rc<LinkGames>>,
    live: StoredKey<Rc<LiveGames>>,
}

impl<S: Storage> Autosave<S> {
    pub fn new(storage: S) -> Self {
        Self {
            storage,
            keys: Keys::default(),
            previous: Saved::default(),
            failing: false,
        }
    }

    /// The state that a page opens with: at the game under way, if there is one.
    pub fn load(&mut self, today: Day) -> State {
        let empty = State::new(today);
        let loaded = self.sync(&empty).and_then(|it| empty.reduce(it).ok());
        let mut state = loaded.unwrap_or(empty);
        if state.local.is_under_way() {
            state.visit(Section::Local);
        }
        state
    }

    /// The live games as storage has them, which is all that may be published.
    pub fn stored_live(&self) -> &Rc<LiveGames> {
        self.keys.live.stored()
    }

    /// Saves what this tab has changed, and reads what others have. Call it for each new state,
    /// and dispatch what it returns.
    pub fn sync(&mut self, state: &State) -> Option<Action> {
        let mut pass = SyncPass {
            storage: &self.storage,
            given_up: &state.given_up,
            write_failed: false,
            report: SyncReport::default(),
        };
        let ours = state.saved();
        self.previous = self.keys.sync(&ours, &self.previous, &mut pass);

        // Each pass tries again whatever is unsaved, so one without a failure has saved it all.
        let mut report = pass.report;
        match (self.failing, pass.write_failed) {
            (false, true) => report.raised.push(Notice::CannotSave),
            (true, false) => report.withdrawn.push(Notice::CannotSave),
            _ => {}
        }
        self.failing = pass.write_failed;
        let merged = (self.previous != ours).then(|| Box::new(self.previous.clone()));
        let has_news = merged.is_some() || report != SyncReport::default();
        has_news.then_some(Action::Saving(SavingAction::Synced(report, merged)))
    }
}

impl Keys {
    /// Merges each document with what is stored, and saves it. `previous` is what this returned
    /// last time.
    fn sync(&mut self, ours: &Saved, previous: &Saved, pass: &mut SyncPass<'_>) -> Saved {
        let local = self.local.sync(&ours.local, pass);
        // If another tab's move has displaced this one's, what this one's counted is void too.
        let is_displaced =
            local.stage != ours.local.stage && ours.local.stage != previous.local.stage;
        let records = if is_displaced { previous } else { ours }.records.clone();
        let mut saved = Saved {
            local,
            settings: self.settings.sync(&ours.settings, pass),
            progress: self.progress.sync(&ours.progress, pass),
            daily: self.daily.sync(&ours.daily, pass),
            puzzles: self.puzzles.sync(&ours.puzzles, pass),
            links: self.links.sync(&ours.links, pass),
            live: self.live.sync(&ours.live, pass),
            // These come last, since a game that is saved but not counted is counted on loading.
            records: self.records.merge(&records, pass),
        };
        if self.records.is_salvaged() {
            let by_link = saved.links.all().iter().filter_map(LinkGame::finished_game);
            for game in by_link.chain(saved.local.game_on_end_screen()) {
                Rc::make_mut(&mut saved.records).presume_counted(game);
            }
        }
        self.records.save(&saved.records, pass);
        saved
    }
}
