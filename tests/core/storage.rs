//! When saving happens, when it cannot, and how much it keeps.

use std::rc::Rc;

use battleship::{
    engines::computer::Habits,
    features::{local::LocalAction, settings::SettingsAction},
    rules::Side,
    shared::{
        play::PlayAction,
        scores::Tallies,
        storage::{Notice, Storage},
    },
    shell::{Action, Saved, SavingAction, backup::WhoseGame},
};

use crate::{
    common::MemoryStorage,
    saved_samples::{SETUP, VERSION_1, store_of, store_with},
    support::{Tab, cell, tally},
};

#[test]
fn a_full_store_is_mentioned_once_and_catches_up_when_there_is_room() {
    let storage = MemoryStorage::default();
    storage.set_full(true);
    let mut tab = Tab::open(&storage);
    tab.start_solo(1);
    assert_eq!(tab.state.notices, [Notice::CannotSave]);
    tab.act(Action::Saving(SavingAction::DismissNotices));
    tab.finish(Side::First, 0);
    tab.start_solo(2);
    tab.finish(Side::First, 0);
    assert_eq!(tab.state.notices, []);
    assert_eq!(tab.state.records.tallies.against_computer.wins, 2);

    storage.set_full(false);
    tab.act(Action::Local(LocalAction::PlayAgain));
    assert_eq!(tally(&storage).wins, 2);
}

#[test]
fn the_notice_that_saving_fails_follows_the_truth_for_every_document() {
    let changes: [fn(&mut Tab, u64); 5] = [
        |tab, id| tab.fill(&format!("Player {id}"), ""),
        |tab, id| tab.act(Action::Settings(SettingsAction::SetSound(id == 1))),
        |tab, id| {
            let mut backup = Saved::default();
            Rc::make_mut(&mut backup.records)
                .tallies
                .against_computer
                .wins = id as u32;
            tab.act(Action::Saving(SavingAction::Restore(
                Box::new(backup),
                WhoseGame::Browsers,
            )));
        },
        |tab, id| {
            tab.start_daily(id);
            tab.shoot(cell(&format!("A{id}")));
        },
        |tab, id| tab.invite(id),
    ];
    for change in changes {
        let storage = MemoryStorage::default();
        let mut tab = Tab::open(&storage);
        for id in [1, 2] {
            storage.set_full(true);
            change(&mut tab, id);
            tab.save();
            assert_eq!(tab.state.notices, [Notice::CannotSave]);
            storage.set_full(false);
            tab.save();
            assert_eq!(tab.state.notices, []);
            assert_eq!(tab.reloaded().state.saved(), tab.state.saved());
        }
    }
}

#[test]
fn a_dismissed_notice_comes_back_when_saving_fails_anew() {
    let storage = MemoryStorage::default();
    let mut tab = Tab::open(&storage);
    tab.start_solo(1);
    for (full, target) in [(true, "A1"), (false, "A2"), (true, "A3")] {
        tab.act(Action::Saving(SavingAction::DismissNotices));
        storage.set_full(full);
        tab.shoot(cell(target));
        assert_eq!(tab.state.notices == [Notice::CannotSave], full);
    }
}

#[test]
fn a_shot_writes_only_its_own_game() {
    let storage = store_of(&VERSION_1);
    let mut tab = Tab::open(&storage);
    let mut written = |play: fn(&mut Tab)| {
        let before = storage.contents();
        play(&mut tab);
        let mut after = storage.contents();
        after.retain(|key, text| before.get(key) != Some(text));
        Vec::from_iter(after.into_keys())
    };
    assert_eq!(written(|tab| tab.shoot(cell("J9"))), ["battleship.game"]);
    assert!(written(|tab| tab.act(Action::Hidden)).is_empty());
    assert_eq!(written(|tab| tab.start_daily(1)), ["battleship.daily"]);
    assert_eq!(written(|tab| tab.shoot(cell("J9"))), ["battleship.daily"]);
}

#[test]
fn a_game_that_ended_just_before_the_page_closed_is_counted_once() {
    let storage = MemoryStorage::default();
    let mut tab = Tab::open(&storage);
    tab.start_solo(1);
    tab.finish(Side::First, 0);
    let only_the_game = store_of(&[("game", &storage.get("battleship.game").unwrap())]);
    for _reload in 0..3 {
        assert_eq!(Tab::open(&only_the_game).state.records, tab.state.records);
    }
}

#[test]
fn a_cleared_store_stays_clear_until_the_next_move() {
    let storage = MemoryStorage::default();
    let mut tab = Tab::open(&storage);
    tab.start_solo(1);
    storage.clear();
    tab.act(Action::Hidden);
    assert!(storage.contents().is_empty());
    tab.shoot(cell("A1"));
    assert_eq!(Tab::open(&storage).game(), tab.game());
}

#[test]
fn a_huge_paste_does_not_cost_the_first_fleet() {
    let storage = store_with(&VERSION_1, "game", SETUP);
    let mut tab = Tab::open(&storage);
    tab.act(Action::Play(PlayAction::Uncover));
    tab.fill(&"😀".repeat(1 << 20), &"\u{1}".repeat(1 << 21));
    assert_eq!(tab.state.notices, []);
    let reloaded = Tab::open(&storage).state;
    assert!(reloaded.notices.is_empty() && reloaded.local.is_under_way());
}

#[test]
fn ten_thousand_games_stay_within_bounds() {
    let storage = MemoryStorage::default();
    let mut tab = Tab::open(&storage);
    let mut sizes = Vec::new();
    for id in 1..=10_000 {
        // Saved in batches, to keep the test quick.
        tab.saves_at_once = false;
        match id % 2 {
            0 => tab.start_solo(id),
            _ => tab.start_duel(id, [&format!("{id:a>40}"), &format!("{id:b>40}")]),
        }
        tab.finish(Side::First, id as usize % 11);
        if id % 20 == 0 {
            tab.save();
            sizes.push(storage.contents().values().map(String::len).sum::<usize>());
        }
    }
    let records = Tab::open(&storage).state.records.clone();
    assert_eq!(records.tallies.against_computer.wins, 5000);
    assert_eq!(records.tallies.by_name().len(), Tallies::NAMES);
    assert_eq!(
        (records.history().len(), records.habits.games().len()),
        (50, Habits::MEMORY)
    );
    assert!(
        sizes[499] < sizes[49] + 500 && sizes[499] < 100_000,
        "{} then {}",
        sizes[49],
        sizes[499]
    );
    assert!(
        storage
            .contents()
            .keys()
            .all(|key| key.starts_with("battleship."))
    );
}
