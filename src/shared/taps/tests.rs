use proptest::{prelude::*, test_runner::RngSeed};

use super::*;

/// From a finger's coming down to the next screen's appearing.
const RESPONSE_MS: f64 = 110.0;
const CELL_PX: f64 = 30.0;

type Aim = (&'static str, Point, Area);

fn area(x: f64, y: f64, width: f64, height: f64) -> Area {
    let (top_left, x, y) = (Point { x, y }, x + width, y + height);
    Area {
        top_left,
        bottom_right: Point { x, y },
    }
}

fn cell(name: &'static str, x: f64, y: f64) -> Aim {
    (name, Point { x, y }, area(30.0, 100.0, 300.0, 300.0))
}

fn button(name: &'static str, x: f64, y: f64) -> Aim {
    (name, Point { x, y }, area(x - 60.0, y - 22.0, 120.0, 44.0))
}

#[derive(Default)]
struct Page(Taps<&'static str>);

impl Page {
    fn takes(&mut self, time: f64, (control, point, target): Aim) -> bool {
        let (contact, control) = (self.0.contact(time), Some(control));
        !self.0.note(Tap {
            contact,
            point,
            control,
            target,
        })
    }

    /// A page whose screen has been changed by a tap at time zero.
    fn after(aim: Aim) -> Self {
        let mut page = Self::default();
        assert!(page.takes(0.0, aim));
        page.0.change_screen(RESPONSE_MS);
        page
    }
}

#[test]
fn on_a_shared_screen_the_next_player_fires_just_where_the_last_did() {
    let mut page = Page::after(cell("Ben's E1", 165.0, 115.0));
    for (time, name) in [(650.0, "E10"), (1300.0, "F10"), (1950.0, "G10")] {
        assert!(page.takes(time, cell(name, 165.0, 105.0)), "{name}");
    }
}

#[test]
fn an_ok_that_appears_under_fire_is_taken_within_a_second() {
    let mut page = Page::after(button("Fire", 180.0, 600.0));
    assert!(!page.takes(470.0, button("OK", 180.0, 600.0)));
    assert!(page.takes(940.0, button("OK", 180.0, 600.0)));
}

#[test]
fn a_double_tap_that_slips_onto_the_next_cell_fires_once() {
    let mut page = Page::default();
    assert!(page.takes(0.0, cell("E5", 177.0, 235.0)));
    assert!(!page.takes(150.0, cell("F5", 184.0, 235.0)));
    assert!(page.takes(650.0, cell("F5", 184.0, 235.0)));
}

#[test]
fn quick_taps_on_one_control_or_along_a_row_are_all_meant() {
    let mut page = Page::default();
    for (n, name) in [0.0, 1.0, 2.0].into_iter().zip(["A1", "B1", "C1"]) {
        assert!(page.takes(200.0 * n, cell(name, 45.0 + CELL_PX * n, 115.0)));
    }
    for time in [600.0, 700.0, 800.0] {
        assert!(page.takes(time, button("Next", 180.0, 600.0)));
    }
}

#[test]
fn a_shot_does_not_press_a_button_that_has_just_replaced_the_grid() {
    let mut page = Page::default();
    assert!(page.takes(0.0, cell("A1", 45.0, 115.0)));
    page.0.change_screen(3000.0);
    assert!(!page.takes(3200.0, button("Play again", 250.0, 380.0)));
    assert!(page.takes(3700.0, button("Play again", 250.0, 380.0)));
}

#[test]
fn a_new_screen_takes_a_tap_elsewhere_at_once() {
    let mut page = Page::after(button("OK", 180.0, 600.0));
    assert!(page.takes(200.0, cell("A1", 45.0, 115.0)));
}

#[test]
fn a_tap_during_which_the_screen_changes_is_stray() {
    let mut taps = Taps::<()>::default();
    let contact = taps.contact(0.0);
    taps.change_screen(2000.0);
    assert!(taps.note(Tap::of_key(contact)));
}

#[test]
fn a_second_key_is_stray_unless_another_came_between() {
    let mut keys = Taps::<()>::default();
    assert!(!keys.note(Tap::of_key(keys.contact(0.0))));
    keys.change_screen(10.0);
    assert!(keys.note(Tap::of_key(keys.contact(150.0))));
    keys.end_run();
    assert!(!keys.note(Tap::of_key(keys.contact(300.0))));
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(20), ..ProptestConfig::default() })]

    #[test]
    fn a_quick_run_never_reaches_the_next_screen(
        run in prop::collection::vec((0.0..400.0, -SLIP_PX..SLIP_PX), 1..30),
    ) {
        let (mut page, mut time) = (Page::after(button("OK", 180.0, 300.0)), 0.0);
        for (gap, slip) in run {
            time += gap;
            prop_assert!(!page.takes(time, cell("E7", 180.0 + slip, 300.0)));
        }
    }

    /// However often the screen changes between them.
    #[test]
    fn of_two_taps_half_a_second_apart_one_is_taken(
        run in prop::collection::vec((500.0..1000.0, prop::option::of(0.0..1.0), any::<bool>()), 2..30),
    ) {
        let (mut page, mut time, mut was_taken) = (Page::default(), 0.0_f64, true);
        for (gap, change, is_on_grid) in run {
            if let Some(share) = change {
                page.0.change_screen(time + share * gap);
            }
            time += gap;
            let aim = if is_on_grid { cell("E7", 180.0, 300.0) } else { button("OK", 180.0, 300.0) };
            let is_taken = page.takes(time, aim);
            prop_assert!(is_taken || was_taken);
            was_taken = is_taken;
        }
    }
}
