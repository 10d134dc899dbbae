//! The site's list of relays, and a WebSocket to one of them.

use gloo::{events::EventListener, utils::window};
use js_sys::{Object, Promise, Reflect, Uint8Array};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{BinaryType, WebSocket};
use yew::Callback;

use crate::shared::browser::optional::{call, property};

/// `None` if the site cannot be reached. A file that is anything but a list names no relay.
pub async fn relays() -> Option<Vec<String>> {
    let fresh = Object::new();
    Reflect::set(&fresh, &"cache".into(), &"no-store".into()).ok()?;
    let response = settled(call(
        &window(),
        "fetch",
        &["relays.json".into(), fresh.into()],
    )?)
    .await?;
    let text = settled(call(&response, "text", &[])?).await?.as_string()?;
    let host = window().location().hostname().ok()?;
    let listed: Vec<String> = serde_json::from_str(&text).unwrap_or_default();
    Some(
        listed
            .iter()
            .map(|it| it.replace("{host}", &host))
            .collect(),
    )
}

async fn settled(promise: JsValue) -> Option<JsValue> {
    JsFuture::from(promise.unchecked_into::<Promise>())
        .await
        .ok()
}

pub enum SocketEvent {
    Opened,
    Received(Vec<u8>),
    Closed,
}

/// Dropping it closes it, and nothing more is heard from it.
pub struct Socket {
    socket: WebSocket,
    _listeners: [EventListener; 3],
}

impl Socket {
    /// `None` if the browser refuses the address, as it does `ws:` on a site with HTTPS.
    pub fn open(url: &str, onevent: &Callback<SocketEvent>) -> Option<Self> {
        let socket = WebSocket::new_with_str(url, "mqtt").ok()?;
        socket.set_binary_type(BinaryType::Arraybuffer);
        let listen = |kind, read: fn(&JsValue) -> SocketEvent| {
            let onevent = onevent.clone();
            EventListener::new(&socket, kind, move |event| onevent.emit(read(event)))
        };
        let _listeners = [
            listen("open", |_| SocketEvent::Opened),
            listen("close", |_| SocketEvent::Closed),
            listen("message", |event| {
                let data = property(event, "data").filter(JsValue::is_object);
                SocketEvent::Received(data.map_or(Vec::new(), |it| Uint8Array::new(&it).to_vec()))
            }),
        ];
        Some(Self { socket, _listeners })
    }

    /// A failure shows as a close, or as silence.
    pub fn send(&self, bytes: &[u8]) {
        _ = self.socket.send_with_u8_array(bytes);
    }
}

impl Drop for Socket {
    fn drop(&mut self) {
        _ = self.socket.close();
    }
}
