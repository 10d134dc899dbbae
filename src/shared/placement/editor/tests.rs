//! Moving ships by hand.

use crate::{
    rules::{Cell, Draft, Reading, Shape, Ship, Touching},
    shared::{
        grid::HullLook,
        placement::{
            Editor,
            Gesture::{self, *},
            Outcome, words,
        },
    },
};

const ALICE: &str = "A:A1-A5;B:B6-E6;S:H3-J3";

fn cell(text: &str) -> Cell {
    text.parse().unwrap()
}

fn cells(text: &str) -> Vec<Cell> {
    text.split_whitespace().map(cell).collect()
}

struct Bench {
    editor: Editor,
    draft: Draft,
    /// The line under the grid, if it is a refusal.
    refusal: Option<String>,
}

fn after(placement: &str, gestures: &[Gesture]) -> Bench {
    under(Touching::Allowed, placement, gestures)
}

fn under(touching: Touching, placement: &str, gestures: &[Gesture]) -> Bench {
    let mut reading = Reading::of(placement, Shape::THREE, touching);
    let (mut editor, mut last) = (Editor::default(), None);
    for &gesture in gestures {
        last = editor.perform(gesture, &reading.draft);
        if let Some((_, draft)) = last.as_ref().and_then(Outcome::change) {
            reading.draft = draft;
        }
    }
    let (remark, is_refusal) = words::remark(last.as_ref(), &reading);
    Bench {
        editor,
        draft: reading.draft,
        refusal: is_refusal.then_some(remark),
    }
}

fn layout(placement: &str, gestures: &[Gesture]) -> String {
    after(placement, gestures).draft.to_string()
}

fn aim(text: &str) -> Gesture {
    Aim(Some(cell(text)))
}

fn taps(text: &str) -> Vec<Gesture> {
    cells(text).into_iter().map(Tap).collect()
}

#[test]
fn a_drag_a_tap_and_a_key_all_place_a_ship() {
    for ending in [
        &[aim("C4"), Release][..],
        &[Tap(cell("C4"))],
        &[Press(cell("C4"))],
    ] {
        assert_eq!(
            layout("", &[&[Take(Ship::Submarine)], ending].concat()),
            "S:C4-E4"
        );
    }
}

#[test]
fn a_ship_is_carried_by_the_cell_it_was_lifted_by() {
    assert_eq!(
        layout("A:A1-A5", &[Lift(cell("A3")), aim("E6"), Release]),
        "A:E4-E8"
    );
    assert_eq!(
        layout("A:A1-A5", &[Press(cell("A3")), Press(cell("A4"))]),
        "A:A2-A6"
    );
}

#[test]
fn near_an_edge_a_ship_slides_to_fit() {
    assert_eq!(
        layout("", &[Take(Ship::Carrier), Tap(cell("J10"))]),
        "A:F10-J10"
    );
    assert_eq!(layout("A:F10-J10", &taps("F10 F10")), "A:F6-F10");
    assert_eq!(layout("A:A1-E1", &taps("E1 E1")), "A:E1-E5");
    assert_eq!(layout("A:J1-J5", &[Rotate]), "A:F1-J1");
}

#[test]
fn rotate_turns_the_ship_in_hand_else_aimed_at_else_last_moved() {
    assert_eq!(
        layout("", &[Take(Ship::Submarine), Rotate, Tap(cell("C4"))]),
        "S:C4-C6"
    );
    assert_eq!(
        layout("A:A1-A5;S:H3-J3", &[aim("I3"), Rotate]),
        "A:A1-A5;S:I2-I4"
    );
    assert_eq!(
        layout("A:A1-A5", &[Tap(cell("C3")), Rotate]),
        "A:A1-A5;B:C3-C6"
    );
    assert_eq!(layout("", &[Rotate, Tap(cell("C3"))]), "A:C3-C7");
}

#[test]
fn open_water_takes_the_next_ship_unless_one_was_tapped() {
    assert_eq!(
        layout("", &[Tap(cell("A1")), Tap(cell("A3"))]),
        "A:A1-E1;B:A3-D3"
    );
    assert_eq!(layout("A:A1-E1", &taps("A1 C3")), "A:C3-G3");
}

#[test]
fn one_tap_selects_a_ship_and_the_next_turns_it() {
    let bench = after(ALICE, &taps("H3"));
    assert_eq!(bench.draft.to_string(), ALICE);
    assert_eq!(
        bench.editor.selected().map(|it| it.ship()),
        Some(Ship::Submarine)
    );
    assert_eq!(layout(ALICE, &taps("H3 H3")), "A:A1-A5;B:B6-E6;S:H3-H5");
    assert_eq!(layout(ALICE, &taps("H3 H3 H3")), ALICE);
    assert_eq!(layout(ALICE, &taps("A1 H3 B6")), ALICE);
}

#[test]
fn a_tap_on_a_ship_and_then_on_water_moves_it_without_turning_it() {
    assert_eq!(layout(ALICE, &taps("A3 G5")), "A:G5-G9;B:B6-E6;S:H3-J3");
    assert_eq!(layout(ALICE, &taps("I3 C9")), "A:A1-A5;B:B6-E6;S:C9-E9");
    // A ship that was just put down is selected anew, so that it can be moved again.
    assert_eq!(
        layout(ALICE, &taps("I3 C9 C9 C1")),
        "A:A1-A5;B:B6-E6;S:C1-E1"
    );
}

#[test]
fn an_illegal_move_goes_back_and_says_why() {
    for (gestures, why) in [
        (
            &[Lift(cell("H3")), aim("A2"), Release][..],
            "The Submarine overlaps the Aircraft Carrier at A2.",
        ),
        (
            &[Lift(cell("H3")), Aim(None), Release],
            "The Submarine must go on the grid.",
        ),
    ] {
        let bench = after(ALICE, gestures);
        assert_eq!(
            (bench.draft.to_string().as_str(), bench.editor.held()),
            (ALICE, None)
        );
        let said = bench.refusal.unwrap();
        assert!(said.starts_with(why), "{said}");
    }
    assert!(after("A:A1-A5;B:B1-E1", &taps("A1 A1")).refusal.is_some());
}

#[test]
fn a_move_that_would_touch_names_both_ships() {
    let moved = |touching| under(touching, "A:A1-A5;S:H3-J3", &taps("H3 B6"));
    assert_eq!(moved(Touching::Allowed).refusal, None);
    let bench = moved(Touching::Forbidden);
    let said = bench.refusal.unwrap();
    assert!(
        said.contains("Submarine") && said.contains("Aircraft Carrier"),
        "{said}"
    );
    assert_eq!(bench.draft.to_string(), "A:A1-A5;S:H3-J3");
}

#[test]
fn the_preview_shows_whether_a_drop_is_legal() {
    for (over, look) in [("C2", HullLook::Legal), ("A2", HullLook::Illegal)] {
        let bench = after("A:A1-A5", &[Take(Ship::Submarine), aim(over)]);
        let preview = *words::grid(&bench.editor, &bench.draft)
            .hulls()
            .last()
            .unwrap();
        assert_eq!(
            (preview.placement.start(), preview.look),
            (cell(over), look)
        );
    }
}

#[test]
fn a_ship_can_be_let_go_or_sent_back_to_the_dock() {
    assert_eq!(
        layout(ALICE, &[Press(cell("A1")), aim("F8"), Cancel, Release]),
        ALICE
    );
    let toggle = Toggle(Ship::Submarine);
    assert!(after("", &[toggle]).editor.held().is_some());
    assert_eq!(after("", &[toggle, toggle]).editor.held(), None);
    assert_eq!(layout(ALICE, &[Remove(cell("C6"))]), "A:A1-A5;S:H3-J3");
}
