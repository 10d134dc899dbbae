//! Finishes a build for hosting: its Content-Security-Policy, link preview, service worker,
//! Web Worker, translations and list of relays.

mod relays;
mod translations;
mod worker;

use std::{fs, io, path::Path};

use base64::{Engine, engine::general_purpose::STANDARD};
use sha2::{Digest, Sha256};

pub use self::relays::list_relays;

const PAGE: &str = "index.html";
const SERVICE_WORKER: &str = "sw.js";
/// Only in the reload script that `trunk serve` adds.
const DEV_SERVER_MARK: &str = "__TRUNK_ADDRESS__";

/// Finishes the site in a folder. Under `trunk serve` it gets neither the policy, which would block
/// a reload script that is rewritten for each request, nor a worker that caches. With
/// `--no-autoreload` a served build looks like any other, so the worker itself refuses it.
///
/// # Errors
/// If a file cannot be read or written, the page has no character set to put the policy after, or
/// `address`, at which the site will be hosted, is not a folder's full address.
pub fn finish(site: &Path, address: Option<&str>) -> io::Result<()> {
    let page = fs::read_to_string(site.join(PAGE))?;
    let page = after_charset(&page, &(translations::pack(site)? + &worker::rename(site)?))?;
    if page.contains(DEV_SERVER_MARK) {
        fs::write(site.join(PAGE), page)?;
        return fs::write(
            site.join(SERVICE_WORKER),
            include_str!("../../assets/sw-retire.js"),
        );
    }

    // Trunk gives each style sheet an element, and each would need a hash in the policy.
    let page = page.replace("</style><style>", "");
    let mut files = Vec::new();
    for entry in fs::read_dir(site)? {
        let name = entry?.file_name().to_string_lossy().into_owned();
        // The owner may edit the relays after the build, so the worker must not keep them.
        if ![PAGE, SERVICE_WORKER, relays::FILE].contains(&name.as_str()) {
            files.push((name.clone(), hash(&fs::read(site.join(name))?)));
        }
    }
    files.sort();
    let register = include_str!("../../assets/register.js");
    let worker = include_str!("../../assets/sw.js");
    let preview = preview(address)?;
    let build = format!(
        "{:.16x}",
        Sha256::digest(format!("{files:?}{page}{preview}{register}{worker}"))
    );

    let register = format!("<script>{register}</script>");
    let head = format!(
        "<meta http-equiv=\"Content-Security-Policy\" content=\"{}\">\
         <meta name=\"build\" content=\"{build}\">{preview}{register}",
        policy(&[page.as_str(), &register].concat()),
    );
    fs::write(site.join(PAGE), after_charset(&page, &head)?)?;

    files.push((PAGE.to_owned(), String::new()));
    let (translations, files): (Vec<_>, Vec<_>) = files
        .into_iter()
        .partition(|(name, _)| translations::is_translation(name));
    let translations = serde_json::to_string(&translations)?;
    let files = serde_json::to_string(&files)?;
    fs::write(
        site.join(SERVICE_WORKER),
        format!(
            "const BUILD = \"{build}\";\nconst FILES = {files};\nconst TRANSLATIONS = {translations};\n{worker}"
        ),
    )
}

/// The tags from which messengers draw a link's preview. They are added here because the minifier
/// would strip their quotes, without which WhatsApp and Signal show nothing.
fn preview(address: Option<&str>) -> io::Result<String> {
    let site = address.map(folder_address).transpose()?.unwrap_or_default();
    Ok(include_str!("../../assets/preview.html").replace("{site}", &site))
}

/// The address with one closing slash, as it is written in an attribute.
fn folder_address(address: &str) -> io::Result<String> {
    let folder = address.trim().trim_end_matches('/');
    let is_full = folder.starts_with("https://") || folder.starts_with("http://");
    if !is_full || folder.contains(['"', '<', '>', '?', '#']) || folder.ends_with(PAGE) {
        return Err(io::Error::other(format!(
            "SITE_URL must be the full address of the site's folder, such as \
             https://example.org/battleship/, and not {address}"
        )));
    }
    Ok(folder.replace('&', "&amp;").replace(' ', "%20") + "/")
}

/// A policy binds only what follows it, and the character set must come earlier still.
fn after_charset(page: &str, elements: &str) -> io::Result<String> {
    let end = page
        .find("<meta charset")
        .and_then(|start| Some(start + page[start..].find('>')? + 1));
    let (before, after) =
        page.split_at(end.ok_or_else(|| io::Error::other("index.html has no <meta charset>"))?);
    Ok([before, elements, after].concat())
}

/// It allows the site's own files, and WebSockets to any host, since the owner may change the relays.
fn policy(page: &str) -> String {
    format!(
        "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'{}; style-src{}; \
         connect-src 'self' ws: wss:; object-src 'none'; base-uri 'none'; form-action 'none'",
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
