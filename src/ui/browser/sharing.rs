//! The clipboard, the share sheet and downloads.

use gloo::{
    file::{Blob, ObjectUrl},
    timers::callback::Timeout,
    utils::document,
};
use js_sys::{Object, Promise, Reflect};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{HtmlElement, HtmlTextAreaElement};

use super::optional::{call, navigator, property};

/// Long enough for a player to answer the browser's question about where to save.
const DOWNLOAD_MS: u32 = 60_000;

/// Whether the promise was kept.
async fn succeeds(promise: Option<JsValue>) -> bool {
    match promise {
        Some(promise) => JsFuture::from(Promise::resolve(&promise)).await.is_ok(),
        None => false,
    }
}

/// Returns whether it worked. If not, the text is left selected, to be copied by hand.
pub async fn copy(field: HtmlTextAreaElement) -> bool {
    let clipboard = property(&navigator(), "clipboard");
    if succeeds(clipboard.and_then(|it| call(&it, "writeText", &[field.value().into()]))).await {
        return true;
    }
    let _ = field.focus();
    field.select();
    call(&document(), "execCommand", &["copy".into()]).is_some_and(|copied| copied.is_truthy())
}

pub fn can_share() -> bool {
    property(&navigator(), "share").is_some()
}

/// Opens the share sheet. Closing it unused is no fault.
pub async fn share(text: String, url: Option<String>) {
    let message = Object::new();
    for (field, value) in [("text", Some(text)), ("url", url)] {
        if let Some(value) = value {
            let _ = Reflect::set(&message, &field.into(), &value.into());
        }
    }
    succeeds(call(&navigator(), "share", &[message.into()])).await;
}

pub fn download(name: &str, json: &str) -> Option<()> {
    let url = ObjectUrl::from(Blob::new_with_options(json, Some("application/json")));
    let link: HtmlElement = document().create_element("a").ok()?.unchecked_into();
    link.set_attribute("href", &url).ok()?;
    link.set_attribute("download", name).ok()?;
    link.click();
    Timeout::new(DOWNLOAD_MS, || drop(url)).forget();
    Some(())
}
