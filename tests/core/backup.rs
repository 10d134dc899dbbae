use battleship::{
    features::{
        daily::Daily,
        local::LocalAction,
        settings::{SettingsAction, Theme},
    },
    rules::Side,
    shared::storage::{Document, Notice, Storage},
    shell::{
        Action, Saved, SavingAction,
        backup::{self, BackupFault, MAX_BYTES, WhoseGame},
        words,
    },
};

use crate::{
    common::MemoryStorage,
    saved_samples::{RECORDS, VERSION_1, VERSION_2, edited, store_of, store_with},
    support::{Tab, cell, day, today},
};

/// Players keep files like this one. It must never be edited.
const BACKUP: &str = include_str!("../cases/saved-v2/backup.json");

fn saved_in(storage: &MemoryStorage) -> Saved {
    Tab::open(storage).state.saved()
}

fn restore(tab: &mut Tab, file: &str) {
    tab.act(Action::Saving(SavingAction::Restore(
        Box::new(backup::read(file).unwrap()),
        WhoseGame::Browsers,
    )));
}

#[test]
fn the_sample_is_read_whole_whatever_an_editor_did_to_its_line_ends() {
    let saved = saved_in(&store_of(&VERSION_2));
    for file in [BACKUP, &format!("\u{feff}{}", BACKUP.replace('\n', "\r\n"))] {
        assert_eq!(backup::read(file).as_ref(), Ok(&saved));
    }
}

#[test]
fn what_is_written_is_read_back() {
    for samples in [&[][..], &VERSION_1, &VERSION_2] {
        let saved = saved_in(&store_of(samples));
        assert_eq!(backup::read(&backup::write(&saved).unwrap()), Ok(saved));
    }
}

#[test]
fn its_documents_are_migrated_as_stored_ones_are() {
    let fields = VERSION_1
        .map(|(name, text)| format!("\"{name}\":{text},"))
        .concat();
    let empty = r#""daily":{"version":2},"links":{"version":2}"#;
    let file = format!(r#"{{"version":2,"backup":"battleship",{fields}{empty}}}"#);
    assert_eq!(backup::read(&file), Ok(saved_in(&store_of(&VERSION_1))));
}

#[test]
fn a_wrong_file_is_refused_with_its_reason() {
    use BackupFault::{Damaged, Newer, NotABackup, TooLarge};
    let edit = |from, to| edited(BACKUP, from, to);
    for (file, fault) in [
        (format!("{BACKUP}{}", " ".repeat(MAX_BYTES)), TooLarge),
        (String::new(), NotABackup),
        ("\u{fffd}PNG\r\n".into(), NotABackup),
        (r#"{"version":7,"backup":"notes"}"#.into(), NotABackup),
        (RECORDS.into(), NotABackup),
        ("[".repeat(MAX_BYTES), NotABackup),
        (edit("{\"version\":2", "{\"version\":3"), Newer),
        (
            edit("\"daily\":{\"version\":2", "\"daily\":{\"version\":5"),
            Newer,
        ),
        (edit("{\"version\":2,", "{"), Damaged),
        (edit("\"links\":", "\"lynx\":"), Damaged),
        (edit("J1 C5", "J1 K5"), Damaged),
        (edit("\"light\"", "\"mauve\""), Damaged),
        (edit("\"points\":", "\"points\":9"), Damaged),
        (edit("2026-12-24", "2026-13-24"), Damaged),
        (edit("\"hiding\"", "\"firing\""), Damaged),
    ] {
        assert_eq!(backup::read(&file), Err(fault), "{file:.100}");
    }
    let ends = (40..BACKUP.trim_end().len()).filter(|&end| BACKUP.is_char_boundary(end));
    for end in ends {
        assert_eq!(backup::read(&BACKUP[..end]), Err(Damaged), "cut at {end}");
    }
}

#[test]
fn the_order_of_its_keys_and_its_spacing_do_not_matter() {
    let sorted: serde_json::Value = serde_json::from_str(BACKUP).unwrap();
    for file in [format!("{sorted}"), format!("{sorted:#}")] {
        assert!(file.find("\"backup\"") < file.find("\"version\""));
        assert_eq!(backup::read(&file), backup::read(BACKUP));
    }
}

#[test]
fn an_empty_browser_gets_all_of_it_in_every_tab() {
    let storage = MemoryStorage::default();
    let (mut tab, mut other) = (Tab::open(&storage), Tab::open(&storage));
    restore(&mut tab, BACKUP);
    other.save();
    for state in [tab.state, other.state, Tab::open(&storage).state] {
        assert_eq!(Ok(state.saved()), backup::read(BACKUP));
        assert_eq!(state.notices, []);
    }
}

/// A device that has won so many games, sent an invitation, played a daily and begun a game.
fn device(first_id: u64, wins: u64, date: &str) -> Tab {
    let mut tab = Tab::new();
    tab.send(Action::Today(day(date)));
    tab.invite(first_id);
    tab.start_daily(first_id + 1);
    tab.finish(Side::First, 0);
    tab.go_home();
    for game in 0..wins {
        tab.start_solo(first_id + 2 + game);
        tab.finish(Side::First, game as usize % 10);
    }
    tab.start_solo(first_id + 99);
    tab.shoot(cell("J1"));
    tab
}

#[test]
fn a_phone_and_a_laptop_are_combined_and_a_second_time_changes_nothing() {
    let (mut phone, mut laptop) = (device(100, 2, "2026-12-24"), device(200, 3, "2026-12-25"));
    phone.act(Action::Settings(SettingsAction::SetTheme(Theme::Dark)));
    let (before, file) = (
        laptop.state.saved(),
        backup::write(&phone.state.saved()).unwrap(),
    );
    restore(&mut laptop, &file);

    let after = laptop.state.saved();
    assert_eq!(
        (&after.local, after.settings),
        (&before.local, before.settings)
    );
    let ids = after.records.history().iter().map(|past| past.game.id().0);
    assert_eq!(Vec::from_iter(ids), [102, 103, 202, 203, 204]);
    assert_eq!(after.records.high_scores.all().len(), 5);
    assert_eq!(after.records.tallies.against_computer.wins, 5);
    assert_eq!(
        (after.daily.streak(today()), after.links.all().len()),
        (2, 2)
    );
    assert_eq!(
        words::restored(&words::additions(&before, &after), &[]),
        "The backup is restored. Added: 2 high scores, 2 past games, 1 daily result, 1 game by link and wins and losses."
    );

    restore(&mut laptop, &file);
    assert_eq!(
        [laptop.state.saved(), laptop.reloaded().state.saved()],
        [after.clone(), after]
    );
}

#[test]
fn full_lists_keep_the_latest_and_a_second_time_changes_nothing() {
    let mut tab = device(200, 40, "2026-12-25");
    let mut other = device(100, 40, "2026-12-24");
    for id in 500..529 {
        other.send(Action::Local(LocalAction::Abandon));
        other.invite(id);
    }
    let (before, file) = (
        tab.state.saved(),
        backup::write(&other.state.saved()).unwrap(),
    );
    restore(&mut tab, &file);
    let after = tab.state.saved();
    assert!(after.records.history().ends_with(before.records.history()));
    assert!(after.links.all().ends_with(before.links.all()));
    assert_eq!(
        (after.records.history().len(), after.links.all().len()),
        (50, 30)
    );
    restore(&mut tab, &file);
    assert_eq!(tab.state.saved(), after);
}

#[test]
fn habits_are_joined_by_their_content() {
    let mut tab = device(100, 1, "2026-12-25");
    let [own, theirs] = [tab.state.saved(), backup::read(BACKUP).unwrap()]
        .map(|it| it.records.habits.games().len());
    for _ in 0..2 {
        restore(&mut tab, BACKUP);
        assert_eq!(tab.state.records.habits.games().len(), own + theirs);
    }
}

#[test]
fn an_old_backup_takes_no_game_backwards() {
    let mut tab = Tab::new();
    tab.start_solo(1);
    tab.start_daily(2);
    let earlier = backup::write(&tab.state.saved()).unwrap();
    tab.finish(Side::First, 0);
    tab.go_to_game();
    tab.finish(Side::First, 0);
    let before = tab.state.saved();
    restore(&mut tab, &earlier);
    assert_eq!(tab.state.saved(), before);
}

#[test]
fn with_storage_full_it_is_not_called_restored_until_it_is_saved() {
    let storage = MemoryStorage::default();
    let mut tab = Tab::open(&storage);
    storage.set_full(true);
    restore(&mut tab, BACKUP);
    let added = words::additions(&Saved::default(), &tab.state.saved());
    assert!(words::restored(&added, &tab.state.notices).contains("a reload will lose it"));
    storage.set_full(false);
    tab.act(Action::Hidden);
    assert!(words::restored(&added, &tab.state.notices).starts_with("The backup is restored."));
    assert_eq!(Ok(saved_in(&storage)), backup::read(BACKUP));
}

#[test]
fn a_later_releases_document_is_not_written_over() {
    let newer = r#"{"version":99}"#;
    let storage = store_with(&VERSION_1, "daily", newer);
    let mut tab = Tab::open(&storage);
    restore(&mut tab, BACKUP);
    assert_eq!(tab.state.notices, [Notice::Newer(Daily::KIND)]);
    assert_eq!(storage.get("battleship.daily").unwrap(), newer);
}

#[test]
fn a_count_that_a_backup_brings_back_is_not_doubled_by_taking_it_up_again() {
    let mut tab = Tab::new();
    tab.start_solo(1);
    tab.finish(Side::First, 0);
    let file = backup::write(&tab.state.saved()).unwrap();
    tab.act(Action::Local(LocalAction::StopPlaying));
    restore(&mut tab, &file);
    tab.act(Action::Local(LocalAction::KeepCounting));
    assert_eq!(tab.state.records.tallies.against_computer.wins, 1);
}

#[test]
fn the_question_counts_what_a_full_list_would_drop() {
    let (old, new) = (device(100, 3, "2026-12-24"), device(200, 50, "2026-12-25"));
    let (before, after) = (
        &old.state.saved(),
        &backup::restored(&old.state.saved(), &new.state.saved(), WhoseGame::Browsers),
    );
    assert_eq!(words::displaced(before, after), 3 + 1);
}
