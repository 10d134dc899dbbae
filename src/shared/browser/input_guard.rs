//! Shows each click and key to [`Taps`] before the app sees it, and drops the strays.

use std::cell::RefCell;

use gloo::{
    events::{EventListener, EventListenerOptions, EventListenerPhase},
    utils::window,
};
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, KeyboardEvent, MouseEvent};

use super::page;
use crate::shared::taps::{Area, Contact, Point, Tap, Taps};

#[derive(Default)]
struct Guard {
    clicks: Taps<Element>,
    keys: Taps<Element>,
    /// A finger or a button that has gone down, and has yet to make its click.
    contact: Option<Contact>,
}

thread_local! {
    static GUARD: RefCell<Guard> = RefCell::default();
}

/// To be called when a form, a curtain, a turn or a pop-up replaces the one before.
pub fn begin_step() {
    // A new event has the time by the clock that the taps go by.
    let now = Event::new("step").map_or(0.0, |now| now.time_stamp());
    GUARD.with_borrow_mut(|guard| {
        guard.clicks.change_screen(now);
        guard.keys.change_screen(now);
    });
}

/// Listens for as long as the page lives.
pub fn guard() {
    intercept(&["pointerdown", "pointercancel"], |guard, event| {
        let is_down = event.type_() == "pointerdown";
        guard.contact = is_down.then(|| guard.clicks.contact(event.time_stamp()));
        false
    });
    // The press is dropped as well as the click, since it would move the focus.
    intercept(&["mousedown", "click"], |guard, event| {
        event.dyn_ref().is_some_and(|it| guard.is_stray_click(it))
    });
    intercept(&["input"], |guard, event| {
        if page::is_in_text_field(event) {
            guard.clicks.end_run();
        }
        false
    });
    intercept(&["keydown"], |guard, event| {
        event.dyn_ref().is_some_and(|it| guard.is_stray_key(it))
    });
    // Space clicks a button as it comes up, in some browsers even one that it did not go down on.
    intercept(&["keyup"], |guard, event| {
        event.dyn_ref().is_some_and(activates) && guard.keys.is_run_outdated()
    });
}

impl Guard {
    fn is_stray_click(&mut self, event: &MouseEvent) -> bool {
        // A click made by a key has a count of zero, and no place.
        if event.detail() == 0 {
            self.clicks.end_run();
            return false;
        }
        let now = self.clicks.contact(event.time_stamp());
        if event.type_() == "click" {
            let contact = self.contact.take().unwrap_or(now);
            self.clicks.note(tap_of(event, contact))
        } else {
            (self.clicks).is_stray(&tap_of(event, self.contact.unwrap_or(now)))
        }
    }

    fn is_stray_key(&mut self, event: &KeyboardEvent) -> bool {
        self.clicks.end_run();
        if !activates(event) {
            self.keys.end_run();
            return event.repeat() && event.key() == "Escape";
        }
        // A held key is one long tap.
        let contact = self.keys.contact(event.time_stamp());
        event.repeat() || self.keys.note(Tap::of_key(contact))
    }
}

fn tap_of(event: &MouseEvent, contact: Contact) -> Tap<Element> {
    let (x, y) = (event.client_x().into(), event.client_y().into());
    let point = Point { x, y };
    let control = page::closest(event, "button, label, summary, [role=gridcell]");
    let target = page::closest(event, "[role=grid]").or(control.clone());
    Tap {
        contact,
        point,
        control,
        target: target.map_or(Area::at(point), |target| outline(&target)),
    }
}

fn outline(element: &Element) -> Area {
    let (sides, point) = (element.get_bounding_client_rect(), |x, y| Point { x, y });
    Area {
        top_left: point(sides.left(), sides.top()),
        bottom_right: point(sides.right(), sides.bottom()),
    }
}

fn activates(event: &KeyboardEvent) -> bool {
    match event.key().as_str() {
        "Enter" => true,
        " " => !page::is_in_text_field(event),
        _ => false,
    }
}

fn intercept(kinds: &[&'static str], is_stray: fn(&mut Guard, &Event) -> bool) {
    let options = EventListenerOptions {
        phase: EventListenerPhase::Capture,
        passive: false,
    };
    for &kind in kinds {
        EventListener::new_with_options(&window(), kind, options, move |event| {
            if GUARD.with_borrow_mut(|guard| is_stray(guard, event)) {
                event.prevent_default();
                event.stop_propagation();
            }
        })
        .forget();
    }
}
