//! The site's list of relays, and a WebSocket to one of them.

use gloo::{events::EventListener, utils::window};
use js_sys::Uint8Array;
use wasm_bindgen::JsValue;
use web_sys::{BinaryType, WebSocket};
use yew::Callback;

use crate::{
    engines::live::{RelayAddress, SocketEvent},
    features::online::live::read_relays,
    shared::browser::optional::{call, options, property, resolved},
};

/// `None` if the site cannot be reached or is in trouble, so that it is worth asking again.
pub async fn relays() -> Option<Vec<RelayAddress>> {
    let request = ["relays.json".into(), options(&[("cache", "no-store")])];
    let response = resolved(call(&window(), "fetch", &request)).await?;
    if let 408 | 429 | 500.. = property(&response, "status")?.as_f64()? as u16 {
        return None;
    }
    let text = resolved(call(&response, "text", &[])).await?.as_string()?;
    Some(read_relays(&text, &window().location().hostname().ok()?))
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
