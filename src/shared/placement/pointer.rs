//! Tells a drag from a tap, and turns either into the ship editor's gestures.

use super::Gesture;
use crate::rules::Cell;

/// A press that moves no further than this is a tap.
const DRAG_THRESHOLD_PX: i32 = 6;

/// In pixels.
pub type Pixel = (i32, i32);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Pointer {
    #[default]
    Up,
    /// Down on a ship. The gesture picks it up, if the press turns into a drag.
    Pressed {
        pick_up: Gesture,
        at: Pixel,
    },
    Dragging,
    /// A drag has ended, and the click that follows it is not a tap.
    Released,
}

impl Pointer {
    /// `pick_up` is the gesture that would lift the ship under the pointer, if there is one.
    pub fn press(&mut self, pick_up: Option<Gesture>, at: Pixel) {
        *self = pick_up.map_or(Self::Up, |pick_up| Self::Pressed { pick_up, at });
    }

    /// A finger cannot hover, so it aims only while it drags.
    pub fn move_to(&mut self, to: Pixel, over: Option<Cell>, hovers: bool) -> Vec<Gesture> {
        let mut gestures = Vec::new();
        if let Self::Pressed { pick_up, at } = *self
            && (to.0 - at.0).abs().max((to.1 - at.1).abs()) > DRAG_THRESHOLD_PX
        {
            *self = Self::Dragging;
            gestures.push(pick_up);
        }
        gestures.extend((hovers || *self == Self::Dragging).then_some(Gesture::Aim(over)));
        gestures
    }

    /// `ending` is what happens to a ship that was being dragged.
    pub fn lift(&mut self, ending: Gesture) -> Option<Gesture> {
        let was_dragging = *self == Self::Dragging;
        *self = if was_dragging {
            Self::Released
        } else {
            Self::Up
        };
        was_dragging.then_some(ending)
    }

    /// The gesture for a click, unless the click is only the end of a drag.
    pub fn click(&mut self, tap: Gesture) -> Option<Gesture> {
        (std::mem::take(self) != Self::Released).then_some(tap)
    }

    /// Forgets a drag that no click has followed, since a key's click is not its end.
    pub fn key_pressed(&mut self) {
        if *self == Self::Released {
            *self = Self::Up;
        }
    }
}

#[cfg(test)]
mod tests;
