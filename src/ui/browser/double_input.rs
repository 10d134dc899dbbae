//! Keeps a double click, a double tap, a held key or a key pressed twice from carrying through to
//! the next step.
//!
//! No step is ever locked for a while: only the second half of a double is dropped, and only
//! when it lands on something other than the first half did.

use std::{
    cell::{Cell, RefCell},
    rc::Rc,
};

use gloo::{
    events::{EventListener, EventListenerOptions, EventListenerPhase},
    utils::window,
};
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, KeyboardEvent, MouseEvent};

use super::page;

/// A second press this soon is half of a double.
const DOUBLE_MS: f64 = 400.0;
/// Not every browser counts taps, so a second one this near is a double too.
const DOUBLE_TAP_PX: i32 = 20;

thread_local! {
    /// Counts the steps that the page has been through.
    static STEP: Cell<u32> = const { Cell::new(0) };
}

/// To be called when a form, a curtain, a turn or a pop-up replaces the one before.
pub fn begin_step() {
    STEP.set(STEP.get().wrapping_add(1));
}

/// The last press of Enter or Space to have been let through.
#[derive(Clone, Copy)]
struct Press {
    step: u32,
    time: f64,
}

struct Click {
    control: Option<Element>,
    step: u32,
    time: f64,
    x: i32,
    y: i32,
}

impl Click {
    fn of(event: &MouseEvent) -> Self {
        Self {
            control: page::closest(event, "button, label, summary, [role=gridcell]"),
            step: STEP.get(),
            time: event.time_stamp(),
            x: event.client_x(),
            y: event.client_y(),
        }
    }

    fn carries_into(&self, event: &MouseEvent) -> bool {
        let next = Self::of(event);
        let near = (next.x - self.x).abs().max((next.y - self.y).abs()) <= DOUBLE_TAP_PX;
        let soon = next.time - self.time < DOUBLE_MS;
        // A click made by a key has a count of zero, and no place.
        let double = event.detail() > 1 || (event.detail() == 1 && soon);
        // On a phone the next cell is that near, and a quick player means it.
        let is_next_shot = next.step == self.step && next.is_on_cell() && self.is_on_cell();
        double && near && next.control != self.control && !is_next_shot
    }

    fn is_on_cell(&self) -> bool {
        self.control
            .as_ref()
            .is_some_and(|it| it.has_attribute("data-cell"))
    }
}

/// Listens for as long as the page lives.
pub fn guard() {
    guard_clicks();
    guard_keys();
}

fn guard_clicks() {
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
}

fn guard_keys() {
    let last_press = Rc::new(Cell::new(None::<Press>));
    let pressed = last_press.clone();
    intercept("keydown", move |event| {
        let Some(key) = event.dyn_ref::<KeyboardEvent>() else {
            return false;
        };
        if !activates(key) {
            // Any other key in between shows that the player has moved on.
            pressed.take();
            return key.repeat() && key.key() == "Escape";
        }
        let (step, time) = (STEP.get(), event.time_stamp());
        let carried = |last: Press| last.step != step && time - last.time < DOUBLE_MS;
        let is_unwanted = key.repeat() || pressed.get().is_some_and(carried);
        if !is_unwanted {
            pressed.set(Some(Press { step, time }));
        }
        is_unwanted
    });
    // Space clicks a button as it comes up, in some browsers even one that it did not go down on.
    intercept("keyup", move |event| {
        event.dyn_ref().is_some_and(activates)
            && last_press.get().is_some_and(|last| last.step != STEP.get())
    });
}

fn activates(event: &KeyboardEvent) -> bool {
    match event.key().as_str() {
        "Enter" => true,
        " " => page::closest(event, "[type=text], textarea").is_none(),
        _ => false,
    }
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
