//! Reads the messages out of the source.

use std::{
    fs,
    path::{Path, PathBuf},
};

use proc_macro2::{Delimiter, TokenStream, TokenTree};
use regex::Regex;

/// The namespace of `src/shell` and of the page's scripts.
const SHELL: &str = "shell";
/// The namespace of all other code, and of any message that several namespaces say.
const SHARED: &str = "shared";

#[derive(Clone, Debug, PartialEq)]
pub struct Message {
    pub key: String,
    pub english: String,
    pub singular: Option<String>,
    /// Whether translations may give it forms of their own.
    pub is_term: bool,
    pub namespace: String,
}

impl Message {
    fn plain(english: &str, context: Option<&str>) -> Self {
        Self {
            key: context.map_or(english.to_owned(), |it| format!("{english}_{it}")),
            english: english.to_owned(),
            singular: None,
            is_term: false,
            namespace: SHELL.to_owned(),
        }
    }

    pub fn is_plural(&self) -> bool {
        self.english.contains("{count}")
    }
}

/// Every file in a folder of the project, at any depth, in order.
pub fn files(folder: impl AsRef<Path>) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).unwrap();
    let mut paths: Vec<PathBuf> = entries.map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    let within = |path: PathBuf| {
        if path.is_dir() {
            files(path)
        } else {
            vec![path]
        }
    };
    paths.into_iter().flat_map(within).collect()
}

#[derive(Default)]
pub struct Found {
    pub messages: Vec<Message>,
    /// The strings that are in no message and no attribute.
    pub other_strings: Vec<String>,
}

pub fn read_rust(code: &str, namespace: &str) -> Found {
    let mut found = Found::default();
    walk(code.parse().unwrap(), &mut found);
    for message in &mut found.messages {
        namespace.clone_into(&mut message.namespace);
    }
    found
}

/// Each Rust file of `src/` but those of unit tests, with its code.
fn rust_files() -> impl Iterator<Item = (PathBuf, String)> {
    let is_code = |path: &PathBuf| {
        let is_test = path.with_extension("").iter().any(|it| it == "tests");
        path.extension().is_some_and(|it| it == "rs") && !is_test
    };
    let with_code = |path: PathBuf| (path.clone(), fs::read_to_string(path).unwrap());
    files("src").into_iter().filter(is_code).map(with_code)
}

fn namespace(path: &Path) -> String {
    let path = path.with_extension("");
    let folders: Vec<&str> = path.iter().filter_map(|it| it.to_str()).collect();
    match folders[..] {
        ["src", "features", feature, ..] => feature,
        ["src", "shell", ..] => SHELL,
        _ => SHARED,
    }
    .to_owned()
}

/// By tokens and not by syntax, since most messages are inside `html!`.
fn walk(stream: TokenStream, found: &mut Found) {
    let tokens: Vec<TokenTree> = stream.into_iter().collect();
    let mut is_in_test = false;
    for (index, token) in tokens.iter().enumerate() {
        if is_in_test {
            is_in_test = !ends_an_item(token);
            continue;
        }
        let TokenTree::Group(group) = token else {
            found.other_strings.extend(string(token));
            continue;
        };
        let before = |back| {
            index
                .checked_sub(back)
                .map_or(String::new(), |it| tokens[it].to_string())
        };
        let inside: Vec<TokenTree> = group.stream().into_iter().collect();
        match (before(2).as_str(), before(1).as_str()) {
            (_, "#") => is_in_test = group.to_string().replace(' ', "") == "[cfg(test)]",
            ("#", "!") => {}
            (name @ ("say" | "term"), "!") if inside.first().and_then(string).is_some() => {
                let (message, length) = message(&inside);
                let is_term = name == "term";
                found.messages.push(Message { is_term, ..message });
                walk(inside.into_iter().skip(length).collect(), found);
            }
            _ => walk(group.stream(), found),
        }
    }
}

fn ends_an_item(token: &TokenTree) -> bool {
    match token {
        TokenTree::Group(group) => group.delimiter() == Delimiter::Brace,
        _ => token.to_string() == ";",
    }
}

/// The message that a macro's tokens start with, and how many of them it takes.
fn message(tokens: &[TokenTree]) -> (Message, usize) {
    let text = |index: usize| string(&tokens[index]).unwrap();
    let is = |index: usize, word: &str| tokens.get(index).is_some_and(|it| it.to_string() == word);
    if is(1, "|") {
        let singular = Some(text(0));
        (
            Message {
                singular,
                ..Message::plain(&text(2), None)
            },
            3,
        )
    } else if is(2, "context") {
        (Message::plain(&text(0), Some(&text(4))), 5)
    } else {
        (Message::plain(&text(0), None), 1)
    }
}

fn string(token: &TokenTree) -> Option<String> {
    let TokenTree::Literal(literal) = token else {
        return None;
    };
    match syn::Lit::new(literal.clone()) {
        syn::Lit::Str(text) => Some(text.value()),
        _ => None,
    }
}

/// Every message of the page, its scripts and of the Rust, once, in the order of the source.
pub fn messages() -> Vec<Message> {
    let mut all = vec![Message::plain("English", Some("loader"))];
    let said = Regex::new(r#"(?:say\(|data-say=)"([^"]+)""#).unwrap();
    let is_script = |path: &PathBuf| path.extension().is_some_and(|it| it == "js");
    let scripts = files("assets").into_iter().filter(is_script);
    for path in [PathBuf::from("index.html")].into_iter().chain(scripts) {
        let script = fs::read_to_string(path).unwrap();
        all.extend(
            said.captures_iter(&script)
                .map(|it| Message::plain(&it[1], Some("loader"))),
        );
    }
    all.extend(rust_files().flat_map(|(path, code)| read_rust(&code, &namespace(&path)).messages));
    let mut distinct: Vec<Message> = Vec::new();
    for message in all {
        match distinct.iter_mut().find(|it| it.key == message.key) {
            Some(first) => {
                assert_eq!(
                    first.singular, message.singular,
                    "{} has two singulars",
                    first.key
                );
                first.is_term |= message.is_term;
                if first.namespace != message.namespace {
                    SHARED.clone_into(&mut first.namespace);
                }
            }
            None => distinct.push(message),
        }
    }
    distinct
}

/// English that is in no message, in the files that draw or speak.
pub fn stray_words() -> Vec<String> {
    // The browser's own names for keys, and the like.
    const NOT_WORDS: &str = "ArrowDown ArrowLeft ArrowRight ArrowUp Backspace Delete End Enter Escape Home Tab PageUp PageDown KeyR AbortError Notification Firefox/";
    let words = Regex::new(r"(?-u)\b[A-Z][a-z]{2,}|\b(you|your|the|and|of|is) ").unwrap();
    let is_words = |it: &String| words.is_match(it) && !NOT_WORDS.split(' ').any(|name| name == it);
    let mut strays = Vec::new();
    for (path, code) in rust_files() {
        let folders = path.with_extension("");
        let is_for_players = folders.iter().any(|it| it == "words" || it == "screens")
            || code.contains("html!")
            || code.contains("say!(");
        if is_for_players {
            let strings = read_rust(&code, SHARED).other_strings.into_iter();
            let found = strings.filter(is_words);
            strays.extend(found.map(|it| format!("{}: {it}", path.display())));
        }
    }
    strays
}
