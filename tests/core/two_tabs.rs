//! A tab here hears of the other's writes only when it next acts, as a frozen one would.

use battleship::{
    features::{
        local::LocalAction,
        settings::{SettingsAction, Theme},
    },
    rules::{Side, Touching, Turns},
    shared::{
        game::{Mode, Sharing},
        placement::Choice,
        play::{Phase, PlayAction},
        scores::Tally,
        storage::Storage,
    },
    shell::Action,
};

use crate::{
    common::MemoryStorage,
    support::{ALICE, Tab, cell, cells, house_rules, tally, type_name},
};

#[test]
fn results_from_both_tabs_are_kept_and_none_is_counted_twice() {
    let storage = MemoryStorage::default();
    let mut tabs = [Tab::open(&storage), Tab::open(&storage)];
    for id in 0..4 {
        let tab = &mut tabs[id as usize % 2];
        tab.save();
        tab.start_solo(id);
        tab.finish(Side::First, 0);
    }
    assert_eq!(tally(&storage), Tally { wins: 4, losses: 0 });
    assert_eq!(Tab::open(&storage).state.records.high_scores.all().len(), 4);
}

#[test]
fn a_stale_tab_takes_up_the_newer_game_behind_the_curtain() {
    let storage = MemoryStorage::default();
    let mut active = Tab::open(&storage);
    active.start_duel(1, ["Alice", "Bob"]);
    let mut stale = Tab::open(&storage);
    stale.act(Action::Play(PlayAction::Uncover));
    active.shoot(cell("A1"));

    let saved = storage.contents();
    stale.act(Action::Play(PlayAction::Target(cell("J1"))));
    assert_eq!(storage.contents(), saved);
    assert_eq!(stale.state.phase(), Phase::Curtain(active.game()));
}

#[test]
fn a_form_being_filled_in_is_covered_in_the_other_tab() {
    let storage = MemoryStorage::default();
    let (mut typing, mut other) = (Tab::open(&storage), Tab::open(&storage));
    typing.fill("Alice", ALICE);
    other.save();
    assert!(matches!(other.state.phase(), Phase::Covered(_)));
    typing.save();
    assert_eq!(typing.setup().placement.text, ALICE);
}

#[test]
fn a_fleet_on_show_is_covered_when_another_tab_switches_to_two_players() {
    let storage = MemoryStorage::default();
    let mut active = Tab::open(&storage);
    active.act(Action::Choose(Choice::Mode(Mode::Computer)));
    active.fill("Alice", ALICE);
    let mut other = Tab::open(&storage);
    active.act(Action::Choose(Choice::Mode(Mode::TwoPlayers)));
    other.save();
    assert!(matches!(other.state.phase(), Phase::Covered(_)));
}

#[test]
fn a_stale_tab_cannot_forfeit_a_game_that_has_moved_on() {
    let storage = MemoryStorage::default();
    let mut active = Tab::open(&storage);
    active.start_solo(1);
    active.shoot(cell("A1"));
    let mut stale = Tab::open(&storage);
    active.shoot(cell("J1"));
    stale.act(Action::Local(LocalAction::Abandon));
    stale.go_to_game();
    assert_eq!(stale.game(), active.game());
    active.finish(Side::First, 0);
    assert_eq!(tally(&storage), Tally { wins: 1, losses: 0 });
}

#[test]
fn a_stale_tab_changing_a_setting_loses_neither_it_nor_the_others_work() {
    let storage = MemoryStorage::default();
    let (mut active, mut stale) = (Tab::open(&storage), Tab::open(&storage));
    active.start_solo(1);
    active.finish(Side::First, 0);
    stale.act(Action::Settings(SettingsAction::SetTheme(Theme::Dark)));
    let state = Tab::open(&storage).state;
    assert_eq!(state.settings.theme, Theme::Dark);
    assert_eq!(
        (state.settings.choices.mode, state.phase()),
        (active.state.settings.choices.mode, active.state.phase())
    );
}

/// Browsers let two tabs read the same old value, and then both write.
#[test]
fn a_write_that_loses_a_race_is_made_again() {
    let storage = MemoryStorage::default();
    let mut tab = Tab::open(&storage);
    tab.start_solo(1);
    tab.finish(Side::First, 0);
    tab.start_solo(2);
    let earlier = storage.contents();
    tab.finish(Side::First, 0);
    for (key, text) in earlier {
        storage.set(&key, &text).unwrap();
    }
    tab.save();
    assert_eq!(Tab::open(&storage).game(), tab.game());
    assert_eq!(tally(&storage).wins, 2);
}

#[test]
fn half_a_salvo_is_taken_up_by_the_other_tab_behind_the_curtain() {
    let storage = MemoryStorage::default();
    let mut first = Tab::open(&storage);
    let salvo = house_rules(Turns::Salvo, Touching::Allowed);
    first.start_duel_under(1, salvo, Sharing::Passed);
    let mut second = Tab::open(&storage);
    second.act(Action::Play(PlayAction::Uncover));
    first.act(Action::Play(PlayAction::Uncover));
    first.act(Action::Play(PlayAction::Target(cell("J1"))));
    first.act(Action::Play(PlayAction::Target(cell("A1"))));
    second.save();
    assert_eq!(second.state.phase(), Phase::Curtain(first.game()));

    second.act(Action::Play(PlayAction::Uncover));
    for target in cells("B2 B3 B4") {
        second.act(Action::Play(PlayAction::Target(target)));
    }
    second.act(Action::Play(PlayAction::FireSalvo));
    first.act(Action::Play(PlayAction::Target(cell("E5"))));
    assert_eq!(first.state.phase(), Phase::Curtain(second.game()));
    let fired = Vec::from_iter(first.game().log().shots().iter().map(|shot| shot.cell));
    assert_eq!(fired, cells("J1 A1 B2 B3 B4"));
}

#[test]
fn a_count_that_both_tabs_take_up_again_is_not_doubled() {
    let storage = MemoryStorage::default();
    let mut active = Tab::open(&storage);
    active.start_solo(1);
    active.finish(Side::First, 0);
    active.act(Action::Local(LocalAction::StopPlaying));
    let mut stale = Tab::open(&storage);
    active.act(Action::Local(LocalAction::KeepCounting));
    stale.act(Action::Local(LocalAction::KeepCounting));
    assert_eq!(tally(&storage), Tally { wins: 1, losses: 0 });
    assert_eq!(stale.state.saved(), active.state.saved());
}

#[test]
fn a_stale_tab_cannot_stop_a_count_that_has_moved_on() {
    let storage = MemoryStorage::default();
    let mut active = Tab::open(&storage);
    active.start_solo(1);
    active.finish(Side::First, 0);
    let mut stale = Tab::open(&storage);
    active.start_solo(2);
    stale.act(Action::Local(LocalAction::StopPlaying));
    assert_eq!((stale.game(), tally(&storage).wins), (active.game(), 1));
}

#[test]
fn a_game_outlasts_cleared_storage_and_a_new_tabs_form() {
    let storage = MemoryStorage::default();
    let mut playing = Tab::open(&storage);
    playing.start_solo(1);
    playing.shoot_each("A1 J1");
    let game = playing.game();
    storage.clear();
    Tab::open(&storage).act(type_name("Bob"));
    playing.save();
    assert_eq!(
        [playing.game(), playing.reloaded().game()],
        [game.clone(), game]
    );
}
