//! Packs the translations that Trunk has copied into the site.

use std::{collections::BTreeMap, fs, io, path::Path};

use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};

use crate::shared::language::fingerprint;

/// Where `index.html` has Trunk put them.
const FOLDER: &str = "locales";
/// Its messages are in the wasm, and its file is for translators only.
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

/// Turns each `locales/de.json` into `words-de.json`, and returns the element that lists them.
pub fn pack(site: &Path) -> io::Result<String> {
    let (folder, mut offered) = (site.join(FOLDER), Vec::new());
    if !folder.exists() {
        return Ok(String::new());
    }
    for entry in fs::read_dir(&folder)? {
        let name = entry?.file_name().to_string_lossy().into_owned();
        let Some(tag) = name.strip_suffix(".json").filter(|&tag| tag != ENGLISH) else {
            continue;
        };
        let fault = |cause: String| io::Error::other(format!("{FOLDER}/{name}: {cause}"));
        let texts: BTreeMap<String, String> =
            serde_json::from_slice(&fs::read(folder.join(&name))?)
                .map_err(|cause| fault(cause.to_string()))?;
        let own_name = texts
            .get(OWN_NAME)
            .ok_or_else(|| fault(format!("it has no {OWN_NAME}")))?;
        offered.push((tag.to_owned(), own_name.clone()));
        fs::write(site.join([PREFIX, &name].concat()), packed(&texts)?)?;
    }
    fs::remove_dir_all(folder)?;
    offered.sort();
    let offered = serde_json::to_string(&offered)?;
    let offered = utf8_percent_encode(&offered, NON_ALPHANUMERIC);
    Ok(format!("<meta name=\"languages\" content=\"{offered}\">"))
}

/// In the order of the English, which keeps like texts together for gzip.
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
