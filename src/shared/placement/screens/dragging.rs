//! Feeds pointer events to [`Pointer`], and its gestures to the reducer.

use std::{cell::RefCell, rc::Rc};

use web_sys::HtmlElement;
use yew::prelude::*;

use crate::{
    rules::Cell,
    shared::{
        placement::{FormAction, Gesture, Pointer},
        widgets::{Drag, use_drag},
    },
};

#[derive(Clone)]
pub struct Dragging {
    pointer: Rc<RefCell<Pointer>>,
    dispatch: Callback<FormAction>,
    /// The ship that follows the pointer.
    pub ghost: NodeRef,
}

#[hook]
pub fn use_dragging(dispatch: Callback<FormAction>) -> Dragging {
    let dragging = Dragging {
        pointer: use_mut_ref(Pointer::default),
        ghost: use_node_ref(),
        dispatch,
    };
    let hand = dragging.clone();
    use_drag(move |drag, event| match drag {
        Drag::Moved => hand.moved(event),
        Drag::Lifted => hand.feed(|pointer| pointer.lift(Gesture::Release)),
        Drag::Cancelled => hand.feed(|pointer| pointer.lift(Gesture::Cancel)),
    });
    dragging
}

impl Dragging {
    pub fn is_under_way(&self) -> bool {
        *self.pointer.borrow() == Pointer::Dragging
    }

    /// `pick_up` lifts the ship that was pressed, if one was.
    pub fn press(&self, event: &PointerEvent, pick_up: Option<Gesture>) {
        if event.is_primary() {
            let at = (event.client_x(), event.client_y());
            self.pointer
                .borrow_mut()
                .press(pick_up.filter(|_| event.button() == 0), at);
        }
    }

    pub fn click(&self, tap: Gesture) {
        self.feed(|pointer| pointer.click(tap));
    }

    pub fn key_pressed(&self) {
        self.pointer.borrow_mut().key_pressed();
    }

    pub fn perform(&self, gesture: Gesture) {
        self.dispatch.emit(FormAction::Edit(gesture));
    }

    fn feed<I: IntoIterator<Item = Gesture>>(&self, event: impl FnOnce(&mut Pointer) -> I) {
        let gestures = event(&mut self.pointer.borrow_mut());
        gestures
            .into_iter()
            .for_each(|gesture| self.perform(gesture));
    }

    fn moved(&self, event: &PointerEvent) {
        let (x, y) = (event.client_x(), event.client_y());
        let (over, hovers) = (cell_under(event), event.pointer_type() != "touch");
        self.feed(|pointer| pointer.move_to((x, y), over, hovers));
        // Moved directly, so that a drag renders only when it reaches another cell.
        if let Some(ghost) = self
            .ghost
            .cast::<HtmlElement>()
            .filter(|_| self.is_under_way())
        {
            let _ = ghost
                .style()
                .set_property("translate", &format!("{x}px {y}px"));
        }
    }
}

/// Found by position, since a finger's events stay with the element that it first touched.
fn cell_under(event: &PointerEvent) -> Option<Cell> {
    let (x, y) = (event.client_x() as f32, event.client_y() as f32);
    let element = gloo::utils::document().element_from_point(x, y)?;
    element.get_attribute("data-cell")?.parse().ok()
}
