//! Packs the translations that Trunk has copied into the site.

use std::{collections::BTreeMap, fs, io, path::Path};

use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};

use crate::shared::language::fingerprint;

/// Where `index.html` has Trunk put them.
const FOLDER: &str = "locales";
/// Its messages are in the wasm, and its files are for translators only.
const ENGLISH: &str = "en";
/// The key of a language's name for itself.
const OWN_NAME: &str = "English_loader";
/// Ends the keys that the page's scripts look up, which stay as they are.
const FOR_SCRIPTS: &str = "_loader";
const PREFIX: &str = "words-";

/// Whether a file of the site is one that only a speaker of its language downloads.
pub fn is_translation(name: &str) -> bool {
    name.starts_with(PREFIX)
}

/// Merges each `locales/de/` into `words-de.json`, and returns the element that lists them.
pub fn pack(site: &Path) -> io::Result<String> {
    let (folder, mut offered) = (site.join(FOLDER), Vec::new());
    if !folder.exists() {
        return Ok(String::new());
    }
    for entry in fs::read_dir(&folder)? {
        let tag = entry?.file_name().to_string_lossy().into_owned();
        if tag == ENGLISH || !folder.join(&tag).is_dir() {
            continue;
        }
        let texts = merged(&folder, &tag)?;
        let own_name = texts
            .get(OWN_NAME)
            .ok_or_else(|| io::Error::other(format!("{FOLDER}/{tag} has no {OWN_NAME}")))?;
        fs::write(site.join(format!("{PREFIX}{tag}.json")), packed(&texts)?)?;
        offered.push((tag, own_name.clone()));
    }
    fs::remove_dir_all(folder)?;
    offered.sort();
    let offered = serde_json::to_string(&offered)?;
    let offered = utf8_percent_encode(&offered, NON_ALPHANUMERIC);
    Ok(format!("<meta name=\"languages\" content=\"{offered}\">"))
}

/// The texts of all of a language's namespaces.
fn merged(folder: &Path, tag: &str) -> io::Result<BTreeMap<String, String>> {
    let mut texts = BTreeMap::new();
    for entry in fs::read_dir(folder.join(tag))? {
        let name = entry?.file_name().to_string_lossy().into_owned();
        if name.ends_with(".json") {
            let mut namespace = serde_json::from_slice(&fs::read(folder.join(tag).join(&name))?)
                .map_err(|cause| io::Error::other(format!("{FOLDER}/{tag}/{name}: {cause}")))?;
            texts.append(&mut namespace);
        }
    }
    Ok(texts)
}

/// In the order of the English, which keeps like texts together for compression.
fn packed(texts: &BTreeMap<String, String>) -> io::Result<String> {
    let mut entries = Vec::new();
    for (key, text) in texts.iter().filter(|(_, text)| !text.is_empty()) {
        let key = match key.ends_with(FOR_SCRIPTS) {
            true => serde_json::to_string(key)?,
            false => format!("\"{}\"", fingerprint(key)),
        };
        entries.push(format!("{key}:{}", serde_json::to_string(text)?));
    }
    Ok(format!("{{{}}}", entries.join(",")))
}
