//! JSON objects, written and read a field at a time.
//!
//! So a bad field spoils no other, and the page has one reader of objects where derives would
//! give it one for each shape.

use std::fmt;

use serde::{
    Deserialize, Deserializer,
    de::{MapAccess, Visitor},
};
use serde_json::value::RawValue;

/// More fields than any object has. It bounds the work done on broken text.
const MAX_SCAVENGED: usize = 40;

/// Something that is saved as one JSON value.
pub trait Value: Sized {
    fn write(&self) -> String;
    /// `None` if it is malformed or impossible.
    fn read(json: &str) -> Option<Self>;
}

/// An object being written.
#[derive(Default)]
pub struct Object(String);

impl Object {
    pub fn with(self, key: &str, value: &impl Value) -> Self {
        self.with_json(key, &value.write())
    }

    /// Leaves the field out if it has its default.
    pub fn unless_default<T: Value + Default + PartialEq>(self, key: &str, value: &T) -> Self {
        if *value == T::default() {
            self
        } else {
            self.with(key, value)
        }
    }

    pub fn with_json(mut self, key: &str, json: &str) -> Self {
        let comma = if self.0.is_empty() { "" } else { "," };
        self.0.extend([comma, "\"", key, "\":", json]);
        self
    }

    pub fn end(self) -> String {
        ["{", &self.0, "}"].concat()
    }
}

/// An object's keys, each with its value still unread. Keys that nobody asks for are ignored.
pub struct Fields<'a>(Vec<(&'a str, &'a str)>);

impl<'a> Fields<'a> {
    pub fn of(json: &'a str) -> Option<Self> {
        serde_json::from_str(json).ok()
    }

    /// Whatever looks like a field near the start of text that may not be JSON. A value that
    /// cannot be made out is empty, and so reads as malformed.
    pub fn scavenged(text: &'a str) -> Self {
        let fields = text.match_indices(':').filter_map(|(colon, _)| {
            let quoted = text[..colon].trim_end().strip_suffix('"')?;
            let rest = &mut serde_json::Deserializer::from_str(&text[colon + 1..]);
            let value = <&RawValue>::deserialize(rest).map_or("", RawValue::get);
            Some((quoted.rsplit('"').next()?, value))
        });
        Self(fields.take(MAX_SCAVENGED).collect())
    }

    pub fn json(&self, key: &str) -> Option<&'a str> {
        let field = self.0.iter().find(|&&(other, _)| other == key);
        field.map(|&(_, json)| json)
    }

    /// The key and value of an object that has just one.
    pub fn only(&self) -> Option<(&'a str, &'a str)> {
        self.0.first().copied().filter(|_| self.0.len() == 1)
    }

    /// A field that has no default.
    pub fn get<T: Value>(&self, key: &str) -> Option<T> {
        T::read(self.json(key)?)
    }

    /// `None` only if the field is there and cannot be read.
    pub fn or<T: Value>(&self, key: &str, default: T) -> Option<T> {
        self.json(key).map_or(Some(default), T::read)
    }

    pub fn or_default<T: Value + Default>(&self, key: &str) -> Option<T> {
        self.or(key, T::default())
    }
}

impl<'a> Deserialize<'a> for Fields<'a> {
    fn deserialize<D: Deserializer<'a>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Self(Vec::new()))
    }
}

impl<'a> Visitor<'a> for Fields<'a> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'a>>(mut self, mut map: A) -> Result<Self, A::Error> {
        while let Some((key, value)) = map.next_entry::<&str, &RawValue>()? {
            self.0.push((key, value.get()));
        }
        Ok(self)
    }
}

pub fn write_list(items: &[String]) -> String {
    ["[", &items.join(","), "]"].concat()
}

/// A list's items, still unread.
pub fn read_list(json: &str) -> Option<Vec<&str>> {
    let items: Vec<&RawValue> = serde_json::from_str(json).ok()?;
    Some(items.into_iter().map(RawValue::get).collect())
}
