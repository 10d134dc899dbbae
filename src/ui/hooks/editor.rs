//! Turns pointer events into the ship editor's gestures.

use std::{cell::RefCell, rc::Rc};

use gloo::{events::EventListener, utils::window};
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;
use yew::prelude::*;

use crate::{
    rules::{Cell, Draft, Ship},
    state::Action,
    ui::browser::page,
    view::{Editor, Gesture, Outcome},
};

/// A press that moves less than this is a tap.
const DRAG_THRESHOLD_PX: i32 = 6;

#[derive(Clone, Copy, PartialEq)]
enum Pointer {
    Up,
    /// Down on a ship. The gesture picks it up, if the press turns into a drag.
    Pressed {
        pick_up: Gesture,
        x: i32,
        y: i32,
    },
    Dragging,
    /// A drag has ended, and the click that follows it is not a tap.
    Released,
}

struct Workbench {
    editor: Editor,
    draft: Draft,
    pointer: Pointer,
    /// What the last gesture to say anything did.
    said: Outcome,
}

#[derive(Clone)]
pub struct EditorHandle {
    bench: Rc<RefCell<Workbench>>,
    /// The ship that follows the pointer.
    pub ghost: NodeRef,
    dispatch: Callback<Action>,
    redraw: UseForceUpdateHandle,
}

#[hook]
pub fn use_editor(draft: Draft, dispatch: Callback<Action>) -> EditorHandle {
    let bench = use_mut_ref(|| Workbench {
        editor: Editor::default(),
        draft,
        pointer: Pointer::Up,
        said: Outcome::Nothing,
    });
    bench.borrow_mut().follow(draft);
    let handle = EditorHandle {
        bench,
        ghost: use_node_ref(),
        dispatch,
        redraw: use_force_update(),
    };
    let listening = handle.clone();
    // On the window, because a drag leaves the element that it starts on.
    use_effect_with((), move |()| {
        let listen = |kind: &'static str, handle: fn(&EditorHandle, &PointerEvent)| {
            let editor = listening.clone();
            EventListener::new(&window(), kind, move |event| {
                let event: &PointerEvent = event.unchecked_ref();
                if event.is_primary() {
                    handle(&editor, event);
                }
            })
        };
        let listeners = [
            listen("pointerdown", EditorHandle::pointer_down),
            listen("pointermove", EditorHandle::pointer_moved),
            listen("pointerup", |editor, _| editor.end_drag(Gesture::Release)),
            listen("pointercancel", |editor, _| {
                editor.end_drag(Gesture::Cancel)
            }),
        ];
        move || drop(listeners)
    });
    handle
}

impl Workbench {
    /// Typing or shuffling empties the hand, since the ship in it may be gone.
    fn follow(&mut self, draft: Draft) {
        if self.draft != draft {
            (self.draft, self.editor, self.said) = (draft, Editor::default(), Outcome::Nothing);
        }
    }
}

impl EditorHandle {
    pub fn editor(&self) -> Editor {
        self.bench.borrow().editor
    }

    pub fn said(&self) -> Outcome {
        self.bench.borrow().said.clone()
    }

    pub fn is_dragging(&self) -> bool {
        self.pointer() == Pointer::Dragging
    }

    pub fn perform(&self, gesture: Gesture) {
        let mut bench = self.bench.borrow_mut();
        let (before, draft) = (bench.editor, bench.draft);
        let outcome = bench.editor.perform(gesture, &draft);
        if let Outcome::Changed(changed, _) = outcome {
            bench.draft = changed;
            self.dispatch.emit(Action::MoveShip(changed));
        }
        let preview_moved = before != bench.editor && before.held().is_some();
        if outcome != Outcome::Nothing {
            bench.said = outcome;
        } else if !preview_moved {
            return;
        }
        self.redraw.force_update();
    }

    /// Performs the gesture for a click, unless the click is only the end of a drag.
    pub fn click(&self, gesture: Gesture) {
        if self.set_pointer(Pointer::Up) != Pointer::Released {
            self.perform(gesture);
        }
    }

    /// Forgets a drag that no click has followed.
    pub fn key_pressed(&self) {
        if self.pointer() == Pointer::Released {
            self.set_pointer(Pointer::Up);
        }
    }

    fn pointer(&self) -> Pointer {
        self.bench.borrow().pointer
    }

    fn set_pointer(&self, pointer: Pointer) -> Pointer {
        std::mem::replace(&mut self.bench.borrow_mut().pointer, pointer)
    }

    fn pointer_down(&self, event: &PointerEvent) {
        let from_dock = page::closest(event, "[data-ship]")
            .and_then(|button| Ship::from_word(&button.get_attribute("data-ship")?))
            .map(Gesture::Take);
        let draft = self.bench.borrow().draft;
        let from_grid = cell_under(event).filter(|&cell| draft.at(cell).is_some());
        let (x, y) = (event.client_x(), event.client_y());
        self.set_pointer(match from_dock.or(from_grid.map(Gesture::Lift)) {
            Some(pick_up) if event.button() == 0 => Pointer::Pressed { pick_up, x, y },
            _ => Pointer::Up,
        });
    }

    fn pointer_moved(&self, event: &PointerEvent) {
        if let Pointer::Pressed { pick_up, x, y } = self.pointer()
            && (event.client_x() - x)
                .abs()
                .max((event.client_y() - y).abs())
                > DRAG_THRESHOLD_PX
        {
            self.set_pointer(Pointer::Dragging);
            self.perform(pick_up);
        }
        // Moved directly, so that a drag renders only when it reaches another cell.
        if let Some(ghost) = self
            .ghost
            .cast::<HtmlElement>()
            .filter(|_| self.is_dragging())
        {
            let place = format!("{}px {}px", event.client_x(), event.client_y());
            let _ = ghost.style().set_property("translate", &place);
        }
        if self.is_dragging() || event.pointer_type() != "touch" {
            self.perform(Gesture::Aim(cell_under(event)));
        }
    }

    fn end_drag(&self, gesture: Gesture) {
        if self.set_pointer(Pointer::Up) == Pointer::Dragging {
            self.set_pointer(Pointer::Released);
            self.perform(gesture);
            self.perform(Gesture::Aim(None));
            self.redraw.force_update();
        }
    }
}

/// Found by position, since a finger's events stay with the element that it first touched.
fn cell_under(event: &PointerEvent) -> Option<Cell> {
    let (x, y) = (event.client_x() as f32, event.client_y() as f32);
    let element = gloo::utils::document().element_from_point(x, y)?;
    element.get_attribute("data-cell")?.parse().ok()
}
