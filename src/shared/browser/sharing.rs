//! The clipboard, the share sheet and downloads.

use gloo::{
    file::{Blob, ObjectUrl},
    timers::callback::Timeout,
    utils::document,
};
use js_sys::Promise;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{HtmlElement, HtmlTextAreaElement};

use super::optional::{call, navigator, options, property, resolved};

/// Long enough for a player to answer the browser's question about where to save.
const DOWNLOAD_MS: u32 = 60_000;

/// Returns whether it worked. If not, the text is left selected, to be copied by hand.
pub async fn copy(field: HtmlTextAreaElement) -> bool {
    let clipboard = property(&navigator(), "clipboard");
    let writing = clipboard.and_then(|it| call(&it, "writeText", &[field.value().into()]));
    if resolved(writing).await.is_some() {
        return true;
    }
    let _ = field.focus();
    field.select();
    call(&document(), "execCommand", &["copy".into()]).is_some_and(|copied| copied.is_truthy())
}

pub fn can_share() -> bool {
    property(&navigator(), "share").is_some()
}

/// Opens the share sheet, and returns whether it would. Closing it unused is no refusal.
///
/// A link is part of the text, since the sheet's own Copy on iOS drops one that is given apart.
pub async fn share(text: &str) -> bool {
    let Some(promise) = call(&navigator(), "share", &[options(&[("text", text)])]) else {
        return false;
    };
    match JsFuture::from(Promise::resolve(&promise)).await {
        Ok(_) => true,
        Err(fault) => property(&fault, "name").is_some_and(|name| name == "AbortError"),
    }
}

pub fn download(name: &str, json: &str) -> Result<(), JsValue> {
    let url = ObjectUrl::from(Blob::new_with_options(json, Some("application/json")));
    let link: HtmlElement = document().create_element("a")?.unchecked_into();
    link.set_attribute("href", &url)?;
    link.set_attribute("download", name)?;
    link.click();
    Timeout::new(DOWNLOAD_MS, || drop(url)).forget();
    Ok(())
}
