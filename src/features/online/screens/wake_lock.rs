//! Keeps the screen on, where the browser can.

use wasm_bindgen::{JsValue, closure::Closure};

use crate::shared::browser::optional::{call, navigator, property};

/// The browser's promise of a lock. It also lets go by itself when the page is hidden.
pub struct WakeLock(JsValue);

impl WakeLock {
    pub fn request() -> Option<Self> {
        let promise = call(
            &property(&navigator(), "wakeLock")?,
            "request",
            &["screen".into()],
        )?;
        // A low battery or a hidden page refuses.
        call(&promise, "catch", &[Closure::once_into_js(|_: JsValue| {})]).map(Self)
    }
}

impl Drop for WakeLock {
    fn drop(&mut self) {
        let release = |lock: JsValue| {
            if lock.is_object() {
                call(&lock, "release", &[]);
            }
        };
        call(&self.0, "then", &[Closure::once_into_js(release)]);
    }
}
