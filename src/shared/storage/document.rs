//! What one key of storage holds: a header with its version, and then a feature's saved form.

use std::{io, rc::Rc};

use regex::Regex;
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::ser::Formatter;

use super::Merge;
use crate::shared::language::Term;

/// Twice the largest document that play leads to. Longer text is refused unread.
const MAX_BYTES: usize = 2 << 20;
/// More fields than any flat document has. It bounds the work done on broken text.
const MAX_FIELDS: usize = 40;

/// A part of the state that is stored by itself. Whatever is read goes through the same checks as
/// play.
pub trait Document: Merge + Default {
    const KIND: DocumentKind;
    const VERSION: u32;

    /// The fields that follow the header.
    fn saved_form(&self) -> impl Serialize;
    fn read(text: &str, version: u32) -> Decoded<Self>;
}

impl<T: Document> Document for Rc<T> {
    const KIND: DocumentKind = T::KIND;
    const VERSION: u32 = T::VERSION;

    fn saved_form(&self) -> impl Serialize {
        T::saved_form(self)
    }

    fn read(text: &str, version: u32) -> Decoded<Self> {
        T::read(text, version).map(Self::new)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DocumentKind {
    /// The key, without its prefix.
    pub key: &'static str,
    /// What a notice calls it.
    pub title: Term,
}

pub enum Decoded<T> {
    Whole(T),
    /// The valid parts of a damaged document.
    Salvaged(T),
    Unreadable,
}

impl<T> Decoded<T> {
    /// What is left of a damaged document, unless that is nothing.
    pub fn salvage(value: T) -> Self
    where
        T: Default + PartialEq,
    {
        if value == T::default() {
            Self::Unreadable
        } else {
            Self::Salvaged(value)
        }
    }

    pub fn map<U>(self, change: impl FnOnce(T) -> U) -> Decoded<U> {
        match self {
            Self::Whole(value) => Decoded::Whole(change(value)),
            Self::Salvaged(value) => Decoded::Salvaged(change(value)),
            Self::Unreadable => Decoded::Unreadable,
        }
    }
}

/// The fields that every document starts with. One that cannot be read is 0.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Header {
    pub version: u32,
    /// Goes up with each write.
    pub revision: u32,
}

impl Header {
    /// It assumes nothing about the rest, which may be damaged or from a later release.
    pub fn of(text: &str) -> Self {
        serde_json::from_str(text).unwrap_or_else(|_| readable_fields(text))
    }
}

/// A flat object with those of a damaged text's fields that can be read.
pub fn readable_fields<T: DeserializeOwned + Default>(text: &str) -> T {
    let fields = Regex::new(r#""[a-z_]+": *("[0-9A-Za-z:-]*"|[0-9]+)"#);
    let (mut kept, mut value) = (Vec::new(), T::default());
    for field in fields
        .iter()
        .flat_map(|it| it.find_iter(text))
        .take(MAX_FIELDS)
    {
        kept.push(field.as_str());
        match serde_json::from_str(&format!("{{{}}}", kept.join(","))) {
            Ok(more) => value = more,
            Err(_) => _ = kept.pop(),
        }
    }
    value
}

/// `None` if the text would be too long to read back.
pub fn encode<T: Document>(document: &T, revision: u32) -> Option<String> {
    #[derive(Serialize)]
    struct Stored<Form> {
        version: u32,
        revision: u32,
        #[serde(flatten)]
        form: Form,
    }
    let stored = Stored {
        version: T::VERSION,
        revision,
        form: document.saved_form(),
    };
    let mut writer = serde_json::Serializer::with_formatter(Vec::new(), EntryToALine::default());
    stored.serialize(&mut writer).ok()?;
    let text = String::from_utf8(writer.into_inner()).ok();
    text.filter(|text| text.len() <= MAX_BYTES)
}

/// A document of an unknown version is at best salvaged.
pub fn decode<T: Document>(text: &str, version: u32) -> Decoded<T> {
    if text.len() > MAX_BYTES {
        return Decoded::Unreadable;
    }
    match T::read(text, version) {
        Decoded::Whole(value) if !(1..=T::VERSION).contains(&version) => Decoded::Salvaged(value),
        decoded => decoded,
    }
}

/// Gives each item of a document's own list a line, so that the others survive even if the JSON as a
/// whole is broken.
#[derive(Default)]
struct EntryToALine {
    depth: usize,
}

impl Formatter for EntryToALine {
    fn begin_object<W: io::Write + ?Sized>(&mut self, out: &mut W) -> io::Result<()> {
        self.depth += 1;
        out.write_all(b"{")
    }

    fn end_object<W: io::Write + ?Sized>(&mut self, out: &mut W) -> io::Result<()> {
        self.depth -= 1;
        out.write_all(b"}")
    }

    fn begin_array<W: io::Write + ?Sized>(&mut self, out: &mut W) -> io::Result<()> {
        self.depth += 1;
        out.write_all(b"[")
    }

    fn begin_array_value<W>(&mut self, out: &mut W, is_first: bool) -> io::Result<()>
    where
        W: io::Write + ?Sized,
    {
        out.write_all(if is_first { b"" } else { b"," })?;
        out.write_all(if self.depth == 2 { b"\n" } else { b"" })
    }

    fn end_array<W: io::Write + ?Sized>(&mut self, out: &mut W) -> io::Result<()> {
        self.depth -= 1;
        out.write_all(if self.depth == 1 { b"\n]" } else { b"]" })
    }
}
