//! Text that claims to be from a later release.

use battleship::{
    features::{
        local::{Local, LocalAction},
        records::Records,
    },
    rules::Side,
    shared::storage::{Document, Notice, Storage},
    shell::{Action, SavingAction},
};

use crate::{
    saved_samples::{PARTS, VERSION_1, VERSION_2, edited, store_of, store_with},
    support::Tab,
};

#[test]
fn a_document_from_a_newer_version_is_left_untouched() {
    for ((name, _), part) in VERSION_2.into_iter().zip(PARTS) {
        let newer = r#"{"version": 5, "anything": []}"#;
        let storage = store_with(&VERSION_1, name, newer);
        let mut tab = Tab::open(&storage);
        tab.send(Action::Local(LocalAction::Abandon));
        tab.invite(7);
        tab.start_daily(8);
        tab.go_home();
        tab.start_duel(9, ["Alice", "Bob"]);
        tab.finish(Side::First, 0);
        assert_eq!(tab.state.notices, [Notice::Newer(part)]);
        assert_eq!(tab.state.records.history().last().unwrap().game, tab.game());
        assert_eq!(storage.get(&format!("battleship.{name}")).unwrap(), newer);
    }
}

#[test]
fn a_spoiled_version_can_be_set_aside_and_loses_nothing() {
    for samples in [&VERSION_1[..], &VERSION_2] {
        let whole = Tab::open(&store_of(samples)).state;
        for (&(name, sample), part) in samples.iter().zip(PARTS) {
            let spoiled = edited(sample, "\"version\":", "\"version\":1");
            let storage = store_with(samples, name, &spoiled);
            let mut tab = Tab::open(&storage);
            assert_eq!(tab.state.notices, [Notice::Newer(part)]);
            tab.act(Action::Saving(SavingAction::SetAside(part)));
            assert_eq!(
                storage.get(&format!("battleship.damaged.{name}")),
                Some(spoiled)
            );
            for state in [&tab.state, &tab.reloaded().state] {
                assert_eq!((&state.notices, &state.given_up), (&vec![], &vec![]));
                assert_eq!(state.saved(), whole.saved());
            }
        }
    }
}

#[test]
fn setting_aside_saves_what_was_played_meanwhile() {
    let spoiled = VERSION_1.map(|(_, text)| edited(text, "\"version\":1", "\"version\":11"));
    let storage = store_of(&[("game", &spoiled[0]), ("records", &spoiled[2])]);
    let mut tab = Tab::open(&storage);
    tab.start_solo(1);
    tab.finish(Side::First, 0);
    tab.start_solo(2);
    tab.act(Action::Saving(SavingAction::SetAside(Local::KIND)));
    tab.act(Action::Saving(SavingAction::SetAside(Records::KIND)));
    let reloaded = tab.reloaded();
    assert_eq!(
        (reloaded.game().id().0, reloaded.state.notices),
        (2, vec![])
    );
    assert_eq!(reloaded.state.records.tallies.against_computer.wins, 2);
}
