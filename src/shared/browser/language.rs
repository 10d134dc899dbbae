//! The language that `assets/language.js` has loaded.

use std::cell::RefCell;

use gloo::{events::EventListener, utils::window};
use js_sys::{Array, Object};
use wasm_bindgen::{JsCast, JsValue};

use super::{
    clock,
    optional::{call, property},
};
use crate::{
    calendar::Day,
    shared::language::{self, Conventions, Translation},
};

/// Sent to the window when a language has been loaded, or has failed to load.
pub const CHANGED: &str = "battleship-language";

thread_local! {
    /// Messages borrow their texts for good, so each language is read once and kept.
    static READ: RefCell<Vec<(String, &'static Translation)>> = const { RefCell::new(Vec::new()) };
}

fn loader() -> JsValue {
    property(&window(), "battleshipLanguage").unwrap_or_default()
}

fn current() -> JsValue {
    property(&loader(), "current").unwrap_or_default()
}

fn text(value: Option<JsValue>) -> String {
    value.and_then(|it| it.as_string()).unwrap_or_default()
}

fn pairs(list: &Array) -> Vec<(String, String)> {
    let pair = |pair: JsValue| {
        let pair: Array = pair.unchecked_into();
        (text(Some(pair.get(0))), text(Some(pair.get(1))))
    };
    list.iter().map(pair).collect()
}

pub fn tag() -> String {
    text(property(&current(), "tag"))
}

/// The tag with the player's own region, for dates.
pub fn locale() -> String {
    text(property(&current(), "locale"))
}

/// Each language's tag, and its own name.
pub fn offered() -> Vec<(String, String)> {
    property(&loader(), "offered").map_or(Vec::new(), |it| pairs(it.unchecked_ref()))
}

/// How many files have failed to load since one last did.
pub fn failures() -> u32 {
    property(&loader(), "failures")
        .and_then(|it| it.as_f64())
        .unwrap_or(0.0) as u32
}

/// Remembers the choice and starts to load it.
pub fn choose(tag: &str) {
    call(&loader(), "choose", &[tag.into()]);
}

/// From now on, messages are said in whatever language is loaded.
pub fn follow() {
    adopt();
    EventListener::new(&window(), CHANGED, |_| adopt()).forget();
}

fn adopt() {
    let tag = tag();
    let known = READ.with_borrow(|read| read.iter().find(|it| it.0 == tag).map(|it| it.1));
    language::speak(known.or_else(|| {
        let translation = &*Box::leak(Box::new(read()?));
        READ.with_borrow_mut(|read| read.push((tag, translation)));
        Some(translation)
    }));
}

/// `None` for English, which has no texts.
fn read() -> Option<Translation> {
    let entries = Object::entries(property(&current(), "texts")?.unchecked_ref());
    let fingerprinted = |(key, text): (String, String)| Some((key.parse().ok()?, text));
    let texts = Vec::from_iter(pairs(&entries).into_iter().filter_map(fingerprinted));
    let conventions = Box::new(Intl(current()));
    (!texts.is_empty()).then_some(Translation { texts, conventions })
}

struct Intl(JsValue);

impl Conventions for Intl {
    fn plural(&self, count: u32) -> String {
        text(call(&self.0, "plural", &[count.into()]))
    }

    fn number(&self, value: f64, decimals: u8) -> String {
        text(call(&self.0, "number", &[value.into(), decimals.into()]))
    }

    fn list(&self, items: &[String]) -> String {
        let items: Array = items.iter().map(JsValue::from).collect();
        text(call(&self.0, "list", &[items.into()]))
    }

    fn date(&self, day: Day) -> String {
        clock::day(day)
    }

    fn upper_case(&self, letters: &str) -> String {
        text(call(&self.0, "upperCase", &[letters.into()]))
    }
}
