//! The saved format. Whatever is read goes through the same checks as play.
//!
//! The types here mirror the state's on purpose: the state is free to change, and they are not.

mod current;
mod fields;
mod game;
mod records;
mod settings;

pub use current::Current;

use crate::state::Notice;

const VERSION: u32 = 1;

pub enum Decoded<T> {
    Whole(T),
    /// The valid parts of a damaged document.
    Salvaged(T),
    Unreadable,
}

/// What one key holds.
pub trait Document: Clone + Default {
    /// The key, without its prefix.
    const NAME: &str;
    const DAMAGED: Notice;

    fn encode(&self) -> Option<String>;
    fn decode(text: &str) -> Decoded<Self>;
}

/// Whether a later release wrote this. Nothing but the version is read, since nothing else
/// about a later format is known.
pub fn is_newer(text: &str) -> bool {
    let Some((_, rest)) = text.split_once("\"version\":") else {
        return false;
    };
    let digits = rest.trim_start().chars().map_while(|c| c.to_digit(10));
    let version = digits.fold(0_u32, |sum, digit| {
        sum.saturating_mul(10).saturating_add(digit)
    });
    version > VERSION
}
