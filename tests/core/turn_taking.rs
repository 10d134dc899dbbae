//! The curtain, the pop-up and the computer's replies, under each turn rule.

use battleship::{
    rules::{Cell, Side, Touching, Turns},
    shared::{
        game::{GameId, Hints, Misfire, Sharing, Viewer},
        play::{Phase, PlayAction},
    },
    shell::Action,
};

use crate::support::{Tab, cell, cells, house_rules, scripted_volley};

/// Both fleets have the carrier on A1 to A5, and nothing in column G or row 6.
fn duel(turns: Turns, sharing: Sharing) -> Tab {
    let mut tab = Tab::new();
    tab.start_duel_under(1, house_rules(turns, Touching::Allowed), sharing);
    tab
}

fn solo(turns: Turns) -> Tab {
    let mut tab = Tab::new();
    tab.start_solo_under(1, house_rules(turns, Touching::Allowed));
    tab
}

fn target(tab: &mut Tab, targets: &str) {
    for cell in cells(targets) {
        tab.act(Action::Play(PlayAction::Target(cell)));
    }
}

fn viewer(tab: &Tab) -> Viewer {
    tab.state.narrator(&tab.game()).viewer
}

fn fired(tab: &Tab) -> Vec<Cell> {
    tab.game()
        .log()
        .shots()
        .iter()
        .map(|shot| shot.cell)
        .collect()
}

#[test]
fn a_turn_is_curtain_then_shot_then_pop_up() {
    let mut tab = duel(Turns::Alternate, Sharing::Passed);
    let steps = [
        Action::Play(PlayAction::Uncover),
        Action::Play(PlayAction::Target(cell("A1"))),
        Action::Play(PlayAction::EndReport),
    ];
    let never = [
        Action::Play(PlayAction::ShowHints(true)),
        Action::Play(PlayAction::FireSalvo),
    ];
    for step in steps.iter().cycle().take(6) {
        for other in steps.iter().chain(&never).filter(|&other| other != step) {
            assert!(!tab.send(other.clone()), "{other:?} before {step:?}");
        }
        tab.act(step.clone());
    }
    tab.act(Action::Play(PlayAction::Uncover));
    target(&mut tab, "A1");
    assert!(matches!(tab.state.phase(), Phase::Aiming(_)));
    assert_eq!(
        tab.state.interaction.misfire,
        Some(Misfire::Tried(cell("A1")))
    );
    assert_eq!(tab.game().log().shot_count(), 2);
}

#[test]
fn the_curtain_falls_exactly_when_the_turn_passes() {
    for (turns, targets, passes) in [
        (Turns::Alternate, "A1", true),
        (Turns::ShootAgain, "A1", false),
        (Turns::ShootAgain, "G1", true),
        (Turns::Salvo, "A1 A2 A3 A4 A5", true),
    ] {
        let mut tab = duel(turns, Sharing::Passed);
        assert_eq!(
            (tab.state.phase(), viewer(&tab)),
            (Phase::Curtain(tab.game()), Viewer::Anyone)
        );
        tab.act(Action::Play(PlayAction::Uncover));
        target(&mut tab, targets);
        assert_eq!(
            tab.send(Action::Play(PlayAction::FireSalvo)),
            turns == Turns::Salvo
        );
        let shooter = Viewer::Player(Side::First);
        assert_eq!(
            (tab.state.phase(), viewer(&tab)),
            (Phase::Reporting(tab.game()), shooter)
        );
        tab.act(Action::Play(PlayAction::EndReport));
        assert_eq!(tab.send(Action::Play(PlayAction::Uncover)), passes);
        assert_eq!(tab.state.phase(), Phase::Aiming(tab.game()));
        assert_eq!(
            viewer(&tab),
            Viewer::Player(Side::BOTH[usize::from(passes)])
        );
    }
}

#[test]
fn a_shared_screen_has_no_curtain_no_pop_up_and_nobodys_eyes() {
    for turns in Turns::ALL {
        let mut tab = duel(turns, Sharing::Shared);
        while !tab.game().log().is_over() {
            for tab in [&tab, &tab.reloaded()] {
                assert_eq!(
                    (tab.state.phase(), viewer(tab)),
                    (Phase::Aiming(tab.game()), Viewer::Anyone)
                );
            }
            let before = fired(&tab).len();
            for cell in scripted_volley(tab.game().battle(), Side::Second, 3) {
                tab.act(Action::Play(PlayAction::Target(cell)));
            }
            tab.send(Action::Play(PlayAction::FireSalvo));
            assert!(fired(&tab).len() > before);
        }
        assert_eq!(tab.state.phase(), Phase::Over(tab.game()));
    }
}

#[test]
fn hiding_the_tab_covers_only_a_battle_that_changes_hands() {
    for targets in ["", "A1"] {
        let mut tab = duel(Turns::ShootAgain, Sharing::Passed);
        tab.act(Action::Play(PlayAction::Uncover));
        target(&mut tab, targets);
        tab.act(Action::Hidden);
        assert_eq!(
            (tab.state.phase(), viewer(&tab)),
            (Phase::Curtain(tab.game()), Viewer::Anyone)
        );
    }
    for mut tab in [
        solo(Turns::Alternate),
        duel(Turns::Alternate, Sharing::Shared),
    ] {
        tab.act(Action::Hidden);
        assert_eq!(tab.state.phase(), Phase::Aiming(tab.game()));
    }
}

#[test]
fn half_a_salvo_survives_a_reload_and_is_fired_in_the_order_marked() {
    let mut tab = duel(Turns::Salvo, Sharing::Passed);
    tab.act(Action::Play(PlayAction::Uncover));
    target(&mut tab, "J1 G2 A1 G2");
    tab.act(Action::Play(PlayAction::FireSalvo));
    assert_eq!(tab.state.interaction.misfire, Some(Misfire::SalvoShort(3)));

    let mut tab = tab.reloaded();
    tab.act(Action::Play(PlayAction::Uncover));
    target(&mut tab, "G5 G4 G3 G9");
    assert_eq!(tab.state.interaction.misfire, Some(Misfire::SalvoFull));
    assert_eq!(fired(&tab), []);
    tab.act(Action::Play(PlayAction::FireSalvo));
    assert_eq!(fired(&tab), cells("J1 A1 G5 G4 G3"));
}

#[test]
fn only_a_reply_to_this_very_shot_counts() {
    let mut tab = solo(Turns::Alternate);
    let reply = |game, after, targets| {
        Action::Play(PlayAction::OpponentFires {
            game: GameId(game),
            after,
            cells: cells(targets),
        })
    };
    assert!(!tab.send(reply(1, 0, "E5")));
    target(&mut tab, "A1");
    assert!(!tab.send(reply(2, 1, "E5")) && !tab.send(reply(1, 3, "E5")));
    assert!(!tab.send(reply(1, 1, "")) && !tab.send(reply(1, 1, "E5 E6")));
    assert!(tab.send(reply(1, 1, "E5")));
    assert!(!tab.send(reply(1, 1, "E5")));
}

#[test]
fn shots_aimed_while_the_computer_replies_are_fired_one_a_turn() {
    let mut tab = solo(Turns::Alternate);
    target(&mut tab, "A1 A2 A3 A1");
    assert!(!tab.send(Action::Play(PlayAction::Target(cell("A2")))));
    assert_eq!(
        tab.state.interaction.misfire,
        Some(Misfire::Tried(cell("A1")))
    );
    assert_eq!(fired(&tab), cells("A1"));
    for reply in cells("G1 G2 G3") {
        tab.shoot(reply);
    }
    assert_eq!(fired(&tab), cells("A1 G1 A2 G2 A3 G3"));
    assert_eq!(tab.state.phase(), Phase::Aiming(tab.game()));
}

#[test]
fn in_shoot_again_queued_shots_wait_for_a_miss_and_stop_at_one() {
    let mut tab = solo(Turns::ShootAgain);
    target(&mut tab, "G1 A1 G2 A2");
    tab.shoot(cell("A5"));
    assert_eq!(fired(&tab), cells("G1 A5"));
    tab.shoot(cell("G9"));
    assert_eq!(fired(&tab), cells("G1 A5 G9 A1 G2"));
    assert_eq!(tab.state.interaction.queued, cells("A2"));
}

#[test]
fn in_salvo_queued_shots_are_marked_and_never_fired() {
    let mut tab = solo(Turns::Salvo);
    tab.shoot_volley(&cells("G1 G2 G3 G4 G5"));
    target(&mut tab, "A6 B6 C6 D6 E6");
    // This sinks the carrier, so the player has a shot fewer.
    tab.shoot_volley(&cells("A1 A2 A3 A4 A5"));
    assert_eq!(
        (fired(&tab).len(), tab.game().volley().marked()),
        (10, &*cells("A6 B6 C6 D6"))
    );
    assert_eq!(tab.state.interaction.queued, []);
}

#[test]
fn a_shot_at_a_clear_cell_costs_nothing_even_from_the_queue() {
    let mut tab = Tab::new();
    tab.start_solo_under(1, house_rules(Turns::Alternate, Touching::Forbidden));
    target(&mut tab, "G1 A1 B2");
    tab.shoot(cell("G1"));
    tab.shoot(cell("G2"));
    assert_eq!(
        tab.state.interaction.misfire,
        Some(Misfire::Clear(cell("B2")))
    );
    assert_eq!(
        (fired(&tab).len(), tab.state.phase()),
        (4, Phase::Aiming(tab.game()))
    );
}

#[test]
fn hints_stay_on_until_turned_off_and_the_game_stays_hinted() {
    let mut tab = solo(Turns::Alternate);
    assert!(!tab.send(Action::Play(PlayAction::ShowHints(false))));
    tab.act(Action::Play(PlayAction::ShowHints(true)));
    tab.shoot(cell("G1"));
    tab.shoot(cell("G1"));
    let mut tab = tab.reloaded();
    assert_eq!(tab.game().hints(), Hints::On);
    tab.act(Action::Play(PlayAction::ShowHints(false)));
    assert_eq!(tab.reloaded().game().hints(), Hints::Used);
    tab.finish(Side::First, 0);
    assert_eq!(tab.state.records.high_scores.all().len(), 0);
    tab.start_solo_under(2, tab.game().log().rules());
    assert_eq!(tab.game().hints(), Hints::Unused);
}

#[test]
#[should_panic(expected = "Tried(A1)")]
fn the_test_tab_fails_on_a_shot_that_is_not_fired() {
    let mut tab = solo(Turns::ShootAgain);
    tab.shoot(cell("A1"));
    tab.shoot(cell("A1"));
}
