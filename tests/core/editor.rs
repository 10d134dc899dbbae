use battleship::{
    rules::{Draft, FleetKind, Reading, Ship, Touching},
    view::{
        Editor,
        Gesture::{self, Aim, Cancel, Lift, Press, Release, Remove, Rotate, Take, Tap},
        HullLook, Outcome,
    },
};

use crate::support::{ALICE, cell};

struct Bench {
    editor: Editor,
    draft: Draft,
    last: Outcome,
}

fn after(placement: &str, gestures: &[Gesture]) -> Bench {
    let draft = Reading::of(placement, FleetKind::Three, Touching::Allowed).draft;
    let mut bench = Bench {
        editor: Editor::default(),
        draft,
        last: Outcome::Nothing,
    };
    for &gesture in gestures {
        bench.last = bench.editor.perform(gesture, &bench.draft);
        if let Outcome::Changed(draft, _) = bench.last {
            bench.draft = draft;
        }
    }
    bench
}

fn layout(placement: &str, gestures: &[Gesture]) -> String {
    after(placement, gestures).draft.to_string()
}

fn aim(text: &str) -> Gesture {
    Aim(Some(cell(text)))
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
    assert_eq!(layout("A:F10-J10", &[Tap(cell("F10"))]), "A:F6-F10");
    assert_eq!(layout("A:A1-E1", &[Tap(cell("E1"))]), "A:E1-E5");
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
    assert_eq!(
        layout("A:A1-E1", &[Tap(cell("A1")), Tap(cell("C3"))]),
        "A:C3-C7"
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
        assert!(
            matches!(&bench.last, Outcome::Refused(said) if said.starts_with(why)),
            "{:?}",
            bench.last
        );
    }
    assert!(matches!(
        after("A:A1-A5;B:B1-E1", &[Tap(cell("A1"))]).last,
        Outcome::Refused(_)
    ));
}

#[test]
fn the_preview_shows_whether_a_drop_is_legal() {
    for (over, look) in [("C2", HullLook::Legal), ("A2", HullLook::Illegal)] {
        let bench = after("A:A1-A5", &[Take(Ship::Submarine), aim(over)]);
        let preview = *bench.editor.view(&bench.draft).hulls().last().unwrap();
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
    assert_eq!(layout(ALICE, &[Remove(cell("C6"))]), "A:A1-A5;S:H3-J3");
}
