//! A document that is a list of entries, each of which is checked by itself.

use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::value::RawValue;

use super::Decoded;

/// Put the most important first, in case the text is ever cut short.
#[derive(Serialize, Deserialize)]
pub struct Entries<Entry> {
    #[serde(default = "Vec::new")]
    pub entries: Vec<Entry>,
}

/// Play could not have led to a saved form.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("play could not have led to this")]
pub struct Impossible;

/// Builds a document from the entries that are well formed and that `add` accepts.
pub fn read_entries<T: Default + PartialEq, Entry: DeserializeOwned>(
    text: &str,
    add: impl Fn(&mut T, Entry) -> Result<(), Impossible>,
) -> Decoded<T> {
    let listed = serde_json::from_str::<Entries<&RawValue>>(text).ok();
    let listed = listed.filter(|_| text.trim_start().starts_with('{'));
    let mut is_whole = listed.is_some();
    let texts: Vec<&str> = match listed {
        Some(listed) => listed.entries.into_iter().map(RawValue::get).collect(),
        None => text.lines().map(|it| it.trim_end_matches(',')).collect(),
    };
    let mut document = T::default();
    for text in texts {
        is_whole &= serde_json::from_str(text).is_ok_and(|it| add(&mut document, it).is_ok());
    }
    if is_whole {
        Decoded::Whole(document)
    } else {
        Decoded::salvage(document)
    }
}
