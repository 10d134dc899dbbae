//! From the form to the end screen, and on to the next game.

use battleship::{
    features::{
        local::{LocalAction, LocalScreen},
        records::RecordsAction,
    },
    rules::{Hits, Rules, Shape, Side, Touching, Turns},
    shared::{
        game::{Mode, Sharing},
        placement::Choice,
        play::{Phase, PlayAction, ending},
        scores::{Standings, Tally, TallyRow},
    },
    shell::{Action, Screen},
};

use crate::support::{ALICE, BOB, FIVE, Tab, cell, fleet, house_rules, stamp, type_placement};

fn starter(tab: &Tab) -> String {
    tab.game().players().name(Side::First).unwrap().to_string()
}

#[test]
fn each_mode_has_its_own_options() {
    let mut tab = Tab::new();
    assert_eq!(tab.state.settings.choices.mode, Mode::TwoPlayers);
    let three_unnamed = Rules::standard(Shape::THREE, Hits::Unnamed);
    assert_eq!(tab.form().rules, three_unnamed);
    tab.choose(Choice::Turns(Turns::Salvo));
    tab.choose(Choice::Mode(Mode::Computer));
    assert_eq!(tab.form().rules, Rules::standard(Shape::FIVE, Hits::Named));
    tab.choose(Choice::Hits(Hits::Unnamed));
    tab.choose(Choice::Fleet(Shape::THREE));
    tab.fill("", ALICE);
    tab.act(Action::Local(LocalAction::Ready(
        stamp(1),
        Some(fleet(BOB)),
    )));
    assert_eq!(tab.game().log().rules(), three_unnamed);
    assert_eq!(starter(&tab), "Player 1");
    assert_eq!(
        tab.reloaded().state.settings.choices.two_player_rules.turns,
        Turns::Salvo
    );
}

#[test]
fn the_second_player_gets_an_empty_form_and_the_same_options() {
    let mut tab = Tab::new();
    tab.fill("Alice", ALICE);
    tab.act(Action::Local(LocalAction::Ready(stamp(1), None)));
    assert_eq!(
        (tab.form().typed_name(), &*tab.setup().placement.text),
        ("", "")
    );
    for choice in [
        Choice::Fleet(Shape::FIVE),
        Choice::Mode(Mode::Computer),
        Choice::Turns(Turns::Salvo),
        Choice::Sharing(Sharing::Shared),
    ] {
        assert!(!tab.send(Action::Choose(choice)));
    }
}

#[test]
fn play_again_keeps_names_and_options() {
    let mut tab = Tab::new();
    let rules = house_rules(Turns::ShootAgain, Touching::Forbidden);
    tab.start_duel_under(1, rules, Sharing::Shared);
    tab.finish(Side::First, 0);
    tab.act(Action::Local(LocalAction::PlayAgain));
    assert_eq!(tab.setup().names, ["Alice", "Bob"].map(String::from).into());
    assert_eq!(
        (tab.form().rules, tab.form().sharing()),
        (rules, Some(Sharing::Shared))
    );
    assert_eq!(tab.setup().last_fleet, None);

    tab.start_solo(2);
    tab.finish(Side::Second, 0);
    tab.act(Action::Local(LocalAction::PlayAgain));
    assert_eq!(tab.reloaded().setup().last_fleet, Some(fleet(FIVE)));
}

#[test]
fn in_each_rematch_the_other_player_starts_with_their_own_fleet() {
    for (typed, names) in [
        (["Alice", "Bob"], ["Alice", "Bob"]),
        (["", ""], ["Player 1", "Player 2"]),
    ] {
        let mut tab = Tab::new();
        tab.start_duel(0, typed);
        for id in 1..5 {
            tab.finish(Side::BOTH[id as usize / 3], 0);
            tab.act(Action::Local(LocalAction::PlayAgain));
            for _player in 0..2 {
                tab = tab.reloaded();
                tab.send(Action::Play(PlayAction::Uncover));
                let own = if tab.form().addressee().to_string() == names[0] {
                    ALICE
                } else {
                    BOB
                };
                tab.act(type_placement(own));
                tab.act(Action::Local(LocalAction::Ready(stamp(id), None)));
            }
            let turn = id as usize % 2;
            assert_eq!(starter(&tab), names[turn]);
            assert_eq!(
                *tab.game().fleet(Side::First).unwrap(),
                fleet([ALICE, BOB][turn])
            );
        }
    }
}

#[test]
fn abandoning_after_a_shot_loses_and_stopping_starts_the_count_again() {
    let mut tab = Tab::new();
    tab.start_solo(1);
    tab.act(Action::Local(LocalAction::Abandon));
    tab.start_solo(2);
    tab.shoot(cell("A1"));
    tab.act(Action::Local(LocalAction::Abandon));
    assert_eq!(tab.state.records.habits.games().len(), 0);
    tab.start_solo(3);
    tab.finish(Side::First, 0);
    assert!(!tab.send(Action::Local(LocalAction::Abandon)));

    tab.act(Action::Local(LocalAction::StopPlaying));
    let standings = Standings(vec![TallyRow::new(None, Tally { wins: 1, losses: 1 })]);
    assert_eq!(
        tab.state.phase(),
        Phase::Own(Screen::Local(LocalScreen::FinalCount(standings)))
    );
    assert_eq!(tab.state.records.tallies.against_computer, Tally::default());
    assert_eq!(tab.state.records.high_scores.all().len(), 1);
}

#[test]
fn keep_counting_takes_back_stop_playing_even_after_a_reload() {
    let starts: [fn(&mut Tab, u64); 2] = [Tab::start_solo, |tab, id| {
        tab.start_duel(id, ["Alice", "Bob"])
    }];
    for start in starts {
        let mut tab = Tab::new();
        for id in 1..=2 {
            start(&mut tab, id);
            tab.finish(Side::First, 0);
        }
        let before = tab.state.saved();
        tab.act(Action::Local(LocalAction::StopPlaying));
        assert_ne!(tab.state.records.tallies, before.records.tallies);
        let mut tab = tab.reloaded();
        tab.act(Action::Local(LocalAction::KeepCounting));
        assert!(!tab.send(Action::Local(LocalAction::KeepCounting)));
        assert_eq!(tab.reloaded().state.saved(), before);
    }
}

#[test]
fn abandoning_the_second_form_of_a_rematch_still_lets_the_other_player_start() {
    let mut tab = Tab::new();
    tab.start_duel(1, ["Alice", "Bob"]);
    tab.finish(Side::First, 0);
    tab.act(Action::Local(LocalAction::PlayAgain));
    for steps in [&[ALICE][..], &[ALICE, BOB]] {
        tab.send(Action::Local(LocalAction::Abandon));
        for &placement in steps {
            tab.act(type_placement(placement));
            tab.act(Action::Local(LocalAction::Ready(stamp(2), None)));
        }
    }
    assert_eq!(
        tab.game().players().name(Side::First).unwrap().to_string(),
        "Bob"
    );
}

#[test]
fn an_admiral_that_has_forgotten_is_not_said_to_remember() {
    let mut tab = Tab::new();
    for id in 1..=4 {
        tab.start_solo(id);
        tab.finish(Side::Second, 0);
    }
    tab.start_solo(5);
    assert!(ending::fired_from_memory(&tab.game(), Side::Second));
    tab.act(Action::Records(RecordsAction::ForgetHabits));
    tab.finish(Side::Second, 0);
    assert!(!ending::fired_from_memory(&tab.game(), Side::Second));
}
