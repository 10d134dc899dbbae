use battleship::{
    engines::computer::Level,
    features::{local::LocalAction, records::RecordsAction},
    rules::{Rules, Side, Touching, Turns},
    shared::{
        game::{Mode, Player, Sharing},
        placement::Choice,
        play::PlayAction,
        scores::{ScoreTable, Tally},
    },
    shell::Action,
};

use crate::support::{Tab, cell, house_rules};

fn rows(tab: &Tab, mode: Mode, rules: Rules) -> Vec<String> {
    let rows = tab
        .state
        .records
        .high_scores
        .rows(ScoreTable::of(mode, rules));
    rows.iter()
        .map(|row| format!("{} {}", row.name, row.score.points()))
        .collect()
}

fn table(tab: &Tab) -> Vec<String> {
    rows(
        tab,
        Mode::TwoPlayers,
        tab.state.settings.choices.two_player_rules,
    )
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
    tab.act(Action::Play(PlayAction::ShowHints(true)));
    tab.finish(Side::First, 0);
    assert_eq!(tab.state.records.high_scores.all().len(), 0);
    assert_eq!(
        tab.state.records.tallies.against_computer,
        Tally { wins: 1, losses: 1 }
    );

    tab.start_solo(3);
    tab.finish(Side::First, 2);
    let rules = tab.game().log().rules();
    assert_eq!(rows(&tab, Mode::Computer, rules), ["Alice 30"]);
    let row = tab.state.records.high_scores.all().first().unwrap();
    assert_eq!(row.opponent, Player::Computer(Level::Admiral));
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
    let rows = tab.state.records.tallies.by_name().iter();
    let rows: Vec<_> = rows
        .map(|(name, tally)| (name.to_string(), tally.wins, tally.losses))
        .collect();
    assert_eq!(rows, [("bob".into(), 0, 2), ("ALICE".into(), 2, 0)]);
    assert_eq!(tab.state.records.habits.games().len(), 0);
}

#[test]
fn deleting_past_games_and_forgetting_habits_leave_the_rest() {
    let counts = |tab: &Tab| {
        let records = &tab.state.records;
        (
            records.history().len(),
            records.habits.games().len(),
            records.high_scores.all().len(),
        )
    };
    for (action, left) in [
        (Action::Records(RecordsAction::DeletePastGames), (0, 1, 1)),
        (Action::Records(RecordsAction::ForgetHabits), (1, 0, 1)),
    ] {
        let mut tab = Tab::new();
        tab.start_solo(1);
        tab.finish(Side::First, 0);
        tab.act(action);
        assert_eq!(counts(&tab), left);
    }
}

#[test]
fn each_mode_and_set_of_house_rules_has_its_own_table() {
    let all = Turns::ALL.map(|turns| {
        [Touching::Allowed, Touching::Forbidden].map(|touching| house_rules(turns, touching))
    });
    let mut tab = Tab::new();
    for (id, rules) in (0..).zip(all.concat()) {
        tab.start_solo_under(id, rules);
        tab.finish(Side::First, 0);
        tab.start_duel_under(id + 10, rules, Sharing::Shared);
        tab.finish(Side::First, 0);
    }
    let tab = tab.reloaded();
    for rules in all.concat() {
        for mode in Mode::SCORED {
            assert_eq!(rows(&tab, mode, rules), ["Alice 34"]);
        }
    }
    let lessons = tab.state.records.habits.games().iter();
    let apart = lessons.filter(|lesson| lesson.touching == Touching::Forbidden);
    assert_eq!(apart.count(), 3);
}

#[test]
fn the_record_by_level_counts_forfeits_and_outlasts_the_count() {
    let mut tab = Tab::new();
    tab.start_solo(1);
    tab.finish(Side::Second, 0);
    tab.act(Action::Local(LocalAction::PlayAgain));
    tab.choose(Choice::Level(Level::Cadet));
    tab.start_solo(2);
    tab.shoot(cell("A1"));
    tab.act(Action::Local(LocalAction::Abandon));
    tab.start_solo(3);
    tab.finish(Side::First, 0);
    for action in [
        Action::Local(LocalAction::StopPlaying),
        Action::Local(LocalAction::KeepCounting),
        Action::Records(RecordsAction::EndCount(Mode::Computer)),
    ] {
        tab.act(action);
        let tallies = tab.reloaded().state.records.tallies.clone();
        let record = Level::ALL.map(|level| tallies.against(level));
        assert_eq!(
            record.map(|it| (it.wins, it.losses)),
            [(1, 1), (0, 0), (0, 1)]
        );
    }
}

#[test]
fn a_count_can_be_ended_at_any_time_and_for_one_mode_alone() {
    let counts = |tab: &Tab| {
        let tallies = tab.reloaded().state.records.tallies.clone();
        (tallies.by_name().len(), tallies.against_computer.wins)
    };
    for (mode, left) in [(Mode::TwoPlayers, (0, 1)), (Mode::Computer, (2, 0))] {
        let mut tab = Tab::new();
        win(&mut tab, 1, 0);
        tab.start_solo(2);
        tab.finish(Side::First, 0);
        tab.start_solo(3);
        tab.act(Action::Records(RecordsAction::EndCount(mode)));
        assert_eq!((counts(&tab), tab.game().id().0), (left, 3));
        assert_eq!(tab.state.records.high_scores.all().len(), 2);
    }
}
