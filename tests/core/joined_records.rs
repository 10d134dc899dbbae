//! Two copies of the records add up to the games that either has seen.

use battleship::{
    calendar::Day,
    engines::computer::Level,
    features::{
        local::LocalAction,
        records::{RecordsAction, past_games},
    },
    rules::Side,
    shell::{
        Action, SavingAction,
        backup::{self, WhoseGame},
        words,
    },
};

use crate::{
    saved_samples::{VERSION_2, store_of},
    support::{Tab, cell, name},
};

fn restore(tab: &mut Tab, from: &Tab, whose: WhoseGame) {
    let file = backup::read(&backup::write(&from.state.saved()).unwrap()).unwrap();
    tab.act(Action::Saving(SavingAction::Restore(Box::new(file), whose)));
}

fn copy_of(tab: &Tab) -> Tab {
    let mut copy = Tab::new();
    restore(&mut copy, tab, WhoseGame::Backups);
    copy
}

fn win(tab: &mut Tab, ids: impl IntoIterator<Item = u64>) {
    tab.saves_at_once = false;
    for id in ids {
        tab.start_solo(id);
        tab.finish(Side::First, 0);
    }
}

fn forfeit(tab: &mut Tab, id: u64) {
    tab.start_solo(id);
    tab.shoot(cell("A1"));
    tab.act(Action::Local(LocalAction::Abandon));
}

/// The running count, which must also be the record against the Admiral.
fn count(tab: &Tab) -> (u32, u32) {
    let tallies = &tab.state.records.tallies;
    assert_eq!(tallies.against(Level::Admiral), tallies.against_computer);
    (
        tallies.against_computer.wins,
        tallies.against_computer.losses,
    )
}

#[test]
fn one_win_and_a_backup_of_two_others_make_three() {
    let (mut here, mut there) = (Tab::new(), Tab::new());
    win(&mut here, [1]);
    win(&mut there, [2, 3]);
    for _twice in 0..2 {
        restore(&mut here, &there, WhoseGame::Browsers);
        assert_eq!(
            (count(&here), here.state.records.history().len()),
            ((3, 0), 3)
        );
    }
}

#[test]
fn games_from_before_two_copies_parted_count_once() {
    for shared in [2, 150] {
        let mut here = Tab::new();
        win(&mut here, 0..shared);
        let mut there = copy_of(&here);
        win(&mut here, [200]);
        forfeit(&mut here, 201);
        win(&mut there, [202, 203]);
        forfeit(&mut there, 204);
        there.act(Action::Records(RecordsAction::DeletePastGames));
        for _twice in 0..2 {
            restore(&mut here, &there, WhoseGame::Browsers);
            assert_eq!(count(&here), (shared as u32 + 3, 2));
        }
    }
}

#[test]
fn a_backup_older_than_every_kept_id_adds_nothing() {
    let mut tab = Tab::new();
    win(&mut tab, 0..3);
    let old = copy_of(&tab);
    win(&mut tab, 3..150);
    restore(&mut tab, &old, WhoseGame::Browsers);
    assert_eq!(count(&tab), (150, 0));
}

#[test]
fn two_players_and_an_earlier_releases_games_add_up_too() {
    let (mut here, there) = (Tab::new(), Tab::open(&store_of(&VERSION_2)));
    win(&mut here, [1]);
    here.start_duel(2, ["Alice", "Bob"]);
    here.finish(Side::First, 0);
    restore(&mut here, &there, WhoseGame::Browsers);
    assert_eq!(count(&here), (2, 0));
    let rows = here.state.records.tallies.by_name().iter();
    let games: u32 = rows.map(|(_, tally)| tally.wins + tally.losses).sum();
    assert_eq!(games, 4);
}

#[test]
fn the_player_chooses_between_two_unfinished_games() {
    for (whose, id) in [(WhoseGame::Browsers, 1), (WhoseGame::Backups, 2)] {
        let (mut here, mut there) = (Tab::new(), Tab::new());
        for (tab, id) in [(&mut here, 1), (&mut there, 2)] {
            tab.start_solo(id);
            tab.shoot_each("A1 J1");
        }
        let question =
            |here: &Tab| words::restore_question(&here.state.saved(), &there.state.saved());
        assert!(
            question(&here)
                .unwrap()
                .contains("each have an unfinished game")
        );
        restore(&mut here, &there, whose);
        assert_eq!((here.reloaded().game().id().0, count(&here)), (id, (0, 0)));
        // It is never said to have everything while the backup's game is not here.
        assert_eq!(question(&here).is_some(), whose == WhoseGame::Browsers);
    }
}

#[test]
fn a_game_that_has_moved_on_since_its_backup_raises_no_question() {
    let mut tab = Tab::new();
    tab.start_solo(1);
    let earlier = tab.state.saved();
    tab.shoot_each("A1 J1");
    assert_eq!(words::restore_question(&tab.state.saved(), &earlier), None);
}

fn document(entries: impl Iterator<Item = String>) -> String {
    format!(
        "{{\"version\":3,\"entries\":[{}]}}",
        Vec::from_iter(entries).join(",\n")
    )
}

#[test]
fn longer_lists_than_play_leads_to_keep_their_newest() {
    let mut tab = Tab::new();
    win(&mut tab, [1]);
    let game = serde_json::to_value(tab.game()).unwrap();
    let counted = (0..2000).map(|id| format!("{{\"counted\":\"{id:x}\"}}"));
    // In no order of date.
    let past = (0..500_u64).map(|place| {
        let (mut game, number) = (game.clone(), place * 7 % 500);
        (game["id"], game["date"]) = (format!("{number:x}").into(), number.into());
        format!("{{\"past\":{{\"game\":{game}}}}}")
    });
    let days = (10_000..20_000).map(|number| {
        let day = Day::from_number(number).unwrap();
        format!("{{\"result\":{{\"day\":\"{day}\",\"shots\":40,\"par\":44,\"accuracy\":80}}}}")
    });
    let (records, daily) = (document(counted.chain(past)), document(days));
    let state = Tab::open(&store_of(&[("records", &records), ("daily", &daily)])).state;
    assert_eq!(state.notices, []);
    let ids = state.records.games().map(|game| game.id().0);
    assert_eq!(Vec::from_iter(ids), Vec::from_iter(450..500));
    let days = state.daily.results().iter().map(|it| it.day.number());
    assert_eq!(Vec::from_iter(days), Vec::from_iter(19_000..20_000));
}

#[test]
fn a_full_list_of_undated_ids_counts_no_old_game_again() {
    let mut earlier = Tab::new();
    win(&mut earlier, [1, 2]);
    let counted = (50..150).map(|id| format!("{{\"counted\":\"{id:x}\"}}"));
    let tallies = [
        r#"{"tally":{"name":null,"wins":149,"losses":0}}"#,
        r#"{"against":{"level":"admiral","wins":149,"losses":0}}"#,
    ];
    let records = document(counted.chain(tallies.map(str::to_owned)));
    let mut tab = Tab::open(&store_of(&[("records", &records)]));
    restore(&mut tab, &earlier, WhoseGame::Browsers);
    assert_eq!(count(&tab), (149, 0));
}

#[test]
fn a_guest_in_a_later_game_is_not_taken_for_the_owner() {
    let mut tab = Tab::new();
    win(&mut tab, [1]);
    tab.start_duel(2, ["Bob", "Alice"]);
    tab.finish(Side::First, 0);
    let names = past_games::names(tab.state.records.history());
    assert_eq!(names, ["Alice", "Bob"].map(name));
}
