use battleship::{
    rules::Side,
    state::{Action, Notice, Part, Saved},
    storage::{
        MemoryStore, Store,
        backup::{self, BackupFault, MAX_BYTES},
    },
};

use crate::{
    saved_samples::{RECORDS, VERSION_1, VERSION_2, edited, store_of, store_with},
    support::{Tab, cell},
};

/// Players keep files like this one. It must never be edited.
const BACKUP: &str = include_str!("../cases/saved-v2/backup.json");

fn saved_in(store: &MemoryStore) -> Saved {
    Tab::open(store).state.saved().clone()
}

fn restore(tab: &mut Tab, file: &str) {
    tab.act(Action::Restore(Box::new(backup::read(file).unwrap())));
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
            edit("\"daily\":{\"version\":2", "\"daily\":{\"version\":3"),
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
fn restoring_replaces_every_document_in_every_tab() {
    let empty = backup::write(&Saved::default()).unwrap();
    for (samples, file) in [
        (&[][..], BACKUP),
        (&VERSION_1, BACKUP),
        (&VERSION_2, &empty),
    ] {
        let store = store_of(samples);
        let (mut tab, mut other) = (Tab::open(&store), Tab::open(&store));
        // The tab that restores has not heard of any of this.
        other.send(Action::Abandon);
        other.invite(70);
        other.start_daily(71);
        other.shoot(cell("J9"));
        other.act(Action::ForgetHabits);
        restore(&mut tab, file);
        other.act(Action::StorageChanged);
        for state in [tab.state, other.state, Tab::open(&store).state] {
            assert_eq!(Ok(state.saved()), backup::read(file).as_ref());
            assert!(state.notices().is_empty() && state.unsaved().is_empty());
        }
    }
}

#[test]
fn restoring_goes_back_to_an_earlier_moment_of_the_same_games() {
    let store = MemoryStore::default();
    let mut tab = Tab::open(&store);
    tab.start_solo(1);
    tab.start_daily(2);
    let earlier = tab.state.saved().clone();
    tab.finish(Side::First, 0);
    tab.go_home();
    tab.finish(Side::First, 0);
    let mut other = Tab::open(&store);
    restore(&mut tab, &backup::write(&earlier).unwrap());
    other.act(Action::StorageChanged);
    tab.act(Action::StorageChanged);
    for saved in [tab.state.saved(), other.state.saved(), &saved_in(&store)] {
        assert_eq!(*saved, earlier);
    }
}

#[test]
fn restoring_sets_a_newer_document_aside_and_outlasts_a_full_store() {
    let newer = r#"{"version":3}"#;
    let store = store_with(&VERSION_1, "daily", newer);
    let mut tab = Tab::open(&store);
    assert_eq!(tab.state.notices(), [Notice::Newer(Part::Daily)]);
    store.set_full(true);
    restore(&mut tab, BACKUP);
    assert_eq!(tab.state.notices(), [Notice::CannotSave]);
    store.set_full(false);
    tab.act(Action::Hidden);
    assert_eq!(tab.state.notices(), []);
    assert_eq!(Ok(saved_in(&store)), backup::read(BACKUP));
    assert_eq!(store.get("battleship.damaged.daily").unwrap(), newer);
}
