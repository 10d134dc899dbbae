use battleship::{
    rules::{Draft, Fleet, FleetKind, Hits, Options, Reading, Side, Touching},
    state::{Action, Choice, GameId, Mode, Phase, Refusal, Standings, Tally},
};

use crate::support::{ALICE, BOB, FIVE, Tab, cell, fleet, rng, stamp};

#[test]
fn each_mode_has_its_own_options() {
    let mut tab = Tab::new();
    let options = |tab: &Tab| tab.state.settings().options();
    assert_eq!(tab.state.settings().mode, Mode::TwoPlayers);
    assert_eq!(
        options(&tab),
        Options::standard(FleetKind::Three, Hits::Unnamed)
    );
    tab.send(Action::Choose(Choice::Mode(Mode::Computer)));
    assert_eq!(
        options(&tab),
        Options::standard(FleetKind::Five, Hits::Named)
    );
    tab.send(Action::Choose(Choice::Hits(Hits::Unnamed)));
    tab.send(Action::Choose(Choice::Fleet(FleetKind::Three)));
    tab.fill("", ALICE);
    tab.send(Action::Challenge(stamp(1), fleet(BOB)));
    assert_eq!(
        tab.game().battle.options(),
        Options::standard(FleetKind::Three, Hits::Unnamed)
    );
    assert_eq!(tab.game().players.first.as_str(), "Player 1");
}

#[test]
fn the_second_player_gets_an_empty_form_and_the_same_options() {
    let mut tab = Tab::new();
    tab.fill("Alice", ALICE);
    tab.send(Action::Ready(stamp(1)));
    assert_eq!(
        (tab.setup().typed_name(), tab.setup().placement.as_str()),
        ("", "")
    );
    assert!(!tab.send(Action::Choose(Choice::Fleet(FleetKind::Five))));
    assert!(!tab.send(Action::Choose(Choice::Mode(Mode::Computer))));
}

#[test]
fn a_refusal_keeps_what_was_typed() {
    let mut tab = Tab::new();
    tab.fill("Alice", "A:A1-A4");
    tab.send(Action::Ready(stamp(1)));
    assert!(matches!(tab.setup().refusal, Some(Refusal::Placement(_))));
    assert_eq!(
        (tab.setup().typed_name(), tab.setup().placement.as_str()),
        ("Alice", "A:A1-A4")
    );
    tab.start_duel(1, ["Alice", "alice"]);
    assert!(matches!(tab.setup().refusal, Some(Refusal::Name(_))));
    assert_eq!(tab.setup().placement, BOB);
}

#[test]
fn shuffle_after_a_partial_placement_leaves_no_ghost() {
    let mut tab = Tab::new();
    tab.send(Action::Choose(Choice::Fleet(FleetKind::Five)));
    tab.fill("", "A:A1-A5; D:J9-J10; B:");
    let shuffled = Fleet::random(FleetKind::Five, Touching::Allowed, &mut rng(3));
    tab.send(Action::Arrange(*shuffled.as_draft()));
    assert_eq!(
        Fleet::parse(&tab.setup().placement, FleetKind::Five),
        Ok(shuffled)
    );
    tab.send(Action::Arrange(Draft::new(
        FleetKind::Five,
        Touching::Allowed,
    )));
    assert_eq!(tab.setup().placement, "");
}

#[test]
fn moving_a_ship_keeps_typing_mistakes_until_their_ship_is_placed() {
    let mut tab = Tab::new();
    tab.fill("", "A:A1-A5, B:B6-F6, Submarine: H3");
    for (moved, kept) in [
        ("A:A1-E1", "A:A1-E1; B:B6-F6; Submarine: H3"),
        ("A:A1-E1;S:H3-J3", "A:A1-E1; S:H3-J3; B:B6-F6"),
    ] {
        tab.send(Action::MoveShip(
            Reading::of(moved, FleetKind::Three, Touching::Allowed).draft,
        ));
        assert_eq!(tab.setup().placement, kept);
    }
}

#[test]
fn a_smaller_fleet_drops_its_spare_ships_but_never_a_typing_mistake() {
    for (typed, kept) in [
        (FIVE, "A:A1-A5; B:B6-E6; S:H3-J3"),
        ("D:A1-A2; oops", "D:A1-A2; oops"),
    ] {
        let mut tab = Tab::new();
        tab.send(Action::Choose(Choice::Fleet(FleetKind::Five)));
        tab.fill("", typed);
        tab.send(Action::Choose(Choice::Fleet(FleetKind::Three)));
        assert_eq!(tab.setup().placement, kept);
    }
}

#[test]
fn a_turn_is_curtain_then_shot_then_pop_up() {
    let mut tab = Tab::new();
    tab.start_duel(1, ["Alice", "Bob"]);
    let steps = [Action::Uncover, Action::Fire(cell("A1")), Action::EndTurn];
    for step in steps.iter().cycle().take(6) {
        for other in steps
            .iter()
            .chain([&Action::TakeHint])
            .filter(|&other| other != step)
        {
            assert!(!tab.send(other.clone()), "{other:?} before {step:?}");
        }
        assert!(tab.send(step.clone()));
    }
    tab.send(Action::Uncover);
    tab.send(Action::Fire(cell("A1")));
    assert!(matches!(
        tab.state.phase(),
        Phase::Aiming {
            repeated: Some(_),
            ..
        }
    ));
    assert_eq!(tab.game().battle.shot_count(), 2);
}

#[test]
fn only_a_reply_to_this_very_shot_counts() {
    let mut tab = Tab::new();
    tab.start_solo(1);
    let reply = |game, after| Action::Reply {
        game: GameId(game),
        after,
        cell: cell("E5"),
    };
    assert!(!tab.send(reply(1, 0)));
    tab.send(Action::Fire(cell("A1")));
    assert!(!tab.send(Action::Fire(cell("A2"))));
    assert!(!tab.send(reply(2, 1)) && !tab.send(reply(1, 3)));
    assert!(tab.send(reply(1, 1)));
    assert!(!tab.send(reply(1, 1)));
}

#[test]
fn play_again_keeps_names_and_options() {
    let mut tab = Tab::new();
    tab.send(Action::Choose(Choice::Hits(Hits::Named)));
    tab.start_duel(1, ["Alice", "Bob"]);
    tab.finish(Side::First, 0);
    tab.send(Action::PlayAgain);
    assert_eq!(tab.setup().names, ["Alice", "Bob"]);
    assert_eq!(tab.state.settings().options().hits, Hits::Named);
    assert_eq!(tab.setup().last_fleet, None);

    tab.start_solo(2);
    tab.finish(Side::Second, 0);
    tab.send(Action::PlayAgain);
    assert_eq!(tab.setup().last_fleet, Some(fleet(FIVE)));
}

#[test]
fn abandoning_after_a_shot_loses_and_stopping_starts_the_count_again() {
    let mut tab = Tab::new();
    tab.start_solo(1);
    tab.send(Action::Abandon);
    tab.start_solo(2);
    tab.shoot(cell("A1"));
    tab.send(Action::Abandon);
    assert_eq!(tab.state.records().habits.lessons().len(), 0);
    tab.start_solo(3);
    tab.finish(Side::First, 0);
    assert!(!tab.send(Action::Abandon));

    tab.send(Action::StopPlaying);
    let Phase::Stopped { standings, .. } = tab.state.phase() else {
        panic!("no final count");
    };
    assert_eq!(
        *standings,
        Standings::AgainstComputer(Tally { wins: 1, losses: 1 })
    );
    assert_eq!(
        tab.state.records().scoreboard.against_computer,
        Tally::default()
    );
    assert_eq!(tab.state.records().high_scores.all().count(), 1);
}
