//! Values that are worked out when first asked for, and then kept.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

/// The latest few values, by key.
#[derive(Debug)]
pub struct Memo<K, V>(Mutex<Vec<(K, Arc<V>)>>);

/// There are thousands of custom shapes, but nobody plays many at once.
const KEPT: usize = 16;

impl<K: PartialEq, V> Memo<K, V> {
    pub const fn new() -> Self {
        Self(Mutex::new(Vec::new()))
    }

    pub fn get(&self, key: K, work_out: impl FnOnce() -> V) -> Arc<V> {
        if let Some((_, value)) = self.entries().iter().find(|(known, _)| *known == key) {
            return Arc::clone(value);
        }
        let (value, mut entries) = (Arc::new(work_out()), self.entries());
        if entries.len() == KEPT {
            entries.remove(0);
        }
        entries.push((key, Arc::clone(&value)));
        value
    }

    fn entries(&self) -> MutexGuard<'_, Vec<(K, Arc<V>)>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl<K: PartialEq, V> Default for Memo<K, V> {
    fn default() -> Self {
        Self::new()
    }
}
