use battleship::{
    rules::{FleetKind, Side},
    state::{Action, Mode, Tally},
};

use crate::support::Tab;

fn table(tab: &Tab) -> Vec<String> {
    let rows = tab
        .state
        .records()
        .high_scores
        .table(Mode::TwoPlayers, FleetKind::Three);
    rows.iter()
        .map(|row| format!("{} {}", row.name, row.score.points()))
        .collect()
}

fn win(tab: &mut Tab, id: u64, hits_taken: usize) {
    tab.start_duel(id, [&format!("P{id}"), "Bob"]);
    tab.finish(Side::First, hits_taken);
}

#[test]
fn an_equal_score_ranks_below_the_earlier_one() {
    let mut tab = Tab::new();
    for (id, hits_taken) in [(1, 4), (2, 1), (3, 4), (4, 1), (5, 9)] {
        win(&mut tab, id, hits_taken);
    }
    assert_eq!(table(&tab), ["P2 22", "P4 22", "P1 16", "P3 16", "P5 6"]);
}

#[test]
fn a_table_of_ten_24s_never_changes() {
    let mut tab = Tab::new();
    win(&mut tab, 0, 1);
    (1..=11).for_each(|id| win(&mut tab, id, 0));
    assert_eq!(
        table(&tab),
        (1..=10).map(|id| format!("P{id} 24")).collect::<Vec<_>>()
    );
}

#[test]
fn neither_the_computer_nor_a_hinted_game_enters_but_both_are_counted() {
    let mut tab = Tab::new();
    tab.start_solo(1);
    tab.finish(Side::Second, 0);
    tab.start_solo(2);
    tab.send(Action::TakeHint);
    tab.finish(Side::First, 0);
    assert_eq!(tab.state.records().high_scores.all().count(), 0);
    assert_eq!(
        tab.state.records().scoreboard.against_computer,
        Tally { wins: 1, losses: 1 }
    );

    tab.start_solo(3);
    tab.finish(Side::First, 2);
    let [row] = tab
        .state
        .records()
        .high_scores
        .table(Mode::Computer, FleetKind::Five)
    else {
        panic!("not one row");
    };
    assert_eq!(
        (row.name.as_str(), row.opponent.title(), row.score.points()),
        ("Alice", "Admiral", 30)
    );
    assert!(table(&tab).is_empty());
}

#[test]
fn two_players_are_counted_by_name_whichever_seat_they_take() {
    let mut tab = Tab::new();
    for (id, names, winner) in [
        (1, ["Alice", "Bob"], Side::First),
        (2, ["bob", "ALICE"], Side::Second),
    ] {
        tab.start_duel(id, names);
        tab.finish(winner, 0);
    }
    let rows = tab.state.records().scoreboard.by_name().iter();
    let rows: Vec<_> = rows
        .map(|(name, tally)| (name.as_str(), tally.wins, tally.losses))
        .collect();
    assert_eq!(rows, [("bob", 0, 2), ("ALICE", 2, 0)]);
    assert_eq!(tab.state.records().habits.lessons().len(), 0);
}

#[test]
fn deleting_past_games_and_forgetting_habits_leave_the_rest() {
    let counts = |tab: &Tab| {
        let records = tab.state.records();
        (
            records.history().len(),
            records.habits.lessons().len(),
            records.high_scores.all().count(),
        )
    };
    for (action, left) in [
        (Action::DeletePastGames, (0, 1, 1)),
        (Action::ForgetHabits, (1, 0, 1)),
    ] {
        let mut tab = Tab::new();
        tab.start_solo(1);
        tab.finish(Side::First, 0);
        tab.send(action);
        assert_eq!(counts(&tab), left);
    }
}
