//! One key of the store, and the care taken over what is found there.

use std::cmp::Ordering;

use super::{
    KEY_PREFIX, Store,
    format::{self, Decoded, Document, Header},
};
use crate::state::{Notice, Part, Stored};

/// One visit to the store, and what there is to report of it.
pub struct Visit<'a> {
    pub store: &'a dyn Store,
    /// Parts to set aside although they claim to be from a later release.
    pub given_up: &'a [Part],
    /// A backup replaces whatever is found.
    pub restoring: bool,
    pub write_failed: bool,
    pub report: Stored,
}

/// What reading a key again brought.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Found {
    /// Nothing that this tab should take up.
    Nothing,
    /// Another tab's write, which came after the last that this one knows of.
    Later,
    /// A write that was made at the same time as that one, and won the race.
    Rival,
    /// A slow tab's write, which has arrived late.
    Earlier,
    /// What could be read of a damaged text.
    Remains,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Condition {
    #[default]
    Sound,
    /// The text is to be set aside and replaced.
    Damaged,
    /// The text must not be written over.
    Newer,
}

#[derive(Debug, Default)]
pub struct Slot<T> {
    /// The value last read or written.
    pub value: T,
    /// What that value replaced, if this tab wrote it. A rival's write started from the same.
    pub replaced: T,
    /// The text last read or written, by which another tab's write is noticed.
    seen: Option<String>,
    /// The highest so far.
    revision: u32,
    condition: Condition,
}

impl<T: Document> Slot<T> {
    /// Reads the key again.
    pub fn refresh(&mut self, visit: &mut Visit<'_>) -> Found {
        let text = visit.store.get(&key("", T::NAME));
        let was_newer = self.condition == Condition::Newer;
        let told_to = visit.given_up.contains(&T::PART);
        let give_up = told_to || visit.restoring;
        let mut found = Found::Nothing;
        if text != self.seen || (was_newer && give_up) {
            self.condition = Condition::Sound;
            // After a key is cleared, nothing is lost here, and nothing is written until it changes.
            if let Some(text) = &text {
                found = self.read(text, give_up, &mut visit.report.raised);
            }
            (self.seen, self.replaced) = (text, T::default());
        }
        match (was_newer, self.condition == Condition::Newer) {
            (false, true) => visit.report.raised.push(Notice::Newer(T::PART)),
            (_, false) if was_newer || told_to => {
                visit.report.withdrawn.push(Notice::Newer(T::PART));
            }
            _ => {}
        }
        if visit.restoring {
            Found::Nothing
        } else {
            found
        }
    }

    fn read(&mut self, text: &str, give_up: bool, notices: &mut Vec<Notice>) -> Found {
        let Header { version, revision } = Header::of(text);
        if version > T::VERSION && !give_up {
            self.condition = Condition::Newer;
            return Found::Nothing;
        }
        let order = match revision.cmp(&self.revision) {
            Ordering::Greater => Found::Later,
            Ordering::Equal => Found::Rival,
            Ordering::Less => Found::Earlier,
        };
        self.revision = self.revision.max(revision);
        let (found, notice) = match format::decode(text, version) {
            Decoded::Whole(value) => {
                self.value = value;
                return order;
            }
            Decoded::Salvaged(value) => {
                self.value = value;
                (Found::Remains, Notice::Salvaged(T::PART))
            }
            Decoded::Unreadable => (Found::Nothing, Notice::Unreadable(T::PART)),
        };
        self.condition = Condition::Damaged;
        // A player who asked for it to be set aside need not be told that it was.
        notices.extend((!give_up).then_some(notice));
        found
    }

    /// Whether the key needs writing even if this tab has changed nothing.
    pub fn is_due(&self, visit: &Visit<'_>) -> bool {
        self.condition == Condition::Damaged || (visit.restoring && self.seen.is_none())
    }

    /// Writes a value, unless the key has it already.
    pub fn save(&mut self, value: &T, visit: &mut Visit<'_>)
    where
        T: PartialEq,
    {
        if self.is_due(visit) || self.value != *value {
            self.write(value, visit);
        }
    }

    /// Returns whether the value was saved.
    pub fn write(&mut self, value: &T, visit: &mut Visit<'_>) -> bool {
        let damaged = match self.condition {
            Condition::Newer => return false,
            Condition::Damaged => self.seen.as_deref(),
            Condition::Sound => None,
        };
        let revision = self.revision.saturating_add(1);
        let text = format::encode(value, revision);
        let Some(text) = text.filter(|text| replace(visit.store, T::NAME, text, damaged)) else {
            visit.write_failed = true;
            return false;
        };
        *self = Self {
            replaced: self.value.clone(),
            value: value.clone(),
            seen: Some(text),
            revision,
            condition: Condition::Sound,
        };
        true
    }
}

/// Writes a key, and sets aside the damaged text that it had. Returns whether it was written.
fn replace(store: &dyn Store, name: &str, text: &str, damaged: Option<&str>) -> bool {
    let copy = |damaged| store.set(&key("damaged.", name), format::bounded(damaged));
    let uncopied = damaged.filter(|damaged| copy(damaged).is_err());
    let written = store.set(&key("", name), text).is_ok();
    // The damaged text may itself be what filled the store, so the copy gets a second try.
    if let Some(damaged) = uncopied.filter(|_| written) {
        _ = copy(damaged);
    }
    written
}

fn key(shelf: &str, name: &str) -> String {
    [KEY_PREFIX, shelf, name].concat()
}
