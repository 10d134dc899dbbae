//! A link as a QR code, for a friend in the same room.

use std::fmt::Write;

use qrcodegen::{QrCode, QrCodeEcc};
use yew::prelude::*;

use crate::shared::language::say;

/// Scanners need this many light squares all round.
const MARGIN: i32 = 4;

pub fn qr_code(url: &str) -> Html {
    let Ok(code) = QrCode::encode_binary(url.as_bytes(), QrCodeEcc::Low) else {
        return Html::default();
    };
    let (size, mut path) = (code.size(), String::new());
    for (x, y) in (0..size * size).map(|at| (at % size, at / size)) {
        if code.get_module(x, y) {
            _ = write!(path, "M{} {}h1v1h-1z", x + MARGIN, y + MARGIN);
        }
    }
    let view_box = format!("0 0 {0} {0}", size + 2 * MARGIN);
    html! {
        <svg class="qr" viewBox={view_box} role="img" aria-label={say!("QR code of the link")}>
            <path d={path} />
        </svg>
    }
}
