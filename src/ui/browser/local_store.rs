//! `localStorage` as a [`Store`].

use web_sys::Storage;

use super::optional::{call, navigator, property};
use crate::storage::{Store, StoreError};

/// Holds `None` where storage is blocked or absent. (gloo's wrapper throws there.)
pub struct LocalStore(Option<Storage>);

impl LocalStore {
    pub fn open() -> Self {
        Self(gloo::utils::window().local_storage().ok().flatten())
    }
}

impl Store for LocalStore {
    fn get(&self, key: &str) -> Option<String> {
        self.0.as_ref()?.get_item(key).ok()?
    }

    fn set(&self, key: &str, text: &str) -> Result<(), StoreError> {
        let storage = self.0.as_ref().ok_or(StoreError)?;
        storage.set_item(key, text).map_err(|_| StoreError)
    }
}

/// Asks that storage is not cleared to make room. Firefox would ask the player, so it is left be.
pub fn ask_to_persist() -> Option<()> {
    let agent = property(&navigator(), "userAgent")?.as_string()?;
    let storage = property(&navigator(), "storage").filter(|_| !agent.contains("Firefox/"))?;
    call(&storage, "persist", &[]).map(drop)
}
