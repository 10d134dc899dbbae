//! Times how long a puzzle is in sight.

use std::{cell::Cell, rc::Rc};

use gloo::{events::EventListener, utils::document};
use js_sys::Date;
use yew::prelude::*;

/// When the lap under way began, unless the page is hidden.
#[derive(Clone, Default)]
pub struct Stopwatch(Rc<Cell<Option<f64>>>);

impl Stopwatch {
    /// The milliseconds since the last lap.
    pub fn lap(&self) -> u32 {
        let now = Date::now();
        let start = self.0.replace((!document().hidden()).then_some(now));
        start.map_or(0, |start| (now - start) as u32)
    }
}

/// `onstop` gets the last lap whenever the page is hidden, and when the component goes. It starts
/// again from nothing whenever `is_running` changes.
#[hook]
pub fn use_stopwatch(is_running: bool, onstop: Callback<u32>) -> Stopwatch {
    let watch = Stopwatch::clone(&use_memo((), |()| Stopwatch::default()));
    let running = watch.clone();
    use_effect_with(is_running, move |_| {
        running.lap();
        let stop = move || match running.lap() {
            millis if millis > 0 && is_running => onstop.emit(millis),
            _ => {}
        };
        let hidden = stop.clone();
        let listener = EventListener::new(&document(), "visibilitychange", move |_| hidden());
        move || {
            drop(listener);
            stop();
        }
    });
    watch
}
