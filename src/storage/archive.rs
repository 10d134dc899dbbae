//! Keeps a tab's state and the store in step.

use std::rc::Rc;

use super::{
    Store,
    format::Document,
    merge::Merge,
    slot::{Found, Slot, Visit},
};
use crate::{
    rules::Day,
    state::{
        Action, Change, Daily, LinkGames, Notice, Progress, Records, Settings, Stage, State, Stored,
    },
};

/// One tab's view of the store.
#[derive(Debug)]
pub struct Archive<S> {
    store: S,
    slots: Slots,
    /// Whether the last visit left something unsaved.
    failing: bool,
}

#[derive(Debug, Default)]
struct Slots {
    home: Slot<Progress>,
    settings: Slot<Settings>,
    records: Slot<Rc<Records>>,
    daily: Slot<Rc<Daily>>,
    links: Slot<Rc<LinkGames>>,
}

impl<S: Store> Archive<S> {
    pub fn new(store: S) -> Self {
        Self {
            store,
            slots: Slots::default(),
            failing: false,
        }
    }

    /// The state that a page opens with.
    pub fn load(&mut self, today: Day) -> State {
        let empty = State::new(today);
        let loaded = self.sync(&empty).and_then(|action| empty.reduce(action));
        loaded.unwrap_or(empty)
    }

    /// Saves what this tab has changed, and reads what others have. Call it for each new state,
    /// and dispatch what it returns.
    pub fn sync(&mut self, state: &State) -> Option<Action> {
        let is_restore = |change| matches!(change, &Change::Restore(_));
        let mut visit = Visit {
            store: &self.store,
            given_up: state.given_up(),
            restoring: state.unsaved().iter().any(is_restore),
            write_failed: false,
            report: Stored::default(),
        };
        self.slots.sync(state, &mut visit);

        // Each visit tries again whatever is unsaved, so one without a failure has saved it all.
        let mut report = visit.report;
        match (self.failing, visit.write_failed) {
            (false, true) => report.raised.push(Notice::CannotSave),
            (true, false) => report.withdrawn.push(Notice::CannotSave),
            _ => {}
        }
        self.failing = visit.write_failed;
        (report != Stored::default()).then(|| Action::Stored(Box::new(report)))
    }
}

impl Slots {
    /// The records come last, since a game that is saved but not counted is counted on loading.
    fn sync(&mut self, state: &State, visit: &mut Visit<'_>) {
        let saved = state.saved();
        let home_moved = self.sync_home(&saved.home, visit);
        self.sync_settings(saved.settings, visit);
        visit.report.daily = sync_entries(&mut self.daily, &saved.daily, visit);
        visit.report.links = sync_entries(&mut self.links, &saved.links, visit);
        self.sync_records(state, home_moved, visit);
    }

    /// Returns whether the stored game has moved on without this tab, which then takes it up.
    fn sync_home(&mut self, ours: &Progress, visit: &mut Visit<'_>) -> bool {
        let last_seen = self.home.value.clone();
        let found = self.home.refresh(visit);
        let theirs = self.home.value.clone();
        let id = |progress: &Progress| progress.game().map(|game| game.id());
        let moved = match found {
            Found::Nothing => false,
            // An earlier moment of the same game, which a slow tab has written late.
            Found::Earlier if id(&theirs).is_some() && id(&theirs) == id(&last_seen) => false,
            Found::Earlier | Found::Rival | Found::Later => theirs != last_seen,
            Found::Remains => !ours.is_under_way(),
        };
        self.home.save(if moved { &theirs } else { ours }, visit);
        visit.report.home = Some(theirs).filter(|theirs| moved && theirs != ours);
        moved
    }

    fn sync_settings(&mut self, mut settings: Settings, visit: &mut Visit<'_>) {
        let last_seen = self.settings.value;
        if self.settings.refresh(visit) != Found::Nothing {
            settings = settings.merged(last_seen, self.settings.value);
            visit.report.settings = Some(settings);
        }
        self.settings.save(&settings, visit);
    }

    fn sync_records(&mut self, state: &State, home_moved: bool, visit: &mut Visit<'_>) {
        let (unsaved, found) = (state.unsaved(), self.records.refresh(visit));
        if found == Found::Remains {
            self.presume_counted(unsaved);
        }
        if !unsaved.is_empty() || self.records.is_due(visit) {
            let mut records = self.records.value.clone();
            for change in unsaved {
                if !(home_moved && is_overtaken(change, &state.saved().home, &self.home.value)) {
                    Rc::make_mut(&mut records).apply(change);
                }
            }
            if self.records.write(&records, visit) {
                visit.report.settled = unsaved.len();
            }
        }
        if found != Found::Nothing || visit.report.settled > 0 {
            visit.report.records = Some(self.records.value.clone());
        }
    }

    /// Damaged records may have a game's score or win, but not its mark as counted. So the
    /// finished games that could be offered again get their marks back.
    fn presume_counted(&mut self, unsaved: &[Change]) {
        let links = self.links.value.all().iter();
        let battles = links.filter_map(|entry| match entry.stage() {
            Stage::Battle(game) => Some(game),
            _ => None,
        });
        let records = Rc::make_mut(&mut self.records.value);
        for game in battles.chain(self.home.value.game()) {
            if game.battle().is_over() && !unsaved.contains(&Change::Finish(game.clone())) {
                records.mark_counted(game.id());
            }
        }
    }
}

/// Returns what the tab should have instead, if storage had something new.
fn sync_entries<T>(slot: &mut Slot<Rc<T>>, ours: &Rc<T>, visit: &mut Visit<'_>) -> Option<Rc<T>>
where
    T: Merge + Clone + Default + PartialEq,
    Rc<T>: Document,
{
    let (last_seen, replaced) = (slot.value.clone(), slot.replaced.clone());
    let base = match slot.refresh(visit) {
        Found::Nothing => None,
        Found::Later => Some(last_seen),
        Found::Rival => Some(replaced),
        // What such a text lacks was never dropped on purpose.
        Found::Earlier | Found::Remains => Some(Rc::default()),
    };
    let merged = base.map(|base| {
        let mut theirs = slot.value.clone();
        ours.merge_into(Rc::make_mut(&mut theirs), &base);
        theirs
    });
    slot.save(merged.as_ref().unwrap_or(ours), visit);
    merged
}

/// Whether a stale tab made this change as part of a move that another tab's has displaced.
fn is_overtaken(change: &Change, ours: &Progress, theirs: &Progress) -> bool {
    let their_game = theirs.game().map(|game| game.id());
    match change {
        Change::Finish(game) => their_game == Some(game.id()),
        Change::Forfeit(game, _) => their_game == Some(*game),
        Change::EndCount(_) => matches!(ours, Progress::Stopped { .. }),
        Change::ResumeCount(_) => true,
        _ => false,
    }
}
