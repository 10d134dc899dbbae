//! The place that text is kept in.

use std::{cell::RefCell, collections::BTreeMap, rc::Rc};

/// The store is blocked, absent or full.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StoreError;

/// What `localStorage` offers. Another tab may write to it at any time.
pub trait Store {
    fn get(&self, key: &str) -> Option<String>;

    /// # Errors
    /// If the text was not kept. The key has its old value then.
    fn set(&self, key: &str, text: &str) -> Result<(), StoreError>;
}

/// A store for tests. Its clones share their contents, as tabs do.
#[derive(Clone, Debug, Default)]
pub struct MemoryStore(Rc<RefCell<Contents>>);

#[derive(Debug, Default)]
struct Contents {
    texts: BTreeMap<String, String>,
    full: bool,
}

impl MemoryStore {
    /// A full store refuses every write.
    pub fn set_full(&self, full: bool) {
        self.0.borrow_mut().full = full;
    }

    pub fn clear(&self) {
        self.0.borrow_mut().texts.clear();
    }

    pub fn contents(&self) -> BTreeMap<String, String> {
        self.0.borrow().texts.clone()
    }
}

impl Store for MemoryStore {
    fn get(&self, key: &str) -> Option<String> {
        self.0.borrow().texts.get(key).cloned()
    }

    fn set(&self, key: &str, text: &str) -> Result<(), StoreError> {
        let mut contents = self.0.borrow_mut();
        if contents.full {
            return Err(StoreError);
        }
        contents.texts.insert(key.to_owned(), text.to_owned());
        Ok(())
    }
}
