//! Damaged text in storage.

use battleship::{
    engines::computer::Level,
    features::{
        daily::Daily,
        local::{Local, LocalAction},
        records::Records,
        settings::{Settings, Theme},
    },
    rules::{Shape, Side},
    shared::{
        game::Mode,
        storage::{Document, Notice, Storage},
    },
    shell::{Action, SavingAction},
};
use proptest::prelude::*;

use crate::{
    common::MemoryStorage,
    saved_samples::{
        GAME, PARTS, RECORDS, SETTINGS, VERSION_1, VERSION_2, edited, store_of, store_with,
    },
    support::{Tab, cell, seeded},
};

#[test]
fn an_impossible_game_is_set_aside_and_takes_nothing_with_it() {
    let whole = Tab::open(&store_of(&VERSION_1)).state;
    let salvo = VERSION_2[0].1;
    let daily = VERSION_2[3]
        .1
        .lines()
        .find(|line| line.starts_with("{\"game\""));
    for damaged in [
        edited(GAME, "F1 E5 G1", "F1 E5 F1"),
        edited(GAME, "F1 E5 G1", "K1"),
        edited(GAME, "B:B6-E6", "B:A3-D3"),
        edited(GAME, "S:H3-J3", "S:H3-J3;C:C8-E8;D:I10-J10"),
        edited(GAME, "captain", "pirate"),
        edited(GAME, "\"opponent\":null", "\"opponent\":\"Bob\""),
        edited(GAME, "1790000000000", "9790000000000000"),
        edited(GAME, "\"version\":1", "\"version\":0"),
        edited(GAME, "\"hinted\"", "\"touching\":\"forbidden\",\"hinted\""),
        edited(GAME, " G1\"", "\",\"turns\":\"salvo\""),
        edited(GAME, "\"hinted\"", "\"marks\":\"J9\",\"hinted\""),
        edited(GAME, "\"setup\":null", "\"stopped\":[]"),
        edited(salvo, "J1 C5", "J1 J1"),
        edited(salvo, "J1 C5", "J1 A1"),
        edited(daily.unwrap().trim_end_matches(','), "{", "{\"version\":2,"),
        "null".into(),
        String::new(),
        "[".repeat(500_000),
        format!("{{\"extra\":{}", "[".repeat(500_000)),
        "{\"a\":".repeat(100_000),
    ] {
        let storage = store_with(&VERSION_1, "game", &damaged);
        let state = Tab::open(&storage).state;
        assert_eq!(state.notices, [Notice::Unreadable(Local::KIND)]);
        assert_eq!(state.local, Local::default());
        assert_eq!(
            (&state.records, state.settings),
            (&whole.records, whole.settings)
        );
        assert_eq!(storage.get("battleship.damaged.game"), Some(damaged));
        assert_eq!(Tab::open(&storage).state.notices, []);
    }
}

#[test]
fn damaged_records_keep_what_is_valid() {
    let cut_short = RECORDS[..RECORDS.find("{\"past\"").unwrap() + 20].to_owned();
    for (damaged, scores, past_games) in [
        (edited(RECORDS, "\"points\":24", "\"points\":99"), 1, 1),
        (edited(RECORDS, "\"points\":24", "\"points\":{{{"), 1, 1),
        (edited(RECORDS, " J10\",\"hinted\"", "\",\"hinted\""), 2, 0),
        (cut_short, 2, 0),
    ] {
        let storage = store_with(&VERSION_1, "records", &damaged);
        assert_eq!(
            Tab::open(&storage).state.notices,
            [Notice::Salvaged(Records::KIND)]
        );
        assert_eq!(storage.get("battleship.damaged.records"), Some(damaged));
        let records = Tab::open(&storage).state.records.clone();
        assert_eq!(
            (records.high_scores.all().len(), records.history().len()),
            (scores, past_games)
        );
        assert_eq!(records.tallies.against_computer.losses, 2);
    }
}

#[test]
fn damaged_settings_keep_each_one_that_is_readable() {
    let open = |text: &str| Tab::open(&store_of(&[("settings", text)])).state;
    for damage in ["\"mauve\"", "7", "null", "{{", "\"dark", ""] {
        let state = open(&edited(SETTINGS, "\"dark\"", damage));
        let settings = state.settings;
        assert_eq!(state.notices, [Notice::Salvaged(Settings::KIND)]);
        assert_eq!(
            (settings.theme, settings.choices.level, settings.sound),
            (Theme::System, Level::Captain, true)
        );
    }
    for sample in [SETTINGS, VERSION_2[1].1] {
        for broken in ["}", "{", ",", "\"version\""].map(|piece| edited(sample, piece, "")) {
            let state = open(&broken);
            assert_eq!(state.notices, [Notice::Salvaged(Settings::KIND)]);
            assert_eq!(state.settings, open(sample).settings);
        }
    }
    let salvo_by_link = edited(
        VERSION_2[1].1,
        "d_turns\":\"shoot-again",
        "d_turns\":\"salvo",
    );
    assert_eq!(
        open(&salvo_by_link).settings.choices.friend_rules,
        Settings::default().choices.friend_rules
    );
}

#[test]
fn the_rest_is_said_to_be_kept_only_if_some_was() {
    for ((name, sample), part) in VERSION_2.into_iter().zip(PARTS) {
        for damaged in ["nonsense", "[]", &sample[..20]] {
            let storage = store_of(&[(name, damaged)]);
            assert_eq!(
                Tab::open(&storage).state.notices,
                [Notice::Unreadable(part)]
            );
            assert_eq!(
                storage.get(&format!("battleship.damaged.{name}")).unwrap(),
                damaged
            );
        }
    }
}

#[test]
fn one_damaged_daily_result_or_link_game_costs_no_other() {
    let whole = Tab::open(&store_of(&VERSION_2)).state;
    let without_line = |index: usize, line: usize| {
        let (name, sample) = VERSION_2[index];
        let line = sample.lines().nth(line).unwrap();
        let storage = store_with(
            &VERSION_2,
            name,
            &edited(sample, line, &line[..line.len() / 2]),
        );
        assert_eq!(
            Tab::open(&storage).state.notices,
            [Notice::Salvaged(PARTS[index])]
        );
        Tab::open(&storage).state.saved()
    };
    for lost in 0..5 {
        let mut others = whole.online.links.all().to_vec();
        others.remove(lost);
        assert_eq!(without_line(4, lost + 1).links.all(), others);
    }
    // The first day's result is worked out again from its game, but not the other way round.
    let all = whole.daily;
    assert_eq!(without_line(3, 1).daily, all);
    let kept = without_line(3, 3).daily;
    assert_eq!(
        (kept.results(), kept.games()),
        (all.results(), &all.games()[1..])
    );

    let (name, sample) = VERSION_2[3];
    let impossible = edited(
        sample,
        "2026-12-23\",\"shots\":17",
        "2026-12-01\",\"shots\":16",
    );
    let state = Tab::open(&store_of(&[(name, &impossible)])).state;
    assert_eq!(state.notices, [Notice::Salvaged(Daily::KIND)]);
    assert_eq!(state.daily, all);
}

/// A store with a finished duel on show, as each version wrote it.
fn finished_duels() -> [MemoryStorage; 2] {
    let start = RECORDS.find("{\"game\"").unwrap() + 1;
    let game = &RECORDS[start..RECORDS.find(",\"accuracy\"").unwrap()];
    let game = format!("{{\"version\":1,\"revision\":9,{game}}}");
    let storage = MemoryStorage::default();
    let mut tab = Tab::open(&storage);
    tab.start_duel(1, ["Alice", "Bob"]);
    tab.finish(Side::First, 0);
    [store_with(&VERSION_1, "game", &game), storage]
}

#[test]
fn records_cut_off_anywhere_never_count_the_finished_game_twice() {
    for whole in finished_duels() {
        let [game, records] = ["game", "records"].map(|it| whole.get(&format!("battleship.{it}")));
        let (game, records) = (game.unwrap(), records.unwrap());
        for end in 0..records.len() {
            let storage = store_of(&[("game", &game), ("records", &records[..end])]);
            for _reload in 0..2 {
                let tab = Tab::open(&storage);
                let (id, kept) = (tab.game().id(), tab.state.records);
                let scores = kept
                    .high_scores
                    .all()
                    .iter()
                    .filter(|row| row.stamp.id == id);
                let mut rows = kept.tallies.by_name().iter();
                assert_eq!(scores.count(), 1, "cut at {end}");
                assert!(rows.all(|(_, it)| it.wins + it.losses == 1), "cut at {end}");
                assert!(kept.history().len() <= 1, "cut at {end}");
            }
        }
    }
}

#[test]
fn an_absurdly_large_record_is_refused_unread() {
    let storage = store_with(
        &VERSION_1,
        "records",
        &format!("{RECORDS}{}", " ".repeat(3 << 20)),
    );
    let state = Tab::open(&storage).state;
    assert_eq!(state.notices, [Notice::Unreadable(Records::KIND)]);
    assert_eq!(*state.records, Records::default());
    assert_eq!(
        storage.get("battleship.damaged.records").unwrap().len(),
        1 << 20
    );
}

#[test]
fn damaged_text_stays_until_there_is_room_to_set_it_aside() {
    let damaged = edited(RECORDS, "\"points\":24", "\"points\":99");
    let storage = store_of(&[("records", &damaged)]);
    storage.set_full(true);
    let mut tab = Tab::open(&storage);
    assert_eq!(
        tab.state.notices,
        [Notice::Salvaged(Records::KIND), Notice::CannotSave]
    );
    storage.set_full(false);
    tab.act(Action::Hidden);
    assert_eq!(storage.get("battleship.damaged.records"), Some(damaged));
    assert_eq!(Tab::open(&storage).state.notices, []);
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn any_damage_leaves_a_page_that_plays_and_saves(
        sample in 0..8_usize,
        at: proptest::sample::Index,
        cut in 0..6_usize,
        junk in "[0-9A-K\"{}\\[\\],:\n é-]{0,3}",
    ) {
        let (samples, index) = match sample {
            0..3 => (&VERSION_1[..], sample),
            _ => (&VERSION_2[..], sample - 3),
        };
        let (name, text) = samples[index];
        let mut text: Vec<char> = text.chars().collect();
        let at = at.index(text.len());
        text.splice(at..text.len().min(at + cut), junk.chars());
        let mut tab = Tab::open(&store_with(samples, name, &String::from_iter(text)));
        tab.act(Action::Saving(SavingAction::SetAside(PARTS[index])));
        tab.send(Action::Local(LocalAction::Abandon));
        tab.choose_rules(Mode::TwoPlayers, Settings::default().choices.two_player_rules);
        tab.start_duel(9, ["Alice", "Bob"]);
        tab.shoot(cell("A1"));
        prop_assert_eq!(tab.game().log().rules().shape, Shape::THREE);
        let reloaded = tab.reloaded().state;
        prop_assert_eq!((&reloaded.notices[..], reloaded.saved()), (&[][..], tab.state.saved()));
    }
}
