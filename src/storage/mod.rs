//! Saving and loading. `docs/storage.md` describes the format.

mod archive;
pub mod backup;
mod format;
mod merge;
mod slot;
mod store;

pub use archive::Archive;
pub use backup::BackupFault;
pub use format::place::{read_place, write_place};
pub use store::{MemoryStore, Store, StoreError};

/// Starts every key, since other sites may share the origin.
pub const KEY_PREFIX: &str = "battleship.";
