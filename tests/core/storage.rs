//! When saving happens, when it cannot, and how much it keeps.

use battleship::{
    ai::Habits,
    rules::Side,
    state::{Action, Notice, Scoreboard},
    storage::{MemoryStore, Store},
};

use crate::{
    saved_samples::{SETUP, VERSION_1, store_of, store_with},
    support::{Tab, cell, tally},
};

#[test]
fn a_full_store_is_mentioned_once_and_catches_up_when_there_is_room() {
    let store = MemoryStore::default();
    store.set_full(true);
    let mut tab = Tab::open(&store);
    tab.start_solo(1);
    assert_eq!(tab.state.notices(), [Notice::CannotSave]);
    tab.act(Action::DismissNotices);
    tab.finish(Side::First, 0);
    tab.start_solo(2);
    tab.finish(Side::First, 0);
    assert_eq!(tab.state.notices(), []);
    assert_eq!(tab.state.records().scoreboard.against_computer.wins, 2);

    store.set_full(false);
    tab.act(Action::PlayAgain);
    assert_eq!(tally(&store).wins, 2);
}

#[test]
fn the_notice_that_saving_fails_follows_the_truth_for_every_document() {
    let changes: [fn(&mut Tab, u64); 5] = [
        |tab, id| tab.fill(&format!("Player {id}"), ""),
        |tab, id| tab.act(Action::SetSound(id == 1)),
        |tab, _| tab.act(Action::ForgetHabits),
        |tab, id| {
            tab.start_daily(id);
            tab.shoot(cell(&format!("A{id}")));
        },
        |tab, id| tab.invite(id),
    ];
    for change in changes {
        let store = MemoryStore::default();
        let mut tab = Tab::open(&store);
        for id in [1, 2] {
            store.set_full(true);
            change(&mut tab, id);
            tab.act(Action::StorageChanged);
            assert_eq!(tab.state.notices(), [Notice::CannotSave]);
            store.set_full(false);
            tab.act(Action::StorageChanged);
            assert_eq!(tab.state.notices(), []);
            assert_eq!(tab.reloaded().state.saved(), tab.state.saved());
        }
    }
}

#[test]
fn a_dismissed_notice_comes_back_when_saving_fails_anew() {
    let store = MemoryStore::default();
    let mut tab = Tab::open(&store);
    tab.start_solo(1);
    for (full, target) in [(true, "A1"), (false, "A2"), (true, "A3")] {
        tab.act(Action::DismissNotices);
        store.set_full(full);
        tab.shoot(cell(target));
        assert_eq!(tab.state.notices() == [Notice::CannotSave], full);
    }
}

#[test]
fn a_shot_writes_only_its_own_game() {
    let store = store_of(&VERSION_1);
    let mut tab = Tab::open(&store);
    let mut written = |play: fn(&mut Tab)| {
        let before = store.contents();
        play(&mut tab);
        let mut after = store.contents();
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
    let store = MemoryStore::default();
    let mut tab = Tab::open(&store);
    tab.start_solo(1);
    tab.finish(Side::First, 0);
    let only_the_game = store_of(&[("game", &store.get("battleship.game").unwrap())]);
    for _reload in 0..3 {
        assert_eq!(
            Tab::open(&only_the_game).state.records(),
            tab.state.records()
        );
    }
}

#[test]
fn a_cleared_store_stays_clear_until_the_next_move() {
    let store = MemoryStore::default();
    let mut tab = Tab::open(&store);
    tab.start_solo(1);
    store.clear();
    tab.act(Action::Hidden);
    assert!(store.contents().is_empty());
    tab.shoot(cell("A1"));
    assert_eq!(Tab::open(&store).game(), tab.game());
}

#[test]
fn a_huge_paste_does_not_cost_the_first_fleet() {
    let store = store_with(&VERSION_1, "game", SETUP);
    let mut tab = Tab::open(&store);
    tab.act(Action::Uncover);
    tab.fill(&"😀".repeat(1 << 20), &"\u{1}".repeat(1 << 21));
    assert_eq!(tab.state.notices(), []);
    let reloaded = Tab::open(&store).state;
    assert!(reloaded.notices().is_empty() && reloaded.saved().home.is_under_way());
}

#[test]
fn ten_thousand_games_stay_within_bounds() {
    let store = MemoryStore::default();
    let mut tab = Tab::open(&store);
    let mut sizes = Vec::new();
    for id in 1..=10_000 {
        // Saved in batches, to keep the test quick.
        tab.autosave = false;
        match id % 2 {
            0 => tab.start_solo(id),
            _ => tab.start_duel(id, [&format!("{id:a>40}"), &format!("{id:b>40}")]),
        }
        tab.finish(Side::First, id as usize % 11);
        if id % 20 == 0 {
            tab.save();
            sizes.push(store.contents().values().map(String::len).sum::<usize>());
        }
    }
    let records = Tab::open(&store).state.records().clone();
    assert_eq!(records.scoreboard.against_computer.wins, 5000);
    assert_eq!(records.scoreboard.by_name().len(), Scoreboard::NAMES);
    assert_eq!(
        (records.history().len(), records.habits.lessons().len()),
        (50, Habits::MEMORY)
    );
    assert!(
        sizes[499] < sizes[49] + 500 && sizes[499] < 100_000,
        "{} then {}",
        sizes[49],
        sizes[499]
    );
    assert!(
        store
            .contents()
            .keys()
            .all(|key| key.starts_with("battleship."))
    );
}
