//! Every file in `locales/` against the messages in the code.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
};

use battleship::shared::language::fingerprint;
use regex::Regex;

use crate::source::{self, Message, files, root};

pub type Texts = BTreeMap<String, String>;

const CATEGORIES: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];
/// The forms of a term that the page asks for itself.
const PAGE_FORMS: [&str; 2] = ["typed", "narrow"];

pub fn read(tag: &str) -> Texts {
    let json = fs::read(root().join(format!("locales/{tag}.json"))).unwrap();
    serde_json::from_slice(&json).unwrap()
}

pub fn tags() -> Vec<String> {
    let stem = |path: &std::path::PathBuf| path.file_stem().unwrap().to_str().unwrap().to_owned();
    files("locales").iter().map(stem).collect()
}

/// The English as a translators' tool wants it, in the order of the source.
fn english(messages: &[Message]) -> Vec<(String, String)> {
    let doubled = |text: &str| text.replace('{', "{{").replace('}', "}}");
    let entries = |it: &Message| match it.is_plural() {
        true => vec![
            (
                format!("{}_one", it.key),
                doubled(it.singular.as_ref().unwrap_or(&it.english)),
            ),
            (format!("{}_other", it.key), doubled(&it.english)),
        ],
        false => vec![(it.key.clone(), doubled(&it.english))],
    };
    messages.iter().flat_map(entries).collect()
}

/// Each `{{name}}` or `{{name, form}}` in a text. `None` if a brace is in anything else.
fn places(text: &str) -> Option<Vec<(String, Option<String>)>> {
    static PLACE: std::sync::LazyLock<Regex> =
        std::sync::LazyLock::new(|| Regex::new(r"(?-u)\{\{(\w+)(?:, (\w+))?\}\}").unwrap());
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

fn faults(messages: &[Message], texts: &Texts) -> Vec<String> {
    let mut faults = Vec::new();
    let variant = |key: &String| Some(key.rsplit_once('_')?.1.to_owned());
    let variants: BTreeSet<String> = texts.keys().filter_map(variant).collect();
    let is_category = |it: &&&str| **it == "other" || variants.contains(**it);
    let categories: Vec<&&str> = CATEGORIES.iter().filter(is_category).collect();
    let mut wanted = BTreeSet::new();
    for message in messages {
        match message.is_plural() {
            true => wanted.extend(categories.iter().map(|it| format!("{}_{it}", message.key))),
            false => wanted.extend([message.key.clone()]),
        }
    }
    faults.extend(
        wanted
            .iter()
            .filter(|key| !texts.contains_key(*key))
            .map(|key| format!("missing: {key}")),
    );

    let mut forms = BTreeSet::from(PAGE_FORMS.map(str::to_owned));
    for (key, text) in texts {
        let Some(places) = places(text).filter(|_| !text.is_empty()) else {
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
        forms.extend(places.into_iter().filter_map(|(_, form)| form));
    }
    for term in messages.iter().filter(|it| it.is_term) {
        wanted.extend(forms.iter().map(|form| format!("{}_{form}", term.key)));
    }
    wanted.extend(forms.iter().map(|form| format!("{{name}}_{form}_vowel")));
    faults.extend(
        texts
            .keys()
            .filter(|key| !wanted.contains(*key))
            .map(|key| format!("unused: {key}")),
    );
    let is_undefined =
        |form: &&String| !PAGE_FORMS.contains(&form.as_str()) && !variants.contains(*form);
    faults.extend(
        forms
            .iter()
            .filter(is_undefined)
            .map(|form| format!("no term has the form: {form}")),
    );
    faults
}

#[test]
fn the_english_file_is_the_code_s_english() {
    let english = english(&source::messages());
    if std::env::var_os("WRITE_ENGLISH").is_some() {
        let json = |text: &String| serde_json::to_string(text).unwrap();
        let line = |(key, text): &(String, String)| format!("  {}: {}", json(key), json(text));
        let lines: Vec<String> = english.iter().map(line).collect();
        fs::write(
            root().join("locales/en.json"),
            format!("{{\n{}\n}}\n", lines.join(",\n")),
        )
        .unwrap();
    }
    let is_current = read("en") == english.into_iter().collect();
    assert!(
        is_current,
        "run: WRITE_ENGLISH=1 cargo test --test languages english_file"
    );
}

#[test]
fn every_language_has_each_message_with_its_arguments_and_no_other() {
    let messages = source::messages();
    let of = |tag: String| {
        faults(&messages, &read(&tag))
            .into_iter()
            .map(move |it| format!("{tag}: {it}"))
    };
    let faults: Vec<String> = tags().into_iter().flat_map(of).collect();
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn each_kind_of_fault_is_found() {
    let messages = source::messages();
    let with = |key: &str, text: Option<&str>| {
        let mut texts: Texts = english(&messages).into_iter().collect();
        match text {
            Some(text) => texts.insert(key.to_owned(), text.to_owned()),
            None => texts.remove(key),
        };
        faults(&messages, &texts)
    };
    assert_eq!(with("Settings", None), ["missing: Settings"]);
    assert_eq!(with("Ahoy", Some("Ahoi")), ["unused: Ahoy"]);
    assert_eq!(
        with("Cruiser_dative", Some("dem Kreuzer")),
        ["unused: Cruiser_dative"]
    );
    let wins = |text| with("{name} wins", Some(text));
    assert_eq!(
        wins("{{player}} gewinnt"),
        ["different arguments: {name} wins"]
    );
    assert_eq!(wins("{name} gewinnt"), ["malformed: {name} wins"]);
    assert_eq!(
        wins("{{name, dative}} gewinnt"),
        ["no term has the form: dative"]
    );
}

#[test]
fn no_two_keys_share_a_fingerprint() {
    for texts in tags().iter().map(|tag| read(tag)) {
        let fingerprints: BTreeSet<u32> = texts.keys().map(|key| fingerprint(key)).collect();
        assert_eq!(fingerprints.len(), texts.len());
    }
}

#[test]
fn the_page_has_no_words_outside_a_message() {
    // The browser's own names for keys, and the like.
    const NOT_WORDS: &str = "ArrowDown ArrowLeft ArrowRight ArrowUp Backspace Delete End Enter Escape Home Tab PageUp PageDown KeyR AbortError Firefox/";
    let words = Regex::new(r"(?-u)\b[A-Z][a-z]{2,}|\b(you|your|the|and|of|is) ").unwrap();
    let mut stragglers = Vec::new();
    for path in [files("src/ui"), files("src/view")].concat() {
        let is_words =
            |it: &String| words.is_match(it) && !NOT_WORDS.split(' ').any(|name| name == it);
        let found = source::read_rust(&path)
            .other_strings
            .into_iter()
            .filter(is_words);
        stragglers.extend(found.map(|it| format!("{}: {it}", path.display())));
    }
    assert!(stragglers.is_empty(), "{}", stragglers.join("\n"));
}
