//! Time and chance, which the reducer never asks for itself.

use gloo::utils::window;
use js_sys::{Date, Math, Promise};
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::JsFuture;

use crate::state::{GameId, Stamp, Timestamp};

pub fn fresh_seed() -> u64 {
    let mut bytes = [0; 8];
    let crypto = window().crypto();
    match crypto.and_then(|crypto| crypto.get_random_values_with_u8_array(&mut bytes)) {
        Ok(_) => u64::from_le_bytes(bytes),
        Err(_) => Math::random().to_bits(),
    }
}

pub fn fresh_stamp() -> Stamp {
    Stamp {
        id: GameId(fresh_seed()),
        date: Timestamp::from_millis(Date::now() as u64).unwrap_or_default(),
    }
}

/// As the player's locale writes it.
pub fn date(timestamp: Timestamp) -> String {
    let date = Date::new(&JsValue::from_f64(timestamp.millis() as f64));
    date.to_locale_date_string("default", &JsValue::UNDEFINED)
        .into()
}

/// Ends just before the next paint, which a hidden tab never reaches.
pub async fn next_frame() {
    let frame = Promise::new(&mut |resolve, _| {
        let _ = window().request_animation_frame(&resolve);
    });
    let _ = JsFuture::from(frame).await;
}
