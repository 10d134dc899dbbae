//! Telling a drag from a tap.

use crate::{
    rules::{Cell, Ship},
    shared::placement::{
        Gesture::{self, *},
        Pointer,
    },
};

fn cell(text: &str) -> Cell {
    text.parse().unwrap()
}

const PICK_UP: Gesture = Take(Ship::Submarine);

fn pressed(pick_up: Option<Gesture>) -> Pointer {
    let mut pointer = Pointer::default();
    pointer.press(pick_up, (100, 100));
    pointer
}

fn dragging() -> Pointer {
    let mut pointer = pressed(Some(PICK_UP));
    pointer.move_to((150, 100), None, false);
    pointer
}

#[test]
fn a_press_that_barely_moves_is_a_tap() {
    let (mut pointer, tap) = (pressed(Some(PICK_UP)), Tap(cell("A1")));
    assert_eq!(pointer.move_to((106, 94), Some(cell("A1")), false), []);
    assert_eq!(pointer.lift(Release), None);
    assert_eq!(pointer.click(tap), Some(tap));
}

#[test]
fn a_drag_picks_up_once_and_its_click_is_no_tap() {
    let (over, tap) = (Some(cell("B2")), Tap(cell("B2")));
    for start in [(93, 100), (100, 107)] {
        let mut pointer = pressed(Some(PICK_UP));
        assert_eq!(pointer.move_to(start, over, false), [PICK_UP, Aim(over)]);
        assert_eq!(pointer.move_to((100, 100), None, false), [Aim(None)]);
        assert_eq!(pointer.lift(Release), Some(Release));
        assert_eq!([pointer.click(tap), pointer.click(tap)], [None, Some(tap)]);
    }
}

#[test]
fn only_a_mouse_aims_without_dragging() {
    let (mut pointer, over) = (pressed(None), Some(cell("B2")));
    assert_eq!(pointer.move_to((300, 300), over, false), []);
    assert_eq!(pointer.move_to((300, 300), over, true), [Aim(over)]);
    assert_eq!(pointer.lift(Release), None);
}

#[test]
fn a_drag_with_no_click_after_it_does_not_swallow_the_next() {
    let tap = Tap(cell("A1"));
    let by_finger: fn(&mut Pointer) = |pointer| pointer.press(None, (0, 0));
    for next_input in [by_finger, Pointer::key_pressed] {
        let mut pointer = dragging();
        assert_eq!(pointer.lift(Cancel), Some(Cancel));
        next_input(&mut pointer);
        assert_eq!(pointer.click(tap), Some(tap));
    }
}

#[test]
fn a_key_does_not_end_a_drag() {
    let mut pointer = dragging();
    pointer.key_pressed();
    assert_eq!(pointer.lift(Release), Some(Release));
}
