//! The files in `locales/`: a folder for each language, with a file for each namespace.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::{Path, PathBuf},
};

use crate::source::{Message, files};

pub type Texts = BTreeMap<String, String>;
/// A language's texts, by namespace.
pub type Catalogue = BTreeMap<String, Texts>;

pub const ENGLISH: &str = "en";
const CATEGORIES: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];

/// The plural forms that translate-toolkit keeps for a language, and so Weblate.
pub fn categories(tag: &str) -> &'static [&'static str] {
    match tag {
        "zh-Hans" => &["other"],
        "es" | "fr" | "pt-BR" => &["one", "many", "other"],
        "ru" => &["one", "few", "many"],
        _ => &["one", "other"],
    }
}

fn folder(tag: &str) -> PathBuf {
    Path::new("locales").join(tag)
}

fn stem(path: &Path) -> String {
    path.file_stem().unwrap().to_str().unwrap().to_owned()
}

pub fn tags() -> BTreeSet<String> {
    let folders = fs::read_dir("locales").unwrap();
    folders.map(|it| stem(&it.unwrap().path())).collect()
}

pub fn read(tag: &str) -> Catalogue {
    let texts = |path: &Path| {
        let texts = serde_json::from_slice(&fs::read(path).unwrap());
        texts.unwrap_or_else(|cause| panic!("{}: {cause}", path.display()))
    };
    let files = files(folder(tag));
    files.iter().map(|it| (stem(it), texts(it))).collect()
}

/// All of a language's texts. An empty one is a tool's way to say that there is none.
pub fn texts(tag: &str) -> Texts {
    let texts = read(tag).into_values().flatten();
    texts.filter(|(_, text)| !text.is_empty()).collect()
}

pub fn write(tag: &str, catalogue: &Catalogue) {
    for path in files(folder(tag)) {
        if !catalogue.contains_key(&stem(&path)) {
            fs::remove_file(path).unwrap();
        }
    }
    for (namespace, texts) in catalogue {
        let json = serde_json::to_string_pretty(texts).unwrap() + "\n";
        let path = folder(tag).join(format!("{namespace}.json"));
        fs::write(path, json.replace('\u{ad}', "\\u00ad")).unwrap();
    }
}

/// The keys that a language must have for a message.
pub fn keys(message: &Message, tag: &str) -> Vec<String> {
    let plural = |category| format!("{}_{category}", message.key);
    match message.is_plural() {
        true => categories(tag).iter().map(plural).collect(),
        false => vec![message.key.clone()],
    }
}

/// A language's own forms of a term, such as `Cruiser_acc`.
pub fn forms<'a>(term: &Message, messages: &[Message], texts: &'a Texts) -> Vec<&'a String> {
    let prefix = format!("{}_", term.key);
    let is_form = |key: &&String| {
        let form = key.strip_prefix(&prefix);
        form.is_some_and(|it| !CATEGORIES.contains(&it))
            && messages.iter().all(|it| it.key != **key)
    };
    match term.is_term {
        true => texts.keys().filter(is_form).collect(),
        false => Vec::new(),
    }
}

/// The code's English. It has every form that some language gives a term, because a translators'
/// tool offers only the keys of the English.
pub fn english(messages: &[Message], translations: &[Texts]) -> Catalogue {
    let mut catalogue = Catalogue::new();
    for message in messages {
        let forms = translations
            .iter()
            .flat_map(|it| forms(message, messages, it));
        for key in keys(message, ENGLISH).into_iter().chain(forms.cloned()) {
            let singular = message.singular.as_ref().filter(|_| key.ends_with("_one"));
            let text = singular.unwrap_or(&message.english);
            let texts = catalogue.entry(message.namespace.clone()).or_default();
            texts.insert(key, text.replace('{', "{{").replace('}', "}}"));
        }
    }
    catalogue
}

/// A translation with each text in its message's namespace, and without those of no message.
pub fn arranged(messages: &[Message], tag: &str, texts: &Texts) -> Catalogue {
    let mut catalogue = Catalogue::new();
    for message in messages {
        let forms = forms(message, messages, texts).into_iter().cloned();
        let arranged = catalogue.entry(message.namespace.clone()).or_default();
        for key in keys(message, tag).into_iter().chain(forms) {
            // Beside `other`, `many` is for millions, which the game never counts.
            let is_for_millions = key.ends_with("_many") && categories(tag).contains(&"other");
            let source = match is_for_millions {
                true => format!("{}_other", message.key),
                false => key.clone(),
            };
            arranged.extend(texts.get(&source).map(|text| (key, text.clone())));
        }
    }
    catalogue
}

/// Every language's files as the code's messages want them, by tag.
pub fn renewed(messages: &[Message]) -> BTreeMap<String, Catalogue> {
    let tags: Vec<String> = tags().into_iter().filter(|it| it != ENGLISH).collect();
    let translations: Vec<Texts> = tags.iter().map(|tag| texts(tag)).collect();
    let mut all = BTreeMap::from([(ENGLISH.to_owned(), english(messages, &translations))]);
    for (tag, texts) in tags.iter().zip(&translations) {
        all.insert(tag.clone(), arranged(messages, tag, texts));
    }
    all
}
