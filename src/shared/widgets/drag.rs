//! Follows the pointer after a press, wherever it goes.

use std::rc::Rc;

use gloo::{events::EventListener, utils::window};
use wasm_bindgen::JsCast;
use yew::prelude::*;

#[derive(Clone, Copy)]
pub enum Drag {
    Moved,
    Lifted,
    Cancelled,
}

/// Listens on the window, since a drag may leave the element that it starts on. The first render's
/// `follow` is kept.
#[hook]
pub fn use_drag(follow: impl Fn(Drag, &PointerEvent) + 'static) {
    let follow = Rc::new(follow);
    let listen = |kind: &'static str, drag| {
        let follow = follow.clone();
        EventListener::new(&window(), kind, move |event| {
            let event: &PointerEvent = event.unchecked_ref();
            if event.is_primary() {
                follow(drag, event);
            }
        })
    };
    // Not an effect, which on a slow device may come after a press.
    use_memo((), |()| {
        [
            listen("pointermove", Drag::Moved),
            listen("pointerup", Drag::Lifted),
            listen("pointercancel", Drag::Cancelled),
        ]
    });
}
