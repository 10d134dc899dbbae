//! Documents in `localStorage`: reading, merging and writing them. See `docs/storage.md`.

mod document;
mod entries;
mod key_value;
mod merge;
mod notice;
mod stored_key;
mod values;

pub use self::{
    document::*, entries::*, key_value::*, merge::*, notice::*, stored_key::*, values::*,
};

/// Starts every key, since other sites may share the origin.
pub const KEY_PREFIX: &str = "battleship.";
