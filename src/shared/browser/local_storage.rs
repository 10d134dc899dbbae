//! `localStorage` as a [`Storage`].

use super::optional::{call, navigator, property};
use crate::shared::storage::{Storage, StorageError};

/// Holds `None` where storage is blocked or absent. (gloo's wrapper throws there.)
pub struct LocalStorage(Option<web_sys::Storage>);

impl LocalStorage {
    pub fn open() -> Self {
        Self(gloo::utils::window().local_storage().ok().flatten())
    }
}

impl Storage for LocalStorage {
    fn get(&self, key: &str) -> Option<String> {
        self.0.as_ref()?.get_item(key).ok()?
    }

    fn set(&self, key: &str, text: &str) -> Result<(), StorageError> {
        let storage = self.0.as_ref().ok_or(StorageError)?;
        storage.set_item(key, text).map_err(|_| StorageError)
    }
}

/// Asks that storage is not cleared to make room. Firefox would ask the player, so it is left be.
pub fn ask_to_persist() {
    let agent = property(&navigator(), "userAgent").and_then(|it| it.as_string());
    let would_ask = agent.is_none_or(|agent| agent.contains("Firefox/"));
    if let Some(storage) = property(&navigator(), "storage").filter(|_| !would_ask) {
        call(&storage, "persist", &[]);
    }
}
