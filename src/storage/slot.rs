//! One key of the store, and the care taken over what is found there.

use super::{
    KEY_PREFIX, Store,
    format::{self, Decoded, Document},
};
use crate::state::Notice;

/// More than the largest records that the game can write. Longer text is refused unread.
const MAX_BYTES: usize = 1 << 20;

#[derive(Debug, Default)]
pub struct Slot<T> {
    /// The text last read or written, by which another tab's write is noticed.
    seen: Option<String>,
    /// What that text held.
    value: T,
    /// Set while the text must not be written over.
    protected: bool,
}

impl<T: Document> Slot<T> {
    /// The value last read or written.
    pub fn value(&self) -> &T {
        &self.value
    }

    /// Reads the key again. Returns whether it has a value that this tab had not seen.
    pub fn refresh(&mut self, store: &impl Store, notices: &mut Vec<Notice>) -> bool {
        let text = store.get(&Self::key());
        if text == self.seen {
            return false;
        }
        self.seen.clone_from(&text);
        self.protected = false;
        // After a key is cleared, nothing is lost here, and nothing is written until it changes.
        let Some(text) = text else {
            return false;
        };
        if format::is_newer(&text) {
            self.protected = true;
            notices.push(Notice::NewerVersion);
            return false;
        }
        let decoded = if text.len() > MAX_BYTES {
            Decoded::Unreadable
        } else {
            T::decode(&text)
        };
        let readable = !matches!(decoded, Decoded::Unreadable);
        match decoded {
            Decoded::Whole(value) => self.value = value,
            Decoded::Salvaged(value) => {
                self.value = value;
                self.repair(store, &text, notices);
            }
            Decoded::Unreadable => self.repair(store, &text, notices),
        }
        readable
    }

    /// Sets damaged text aside, and puts what is known to be good in its place.
    fn repair(&mut self, store: &impl Store, damaged: &str, notices: &mut Vec<Notice>) {
        notices.push(T::DAMAGED);
        let mut kept = damaged.len().min(MAX_BYTES);
        while !damaged.is_char_boundary(kept) {
            kept -= 1;
        }
        let aside = format!("{KEY_PREFIX}damaged.{}", T::NAME);
        let set_aside = || store.set(&aside, &damaged[..kept]).is_ok();
        // The damaged text may itself be what fills the store, so the copy gets a second try.
        // If even the repair is refused, the original stays where it is.
        let copied = set_aside();
        if self.write(store, self.value.clone(), notices) && !copied {
            set_aside();
        }
    }

    /// Returns whether the value was saved.
    pub fn write(&mut self, store: &impl Store, value: T, notices: &mut Vec<Notice>) -> bool {
        if self.protected {
            return false;
        }
        match value.encode() {
            Some(text) if store.set(&Self::key(), &text).is_ok() => {
                self.seen = Some(text);
                self.value = value;
                true
            }
            _ => {
                notices.push(Notice::CannotSave);
                false
            }
        }
    }

    fn key() -> String {
        format!("{KEY_PREFIX}{}", T::NAME)
    }
}
