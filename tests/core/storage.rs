use battleship::{
    ai::{Habits, Level},
    rules::{FleetKind, Hits, Side},
    state::{Action, Choice, Mode, Notice, Phase, Records, Scoreboard, Tally, Theme},
    storage::{MemoryStore, Store},
};
use proptest::prelude::*;

use crate::support::{ALICE, Tab, cell, seeded, tally};

const GAME: &str = include_str!("../cases/saved-v1/game.json");
const SETUP: &str = include_str!("../cases/saved-v1/setup.json");
const SETTINGS: &str = include_str!("../cases/saved-v1/settings.json");
const RECORDS: &str = include_str!("../cases/saved-v1/records.json");
const SAMPLES: [(&str, &str); 3] = [("game", GAME), ("settings", SETTINGS), ("records", RECORDS)];

/// The version 1 samples, with one key's text replaced.
fn store_with(name: &str, text: &str) -> MemoryStore {
    let store = MemoryStore::default();
    for (name, text) in SAMPLES.into_iter().chain([(name, text)]) {
        store.set(&format!("battleship.{name}"), text).unwrap();
    }
    store
}

fn edited(sample: &str, from: &str, to: &str) -> String {
    assert!(sample.contains(from), "{from}");
    sample.replacen(from, to, 1)
}

/// These samples are what players have stored. They must never be edited.
#[test]
fn version_1_loads_whole() {
    let tab = Tab::open(&store_with("game", GAME));
    let (game, settings, records) = (tab.game(), tab.state.settings(), tab.state.records());
    assert_eq!(tab.state.notices(), []);
    assert!(matches!(tab.state.phase(), Phase::Replying(_)));
    assert_eq!(
        (game.players.first.as_str(), game.players.second.title()),
        ("Zoë 🚢", "Captain")
    );
    assert_eq!((game.battle.shot_count(), game.hinted), (3, true));
    assert_eq!(
        (settings.mode, settings.level),
        (Mode::Computer, Level::Captain)
    );
    assert_eq!((settings.theme, settings.sound), (Theme::Dark, true));
    assert_eq!(settings.two_player_options.hits, Hits::Named);
    assert_eq!(settings.computer_options.fleet, FleetKind::Three);
    let scores: Vec<_> = records
        .high_scores
        .all()
        .map(|row| (row.opponent.title(), row.score.points()))
        .collect();
    assert_eq!(scores, [("Bob", 24), ("Admiral", 30)]);
    assert_eq!(
        records.scoreboard.against_computer,
        Tally { wins: 1, losses: 2 }
    );
    assert_eq!(records.scoreboard.by_name().len(), 2);
    assert_eq!(
        (records.counted().len(), records.habits.lessons().len()),
        (2, 1)
    );
    assert_eq!(records.history()[0].accuracy, Some([86, 41]));

    let tab = Tab::open(&store_with("game", SETUP));
    let Phase::Covered(setup) = tab.state.phase() else {
        panic!("not covered");
    };
    assert_eq!(setup.first.as_ref().unwrap().fleet.to_string(), ALICE);
    assert_eq!(
        (setup.typed_name(), setup.placement.as_str()),
        ("Bob", "A(F1-J1); B(")
    );
}

#[test]
fn an_impossible_game_is_set_aside_and_takes_nothing_with_it() {
    let whole = Tab::open(&store_with("game", GAME)).state;
    for damaged in [
        edited(GAME, "F1 E5 G1", "F1 E5 F1"),
        edited(GAME, "F1 E5 G1", "K1"),
        edited(GAME, "B:B6-E6", "B:A3-D3"),
        edited(GAME, "S:H3-J3", "S:H3-J3;C:C8-E8;D:I10-J10"),
        edited(GAME, "captain", "pirate"),
        edited(GAME, "\"opponent\":null", "\"opponent\":\"Bob\""),
        edited(GAME, "1790000000000", "9790000000000000"),
        edited(GAME, "\"version\":1", "\"version\":0"),
        "null".into(),
        String::new(),
        "[".repeat(500_000),
        format!("{{\"extra\":{}", "[".repeat(500_000)),
    ] {
        let store = store_with("game", &damaged);
        let tab = Tab::open(&store);
        assert_eq!(tab.state.notices(), [Notice::DamagedGame]);
        assert_eq!(*tab.state.phase(), Phase::default());
        assert_eq!(
            (tab.state.records(), tab.state.settings()),
            (whole.records(), whole.settings())
        );
        assert_eq!(store.get("battleship.damaged.game"), Some(damaged));
        assert_eq!(Tab::open(&store).state.notices(), []);
    }
}

#[test]
fn damaged_records_and_settings_keep_what_is_valid() {
    let cut_short = RECORDS[..RECORDS.find("{\"past\"").unwrap() + 20].to_owned();
    for (damaged, scores, past_games) in [
        (edited(RECORDS, "\"points\":24", "\"points\":99"), 1, 1),
        (edited(RECORDS, "\"points\":24", "\"points\":{{{"), 1, 1),
        (edited(RECORDS, " J10\",\"hinted\"", "\",\"hinted\""), 2, 0),
        (cut_short, 2, 0),
    ] {
        let store = store_with("records", &damaged);
        assert_eq!(Tab::open(&store).state.notices(), [Notice::DamagedRecords]);
        assert_eq!(store.get("battleship.damaged.records"), Some(damaged));
        let records = Tab::open(&store).state.records().clone();
        assert_eq!(
            (records.high_scores.all().count(), records.history().len()),
            (scores, past_games)
        );
        assert_eq!(records.scoreboard.against_computer.losses, 2);
    }
    for damage in ["\"mauve\"", "7", "null"] {
        let state = Tab::open(&store_with(
            "settings",
            &edited(SETTINGS, "\"dark\"", damage),
        ))
        .state;
        assert_eq!(state.notices(), [Notice::DamagedSettings]);
        assert_eq!(
            (state.settings().theme, state.settings().level),
            (Theme::System, Level::Captain)
        );
    }
}

#[test]
fn an_absurdly_large_record_is_refused_unread() {
    let store = store_with("records", &format!("{RECORDS}{}", " ".repeat(3 << 20)));
    let state = Tab::open(&store).state;
    assert_eq!(
        (state.notices(), &**state.records()),
        (&[Notice::DamagedRecords][..], &Records::default())
    );
    assert_eq!(
        store.get("battleship.damaged.records").unwrap().len(),
        1 << 20
    );
}

#[test]
fn a_record_from_a_newer_version_is_left_untouched() {
    for (name, _) in SAMPLES {
        let newer = r#"{"version": 2, "anything": []}"#;
        let store = store_with(name, newer);
        let mut tab = Tab::open(&store);
        tab.send(Action::Abandon);
        tab.start_duel(9, ["Alice", "Bob"]);
        tab.finish(Side::First, 0);
        assert_eq!(tab.state.notices(), [Notice::NewerVersion]);
        assert_eq!(
            tab.state.records().history().last().unwrap().game,
            tab.game()
        );
        assert_eq!(store.get(&format!("battleship.{name}")).unwrap(), newer);
    }
}

#[test]
fn a_full_store_is_mentioned_once_and_catches_up_when_there_is_room() {
    let store = MemoryStore::default();
    store.set_full(true);
    let mut tab = Tab::open(&store);
    tab.start_solo(1);
    assert_eq!(tab.state.notices(), [Notice::CannotSave]);
    tab.send(Action::DismissNotices);
    tab.finish(Side::First, 0);
    tab.start_solo(2);
    tab.finish(Side::First, 0);
    assert_eq!(
        (
            tab.state.notices(),
            tab.state.records().scoreboard.against_computer.wins
        ),
        (&[][..], 2)
    );

    store.set_full(false);
    tab.send(Action::PlayAgain);
    assert_eq!(tally(&store).wins, 2);
}

#[test]
fn a_game_that_ended_just_before_the_page_closed_is_counted_once() {
    let store = MemoryStore::default();
    let mut tab = Tab::open(&store);
    tab.start_solo(1);
    tab.finish(Side::First, 0);
    let only_the_game = MemoryStore::default();
    only_the_game
        .set("battleship.game", &store.get("battleship.game").unwrap())
        .unwrap();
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
    tab.send(Action::Cover);
    assert!(store.contents().is_empty());
    tab.shoot(cell("A1"));
    assert_eq!(Tab::open(&store).game(), tab.game());
}

#[test]
fn a_huge_paste_does_not_cost_the_first_fleet() {
    let store = store_with("game", SETUP);
    let mut tab = Tab::open(&store);
    tab.send(Action::Uncover);
    tab.fill(&"😀".repeat(1 << 20), &"\u{1}".repeat(1 << 21));
    let reloaded = Tab::open(&store).state;
    assert!(reloaded.notices().is_empty() && reloaded.phase().is_under_way());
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

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn any_damage_leaves_a_page_that_plays_and_saves(
        sample in 0..3_usize,
        at: proptest::sample::Index,
        cut in 0..6_usize,
        junk in "[0-9A-K\"{}\\[\\],:\n é-]{0,3}",
    ) {
        let (name, text) = SAMPLES[sample];
        let mut text: Vec<char> = text.chars().collect();
        let at = at.index(text.len());
        text.splice(at..text.len().min(at + cut), junk.chars());
        let store = store_with(name, &String::from_iter(text));
        let mut tab = Tab::open(&store);
        prop_assume!(tab.state.notices() != [Notice::NewerVersion]);
        tab.send(Action::Abandon);
        tab.send(Action::Choose(Choice::Mode(Mode::TwoPlayers)));
        tab.send(Action::Choose(Choice::Fleet(FleetKind::Three)));
        tab.start_duel(9, ["Alice", "Bob"]);
        tab.shoot(cell("A1"));
        let reloaded = Tab::open(&store);
        prop_assert_eq!((reloaded.state.notices(), reloaded.game()), (&[][..], tab.game()));
    }
}
