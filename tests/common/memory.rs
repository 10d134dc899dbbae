//! Storage in memory.

use std::{cell::RefCell, collections::BTreeMap, rc::Rc};

use battleship::shared::storage::{Storage, StorageError};

/// Its clones share their contents, as tabs do.
#[derive(Clone, Debug, Default)]
pub struct MemoryStorage(Rc<RefCell<Contents>>);

#[derive(Debug, Default)]
struct Contents {
    texts: BTreeMap<String, String>,
    full: bool,
}

impl MemoryStorage {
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

impl Storage for MemoryStorage {
    fn get(&self, key: &str) -> Option<String> {
        self.0.borrow().texts.get(key).cloned()
    }

    fn set(&self, key: &str, text: &str) -> Result<(), StorageError> {
        let mut contents = self.0.borrow_mut();
        if contents.full {
            return Err(StorageError);
        }
        contents.texts.insert(key.to_owned(), text.to_owned());
        Ok(())
    }
}
