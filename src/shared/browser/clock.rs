//! The time and the date, which the reducer never asks for itself.

use gloo::{timers::future::TimeoutFuture, utils::window};
use js_sys::{Date, Object, Promise, Reflect};
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::JsFuture;

use crate::{calendar::Day, shared::game::Timestamp};

pub fn now() -> Timestamp {
    Timestamp::from_millis(Date::now() as u64).unwrap_or_default()
}

/// The date on the player's own calendar, whatever the time zone or the season.
pub fn today() -> Day {
    let now = Date::new_0();
    let (year, month, day) = (now.get_full_year(), now.get_month() + 1, now.get_date());
    Day::new(year as u16, month as u8, day as u8).unwrap_or(Day::FIRST)
}

/// As the player's language and region write it.
pub fn date(timestamp: Timestamp) -> String {
    localised(timestamp.millis(), &[("dateStyle", "short")])
}

pub fn date_and_time(timestamp: Timestamp) -> String {
    localised(
        timestamp.millis(),
        &[("dateStyle", "medium"), ("timeStyle", "short")],
    )
}

pub fn day(day: Day) -> String {
    const DAY_MS: u64 = 24 * 60 * 60 * 1000;
    localised(
        u64::from(day.number()) * DAY_MS,
        &[("dateStyle", "long"), ("timeZone", "UTC")],
    )
}

fn localised(millis: u64, style: &[(&str, &str)]) -> String {
    let options = Object::new();
    for &(name, value) in style {
        let _ = Reflect::set(&options, &name.into(), &value.into());
    }
    Date::new(&JsValue::from_f64(millis as f64))
        .to_locale_string(&super::language::locale(), &options)
        .into()
}

/// Ends so long after the next paint, which a hidden tab never reaches.
pub async fn after_paint(millis: u32) {
    let frame = Promise::new(&mut |resolve, _| {
        let _ = window().request_animation_frame(&resolve);
    });
    let _ = JsFuture::from(frame).await;
    TimeoutFuture::new(millis).await;
}
