//! The time and the date, which the reducer never asks for itself.

use gloo::{timers::callback::Timeout, utils::window};
use js_sys::Date;
use wasm_bindgen::{JsCast, JsValue, closure::Closure};

use super::{language, optional::options};
use crate::{calendar::Day, shared::game::Timestamp};

pub fn now() -> Timestamp {
    Timestamp::from_millis(Date::now() as u64).unwrap_or_default()
}

/// The date on the player's own calendar, whatever the time zone or the season.
pub fn today() -> Day {
    let now = Date::new_0();
    let (year, month, day) = (now.get_full_year(), now.get_month() + 1, now.get_date());
    Day::new(year, month, day).unwrap_or_default()
}

/// As the player's language and region write it.
pub fn date(timestamp: Timestamp) -> String {
    localised(timestamp, &[("dateStyle", "short")])
}

pub fn date_and_time(timestamp: Timestamp) -> String {
    let style = [("dateStyle", "medium"), ("timeStyle", "short")];
    localised(timestamp, &style)
}

pub fn day(day: Day) -> String {
    let style = [("dateStyle", "long"), ("timeZone", "UTC")];
    localised(Timestamp::noon_of(day), &style)
}

fn localised(timestamp: Timestamp, style: &[(&str, &str)]) -> String {
    Date::new(&JsValue::from_f64(timestamp.millis() as f64))
        .to_locale_string(&language::locale(), &options(style))
        .into()
}

/// Acts so long after the next paint, which a hidden tab never reaches.
pub fn after_paint(millis: u32, act: impl FnOnce() + 'static) {
    let wait = Closure::once_into_js(move || Timeout::new(millis, act).forget());
    let _ = window().request_animation_frame(wait.unchecked_ref());
}
