//! Adds what depends on a build's finished files: its Content-Security-Policy and service worker.

use std::{fs, io, path::Path};

use base64::{Engine, engine::general_purpose::STANDARD};
use sha2::{Digest, Sha256};

const PAGE: &str = "index.html";
const WORKER: &str = "sw.js";
/// Only in the reload script that `trunk serve` adds.
const DEV_SERVER_MARK: &str = "__TRUNK_ADDRESS__";

/// Seals the site in a folder. Under `trunk serve` it gets neither the policy, which would block
/// a reload script that is rewritten for each request, nor a worker that caches. With
/// `--no-autoreload` a served build looks like any other, so the worker itself refuses it.
///
/// # Errors
/// If a file cannot be read or written, or the page has no character set to put the policy after.
pub fn seal(site: &Path) -> io::Result<()> {
    let page = fs::read_to_string(site.join(PAGE))?;
    if page.contains(DEV_SERVER_MARK) {
        return fs::write(site.join(WORKER), include_str!("../assets/sw-retire.js"));
    }

    // Trunk gives each style sheet an element, and each would need a hash in the policy.
    let page = page.replace("</style><style>", "");
    let mut files = Vec::new();
    for entry in fs::read_dir(site)? {
        let name = entry?.file_name().to_string_lossy().into_owned();
        if name != PAGE && name != WORKER {
            files.push((name.clone(), hash(&fs::read(site.join(name))?)));
        }
    }
    files.sort();
    let (register, worker) = (
        include_str!("../assets/register.js"),
        include_str!("../assets/sw.js"),
    );
    let build = format!(
        "{:.16x}",
        Sha256::digest(format!("{files:?}{page}{register}{worker}"))
    );

    let register = format!("<script>{register}</script>");
    let head = format!(
        "<meta http-equiv=\"Content-Security-Policy\" content=\"{}\">\
         <meta name=\"build\" content=\"{build}\">{register}",
        policy(&[page.as_str(), &register].concat()),
    );
    let (before, after) = split_after_charset(&page)
        .ok_or_else(|| io::Error::other("index.html has no <meta charset>"))?;
    fs::write(site.join(PAGE), [before, &head, after].concat())?;

    files.push((PAGE.to_owned(), String::new()));
    let files = serde_json::to_string(&files)?;
    fs::write(
        site.join(WORKER),
        format!("const BUILD = \"{build}\";\nconst FILES = {files};\n{worker}"),
    )
}

/// A policy binds only what follows it, and the character set must come earlier still.
fn split_after_charset(page: &str) -> Option<(&str, &str)> {
    let charset = page.find("<meta charset")?;
    page.split_at_checked(charset + page[charset..].find('>')? + 1)
}

fn policy(page: &str) -> String {
    format!(
        "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'{}; style-src{}; \
         object-src 'none'; base-uri 'none'; form-action 'none'",
        inline_hashes(page, "script"),
        inline_hashes(page, "style"),
    )
}

fn inline_hashes(page: &str, tag: &str) -> String {
    let (open, close) = (format!("<{tag}"), format!("</{tag}>"));
    let elements = page.split(&open).skip(1);
    let contents = elements.filter_map(|rest| Some(rest.split_once('>')?.1.split_once(&close)?.0));
    // Browsers hash the text as parsed, when every line ends in a line feed alone.
    let source = |content: &str| format!(" '{}'", hash(content.replace("\r\n", "\n").as_bytes()));
    contents.map(source).collect()
}

fn hash(bytes: &[u8]) -> String {
    format!("sha256-{}", STANDARD.encode(Sha256::digest(bytes)))
}
