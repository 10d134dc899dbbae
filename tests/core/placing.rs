//! Typing and placing a fleet on the form.

use battleship::{
    features::local::LocalAction,
    rules::{Draft, Fleet, FleetError, NotationError, Shape, Ship, Touching},
    shared::{
        game::Mode,
        placement::{Author, Choice, FormAction, Gesture, Refusal},
        play::PlayAction,
    },
    shell::Action,
};

use crate::support::{ALICE, APART, BOB, FIVE, Tab, cell, fleet, rng, stamp, type_placement};

fn text(tab: &Tab) -> String {
    tab.setup().placement.text.clone()
}

fn perform(tab: &mut Tab, gestures: &[Gesture]) {
    for &gesture in gestures {
        tab.act(Action::Form(FormAction::Edit(gesture)));
    }
}

fn drag(tab: &mut Tab, ship: Ship, to: &str) {
    perform(
        tab,
        &[
            Gesture::Take(ship),
            Gesture::Aim(Some(cell(to))),
            Gesture::Release,
        ],
    );
}

fn refusal(tab: &mut Tab) -> Option<Refusal> {
    tab.act(Action::Local(LocalAction::Ready(stamp(1), None)));
    tab.state.interaction.editing.refusal.clone()
}

#[test]
fn a_refusal_keeps_what_was_typed() {
    let mut tab = Tab::new();
    tab.fill("Alice", "A:A1-A4");
    assert!(matches!(refusal(&mut tab), Some(Refusal::Placement(..))));
    assert_eq!(
        (tab.form().typed_name(), &*text(&tab)),
        ("Alice", "A:A1-A4")
    );
    tab.start_duel(1, ["Alice", "alice"]);
    assert!(matches!(
        tab.state.interaction.editing.refusal,
        Some(Refusal::Name(_))
    ));
    assert_eq!(text(&tab), BOB);
}

#[test]
fn shuffle_after_a_partial_placement_leaves_no_ghost() {
    let mut tab = Tab::new();
    tab.choose(Choice::Fleet(Shape::FIVE));
    tab.fill("", "A:A1-A5; D:J9-J10; B:");
    let shuffled = Fleet::random(Shape::FIVE, Touching::Allowed, &mut rng(3));
    tab.act(Action::Form(FormAction::Arrange(*shuffled.as_draft())));
    assert_eq!(Fleet::parse(&text(&tab), Shape::FIVE), Ok(shuffled));
    tab.act(Action::Form(FormAction::Arrange(Draft::new(
        Shape::FIVE,
        Touching::Allowed,
    ))));
    assert_eq!(text(&tab), "");
}

#[test]
fn moving_a_ship_keeps_typing_mistakes_until_their_ship_is_placed() {
    let mut tab = Tab::new();
    tab.fill("", "A:A1-A5, B:B6-F6, Submarine: H3");
    tab.act(Action::Form(FormAction::Edit(Gesture::Rotate)));
    assert_eq!(text(&tab), "A:A1-E1; B:B6-F6; Submarine: H3");
    drag(&mut tab, Ship::Submarine, "H3");
    assert_eq!(text(&tab), "A:A1-E1; S:H3-J3; B:B6-F6");
}

#[test]
fn an_entry_with_the_wrong_letter_outlasts_clicking_and_moving_ships() {
    let (mut tab, typed) = (Tab::new(), "A:A1-A5;A:B6-E6;S:H3-J3");
    tab.fill("", typed);
    tab.act(Action::Form(FormAction::Edit(Gesture::Tap(cell("H3")))));
    assert_eq!(text(&tab), typed);
    drag(&mut tab, Ship::Submarine, "H9");
    drag(&mut tab, Ship::Carrier, "J1");
    assert_eq!(text(&tab), "A:J1-J5; S:H9-J9; A:B6-E6");
}

#[test]
fn dragging_works_after_a_paste_that_is_too_long_or_nearly() {
    for length in [995, 1001, 50_000] {
        let mut tab = Tab::new();
        tab.fill("", &"x".repeat(length));
        drag(&mut tab, Ship::Carrier, "A1");
        assert_eq!(tab.form().reading().draft.to_string(), "A:A1-E1");
    }
}

#[test]
fn a_smaller_fleet_drops_its_spare_ships_but_never_a_typing_mistake() {
    for (typed, kept) in [
        (FIVE, "A:A1-A5; B:B6-E6; S:H3-J3"),
        ("D:A1-A2; oops", "D:A1-A2; oops"),
    ] {
        let mut tab = Tab::new();
        tab.choose(Choice::Fleet(Shape::FIVE));
        tab.fill("", typed);
        tab.choose(Choice::Fleet(Shape::THREE));
        assert_eq!(text(&tab), kept);
    }
}

#[test]
fn the_spare_ships_come_back_with_the_larger_fleet_even_after_a_reload() {
    let mut tab = Tab::new();
    tab.choose(Choice::Fleet(Shape::FIVE));
    tab.fill("", FIVE);
    tab.choose(Choice::Fleet(Shape::THREE));
    tab.choose(Choice::Touching(Touching::Allowed));
    let mut tab = tab.reloaded();
    tab.act(Action::Play(PlayAction::Uncover));
    tab.choose(Choice::Fleet(Shape::FIVE));
    assert_eq!(Fleet::parse(&text(&tab), Shape::FIVE), Ok(fleet(FIVE)));
}

#[test]
fn ready_with_a_ship_in_hand_is_refused_until_it_is_put_down() {
    let mut tab = Tab::new();
    tab.fill("Alice", ALICE);
    tab.act(Action::Form(FormAction::Edit(Gesture::Press(cell("H3")))));
    assert_eq!(refusal(&mut tab), Some(Refusal::InHand(Ship::Submarine)));
    tab.act(Action::Form(FormAction::Edit(Gesture::Press(cell("H9")))));
    assert_eq!(refusal(&mut tab), None);
    let confirmed = tab.setup().first.as_ref().unwrap().fleet;
    assert_eq!(confirmed, fleet("A:A1-A5;B:B6-E6;S:H9-J9"));
}

#[test]
fn forbidding_touching_after_placing_keeps_the_text_and_names_both_ships() {
    let mut tab = Tab::new();
    tab.fill("Alice", ALICE);
    tab.choose(Choice::Touching(Touching::Forbidden));
    let touch = NotationError::from(FleetError::Touch(
        Ship::Battleship,
        Ship::Carrier,
        cell("A5"),
    ));
    let placed = tab.form().reading().draft;
    assert_eq!(
        (refusal(&mut tab), &*text(&tab)),
        (Some(Refusal::Placement(touch, placed)), ALICE)
    );
    drag(&mut tab, Ship::Battleship, "C8");
    assert_eq!(refusal(&mut tab), None);
    assert_eq!(tab.form().rules.touching, Touching::Forbidden);
}

fn dealt(placement: &str) -> Tab {
    let mut tab = Tab::new();
    assert!(
        !tab.send(Action::Form(FormAction::Deal(fleet(ALICE)))),
        "two players get no deal"
    );
    tab.choose(Choice::Mode(Mode::Computer));
    assert!(
        !tab.send(Action::Form(FormAction::Deal(fleet(ALICE)))),
        "it has the wrong ships"
    );
    tab.act(Action::Form(FormAction::Deal(fleet(placement))));
    tab
}

#[test]
fn a_fleet_is_dealt_once_and_not_again_after_clearing() {
    let mut tab = dealt(FIVE).reloaded();
    assert_eq!(tab.form().reading().draft, *fleet(FIVE).as_draft());
    assert_eq!(tab.setup().placement.author, Author::Page);
    assert!(!tab.send(Action::Form(FormAction::Deal(fleet(APART)))));
    tab.act(type_placement(""));
    assert!(!tab.reloaded().form().wants_a_deal());
}

#[test]
fn a_dealt_fleet_gives_way_when_it_no_longer_fits_but_the_players_own_never_does() {
    let apart = Choice::Touching(Touching::Forbidden);
    for (placement, choice, stays) in [
        (FIVE, apart, false),
        (APART, apart, true),
        (FIVE, Choice::Fleet(Shape::THREE), false),
        (FIVE, Choice::Mode(Mode::TwoPlayers), false),
        (FIVE, Choice::Mode(Mode::Friend), true),
    ] {
        let mut tab = dealt(placement);
        tab.choose(choice);
        assert_eq!(
            tab.setup().placement.author == Author::Page,
            stays,
            "{choice:?}"
        );
        assert_eq!(text(&tab).is_empty(), !stays);

        let mut tab = dealt(placement);
        drag(&mut tab, Ship::Submarine, "H5");
        tab.choose(choice);
        assert!(text(&tab).contains("S:H5-J5"), "{choice:?}");
    }
}
