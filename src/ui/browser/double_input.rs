//! Keeps a double click, a double tap or a held key from carrying through to the next step.
//!
//! No step is ever locked for a while: only the second half of a double is dropped, and only
//! when it lands on something other than the first half did.

use std::{cell::RefCell, rc::Rc};

use gloo::{
    events::{EventListener, EventListenerOptions, EventListenerPhase},
    utils::window,
};
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, KeyboardEvent, MouseEvent};

use super::page;

/// Not every browser counts taps, so a second one this soon and this near is a double too.
const DOUBLE_TAP_MS: f64 = 400.0;
const DOUBLE_TAP_PX: i32 = 20;

struct Click {
    control: Option<Element>,
    time: f64,
    x: i32,
    y: i32,
}

impl Click {
    fn of(event: &MouseEvent) -> Self {
        Self {
            control: page::closest(event, "button, label, summary, [role=gridcell]"),
            time: event.time_stamp(),
            x: event.client_x(),
            y: event.client_y(),
        }
    }

    fn carries_into(&self, event: &MouseEvent) -> bool {
        let next = Self::of(event);
        let near = (next.x - self.x).abs().max((next.y - self.y).abs()) <= DOUBLE_TAP_PX;
        let soon = next.time - self.time < DOUBLE_TAP_MS;
        // A click made by a key has a count of zero, and no place.
        let double = event.detail() > 1 || (event.detail() == 1 && soon);
        double && near && next.control != self.control
    }
}

/// Listens for as long as the page lives.
pub fn guard() {
    let last_click = Rc::new(RefCell::new(None::<Click>));
    // The press is dropped as well as the click, since it would move the focus.
    for kind in ["mousedown", "click"] {
        let last_click = last_click.clone();
        intercept(kind, move |event| {
            let event: &MouseEvent = event.unchecked_ref();
            let mut last = last_click.borrow_mut();
            let carried = last.as_ref().is_some_and(|last| last.carries_into(event));
            if kind == "click" && !carried && event.detail() > 0 {
                // A click on no control, as at the end of a drag, has started no step.
                *last = Some(Click::of(event)).filter(|click| click.control.is_some());
            }
            carried
        });
    }
    // Nobody types between the halves of a double click.
    intercept("input", move |_| {
        last_click.take();
        false
    });
    intercept("keydown", |event| {
        let held = event.dyn_ref::<KeyboardEvent>().filter(|key| key.repeat());
        match held.map(KeyboardEvent::key).as_deref() {
            Some("Enter" | "Escape") => true,
            Some(" ") => page::closest(event, "input, textarea").is_none(),
            _ => false,
        }
    });
}

/// Sees each event before the app does, and drops those for which `is_unwanted` is true.
fn intercept(kind: &'static str, is_unwanted: impl Fn(&Event) -> bool + 'static) {
    let options = EventListenerOptions {
        phase: EventListenerPhase::Capture,
        passive: false,
    };
    EventListener::new_with_options(&window(), kind, options, move |event| {
        if is_unwanted(event) {
            event.prevent_default();
            event.stop_propagation();
        }
    })
    .forget();
}
