//! One key of storage, and the care taken over what is found there.

use std::cmp::Ordering;

use super::{
    Age, Copies, Decoded, Document, DocumentKind, Header, KEY_PREFIX, Notice, Storage, decode,
    encode,
};
use crate::text::typed::start_of;

/// No more than this of a damaged text is worth keeping.
const MAX_SET_ASIDE_BYTES: usize = 1 << 20;

/// What a pass over storage has to tell the player.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct SyncReport {
    /// Notices that have just become true.
    pub raised: Vec<Notice>,
    /// Notices that are true no longer.
    pub withdrawn: Vec<Notice>,
}

/// One pass over storage, and what there is to report of it.
pub struct SyncPass<'a> {
    pub storage: &'a dyn Storage,
    /// Parts to set aside although they claim to be from a later release.
    pub given_up: &'a [DocumentKind],
    pub write_failed: bool,
    pub report: SyncReport,
}

/// What reading a key again brought.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Found {
    /// Nothing that this tab should take up.
    Nothing,
    /// Another tab's write, which came after the last that this one knows of.
    Later,
    /// A write that was made at the same time as that one, and won the race.
    Concurrent,
    /// A slow tab's write, which has arrived late.
    Earlier,
    /// What could be read of a damaged text.
    Damaged,
    /// What could be read of a later release's text, which this tab has played on beside.
    SetAside,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Condition {
    #[default]
    Sound,
    /// The text is to be set aside and replaced. Some of it could be read.
    Salvaged,
    /// The same, but none of it could.
    Unreadable,
    /// The text must not be written over.
    Newer,
}

#[derive(Debug, Default)]
pub struct StoredKey<T> {
    /// The value last read or written.
    value: T,
    /// What that value replaced, if this tab wrote it. Another tab's write started from the same.
    replaced: T,
    /// The text last read or written, by which another tab's write is noticed.
    seen: Option<String>,
    /// The highest so far.
    revision: u32,
    condition: Condition,
}

impl<T: Document> StoredKey<T> {
    /// Saves a tab's value together with whatever another tab has changed, and returns that.
    pub fn sync(&mut self, ours: &T, pass: &mut SyncPass<'_>) -> T {
        let merged = self.merge(ours, pass);
        self.save(&merged, pass);
        merged
    }

    /// A tab's value, with whatever has changed in storage since this tab last looked.
    pub fn merge(&mut self, ours: &T, pass: &mut SyncPass<'_>) -> T {
        let (last_seen, replaced) = (self.value.clone(), self.replaced.clone());
        let found = self.refresh(pass);
        let (theirs, empty) = (&self.value, &T::default());
        let (base, kept, incoming, age) = match found {
            Found::Nothing => return ours.clone(),
            Found::Later => (&last_seen, theirs, ours, Age::Newer),
            Found::Concurrent => (&replaced, theirs, ours, Age::Newer),
            // What these lack was never dropped on purpose.
            Found::Earlier => (empty, theirs, ours, Age::Newer),
            Found::SetAside => (&last_seen, ours, theirs, Age::Newer),
            Found::Damaged => (empty, ours, theirs, Age::Older),
        };
        Copies {
            base,
            kept,
            incoming,
            age,
        }
        .merged()
    }

    /// The value last read or written.
    pub fn stored(&self) -> &T {
        &self.value
    }

    /// Whether the key still has a damaged text, of which some could be read.
    pub fn is_salvaged(&self) -> bool {
        self.condition == Condition::Salvaged
    }

    /// Reads the key again.
    fn refresh(&mut self, pass: &mut SyncPass<'_>) -> Found {
        let text = pass.storage.get(&key("", T::KIND.key));
        let was_newer = self.condition == Condition::Newer;
        let give_up = pass.given_up.contains(&T::KIND);
        let mut found = Found::Nothing;
        if text != self.seen || (was_newer && give_up) {
            self.condition = Condition::Sound;
            // After a key is cleared, nothing is lost here, and nothing is written until it changes.
            if let Some(text) = &text {
                found = self.read(text, give_up, &mut pass.report.raised);
            }
            (self.seen, self.replaced) = (text, T::default());
        }
        match (was_newer, self.condition == Condition::Newer) {
            (false, true) => pass.report.raised.push(Notice::Newer(T::KIND)),
            (_, false) if was_newer || give_up => {
                pass.report.withdrawn.push(Notice::Newer(T::KIND));
            }
            _ => {}
        }
        found
    }

    fn read(&mut self, text: &str, give_up: bool, notices: &mut Vec<Notice>) -> Found {
        let Header { version, revision } = Header::of(text);
        if version > T::VERSION && !give_up {
            self.condition = Condition::Newer;
            return Found::Nothing;
        }
        let order = match revision.cmp(&self.revision) {
            Ordering::Greater => Found::Later,
            Ordering::Equal => Found::Concurrent,
            Ordering::Less => Found::Earlier,
        };
        self.revision = self.revision.max(revision);
        // A player who asked for it to be set aside need not be told that it was.
        let mut tell = |notice| notices.extend((!give_up).then_some(notice));
        match decode(text, version) {
            Decoded::Whole(value) => {
                self.value = value;
                order
            }
            Decoded::Salvaged(value) => {
                (self.value, self.condition) = (value, Condition::Salvaged);
                tell(Notice::Salvaged(T::KIND));
                if give_up {
                    Found::SetAside
                } else {
                    Found::Damaged
                }
            }
            Decoded::Unreadable => {
                self.condition = Condition::Unreadable;
                tell(Notice::Unreadable(T::KIND));
                Found::Nothing
            }
        }
    }

    /// Writes a value, unless the key has it already or is a later release's.
    pub fn save(&mut self, value: &T, pass: &mut SyncPass<'_>) {
        let damaged = match self.condition {
            Condition::Newer => return,
            Condition::Sound if self.value == *value => return,
            Condition::Sound => None,
            Condition::Salvaged | Condition::Unreadable => self.seen.as_deref(),
        };
        let revision = self.revision.saturating_add(1);
        let text = encode(value, revision);
        let Some(text) = text.filter(|text| replace(pass.storage, T::KIND.key, text, damaged))
        else {
            pass.write_failed = true;
            return;
        };
        *self = Self {
            replaced: self.value.clone(),
            value: value.clone(),
            seen: Some(text),
            revision,
            condition: Condition::Sound,
        };
    }
}

/// Whether storage has a document of this kind. It has none once the player has cleared it.
pub fn is_stored<T: Document>(storage: &dyn Storage) -> bool {
    storage.get(&key("", T::KIND.key)).is_some()
}

/// Writes a key, and sets aside the damaged text that it had. Returns whether it was written.
fn replace(storage: &dyn Storage, name: &str, text: &str, damaged: Option<&str>) -> bool {
    let copy = |text| storage.set(&key("damaged.", name), start_of(text, MAX_SET_ASIDE_BYTES));
    let uncopied = damaged.filter(|damaged| copy(damaged).is_err());
    let written = storage.set(&key("", name), text).is_ok();
    // The damaged text may itself be what filled storage, so the copy gets a second try.
    if let Some(damaged) = uncopied.filter(|_| written) {
        _ = copy(damaged);
    }
    written
}

fn key(prefix: &str, name: &str) -> String {
    [KEY_PREFIX, prefix, name].concat()
}
