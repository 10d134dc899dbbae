//! What can be wrong with a translation.

use std::{collections::BTreeSet, sync::LazyLock};

use regex::Regex;

use crate::{
    catalogues::{ENGLISH, Texts, forms, keys, tags, texts},
    source::Message,
};

/// The forms of a term that the page asks for itself.
const PAGE_FORMS: [&str; 2] = ["typed", "narrow"];

/// Each `{{name}}` or `{{name, form}}` in a text. `None` if a brace is in anything else.
fn places(text: &str) -> Option<Vec<(String, Option<String>)>> {
    static PLACE: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r"(?-u)\{\{(\w+)(?:, (\w+))?\}\}").unwrap());
    let place =
        |it: regex::Captures| (it[1].to_owned(), it.get(2).map(|it| it.as_str().to_owned()));
    let is_tidy = !PLACE.replace_all(text, "").contains(['{', '}']);
    is_tidy.then(|| PLACE.captures_iter(text).map(place).collect())
}

/// The names in the braces of a key.
fn arguments(key: &str) -> BTreeSet<String> {
    let names = key.split('{').skip(1).filter_map(|it| it.split_once('}'));
    names.map(|(name, _)| name.to_owned()).collect()
}

pub fn of_language(messages: &[Message], tag: &str, texts: &Texts) -> Vec<String> {
    let mut faults = Vec::new();
    for message in messages {
        let missing = keys(message, tag).into_iter();
        let missing = missing.filter(|key| !texts.contains_key(key));
        faults.extend(missing.map(|key| format!("{}.json lacks: {key}", message.namespace)));
    }

    let mut asked = BTreeSet::new();
    for (key, text) in texts {
        let Some(places) = places(text) else {
            faults.push(format!("malformed: {key}"));
            continue;
        };
        let mut names: BTreeSet<String> = places.iter().map(|(name, _)| name.clone()).collect();
        // "One shot" may spell its number out.
        if key.ends_with("_one") {
            names.insert("count".to_owned());
        }
        if names != arguments(key) {
            faults.push(format!("different arguments: {key}"));
        }
        asked.extend(places.into_iter().filter_map(|(_, form)| form));
    }

    let mut given = BTreeSet::new();
    for key in messages.iter().flat_map(|it| forms(it, messages, texts)) {
        let form = key.trim_end_matches("_vowel").rsplit('_').next().unwrap();
        if !asked.contains(form) && !PAGE_FORMS.contains(&form) {
            faults.push(format!("no message asks for: {key}"));
        }
        given.insert(form.to_owned());
    }
    let undefined = asked.difference(&given);
    faults.extend(undefined.map(|form| format!("no term has the form: {form}")));
    faults
}

pub fn of_every_translation(messages: &[Message]) -> Vec<String> {
    let of = |tag: String| {
        let faults = of_language(messages, &tag, &texts(&tag));
        faults.into_iter().map(move |it| format!("{tag}: {it}"))
    };
    let translations = tags().into_iter().filter(|tag| tag != ENGLISH);
    translations.flat_map(of).collect()
}
