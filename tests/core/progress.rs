//! Past games: whose they are, the chart of aim, the rank, and personal bests.

use battleship::{
    engines::coach::{Lesson, Rank},
    features::{
        daily::DailyAction,
        records::{
            RecordsAction,
            past_games::{self, Entry},
            personal_bests,
            rank::{self, RankReport},
        },
    },
    rules::Side,
    shared::{
        game::{DayAim, DayRating, DayResult, Name},
        play::PlayAction,
        questions::HidingOdds,
    },
    shell::{Action, Route},
};

use crate::support::{Ask, FIVE, Tab, fleet, name, rating, today};

/// Alice beats the computer after so many misses, and is rated.
fn win(tab: &mut Tab, id: u64, misses: usize, height: u16) -> Vec<String> {
    tab.start_solo(id);
    for water in (!fleet(FIVE).cells()).iter().skip(40).take(misses) {
        tab.shoot(water);
        tab.shoot(water);
    }
    tab.finish(Side::First, 0);
    rate(tab, height)
}

fn rate(tab: &mut Tab, height: u16) -> Vec<String> {
    tab.act(Action::Records(RecordsAction::Rate(
        tab.game().id(),
        [height, 50].map(|it| Some(rating(it))).into(),
    )));
    personal_bests::set_by(
        &tab.game(),
        tab.state.records.history(),
        &tab.state.daily.past_days(),
    )
}

fn play_daily(tab: &mut Tab, id: u64, height: u16) {
    tab.start_daily(id);
    tab.finish(Side::First, 0);
    let result = tab.state.daily.result(today()).unwrap();
    let (par, aim) = (44, DayAim::Priced(rating(height)));
    let rating = Some(DayRating { par, aim });
    tab.act(Action::Daily(DailyAction::Rate(DayResult {
        rating,
        ..result
    })));
}

pub fn entries<'a>(tab: &'a Tab, player: &Name) -> Vec<Entry<'a>> {
    let days = tab.state.daily.past_days().leak();
    past_games::entries(tab.state.records.history(), days, Some(player))
}

pub fn heights(tab: &Tab, player: &Name) -> Vec<u8> {
    let trend = rank::trend(&entries(tab, player));
    trend.into_iter().map(|(_, height)| height).collect()
}

#[test]
fn dailies_are_among_the_games_in_the_order_played() {
    let mut tab = Tab::new();
    win(&mut tab, 1, 0, 57);
    play_daily(&mut tab, 2, 70);
    tab.act(Action::Go(Route::default()));
    win(&mut tab, 3, 0, 84);
    tab.start_duel(4, ["Alice", "Bob"]);
    tab.finish(Side::First, 0);
    rate(&mut tab, 60);
    assert_eq!(heights(&tab, &name("Alice")), [57, 70, 84, 60]);
    assert_eq!(heights(&tab, &name("Bob")), [50]);
    let daily = entries(&tab, &name("Alice"))[1];
    assert_eq!(daily.result(), "Daily fleet, sunk in 17 shots");
    assert!(daily.game().is_some());
}

#[test]
fn someone_who_plays_only_dailies_has_past_games() {
    let mut tab = Tab::new();
    play_daily(&mut tab, 1, 70);
    let days = tab.state.daily.past_days();
    let entries = past_games::entries(tab.state.records.history(), &days, None);
    assert_eq!(entries.len(), 1);
    assert_eq!(entries[0].details(), ["20 shots given away"]);
}

#[test]
fn a_personal_best_is_mentioned_only_when_it_beats_an_earlier_one() {
    let mut tab = Tab::new();
    assert!(win(&mut tab, 1, 3, 57).is_empty());
    assert!(win(&mut tab, 2, 3, 57).is_empty());
    assert_eq!(
        win(&mut tab, 3, 4, 84),
        ["A personal best: the best aim yet!"]
    );
    assert_eq!(
        win(&mut tab, 4, 1, 60),
        ["A personal best: the fewest shots yet!"]
    );

    tab.start_solo(5);
    tab.act(Action::Play(PlayAction::ShowHints(true)));
    tab.finish(Side::First, 0);
    assert!(rate(&mut tab, 90).is_empty());

    play_daily(&mut tab, 6, 70);
    let bests = personal_bests::list(&entries(&tab, &name("Alice")));
    let figures: Vec<&str> = bests.iter().map(|best| best.figure.as_str()).collect();
    assert_eq!(figures, ["6 shots", "18 shots", "17 shots"]);
}

#[test]
fn the_map_of_habits_shows_a_fleet_that_is_always_used() {
    let mut tab = Tab::new();
    let map = |tab: &Tab| HidingOdds(tab.state.records.habits.clone()).ask();
    assert_eq!(map(&tab), None);
    for id in 1..=5 {
        win(&mut tab, id, 0, 50);
    }
    let (odds, used) = (map(&tab).unwrap(), fleet(FIVE).cells());
    let least_used = used.iter().map(|cell| odds.at(cell)).fold(1.0, f64::min);
    assert!((!used).iter().all(|cell| odds.at(cell) < least_used));
    tab.act(Action::Records(RecordsAction::ForgetHabits));
    assert_eq!(map(&tab), None);
}

#[test]
fn a_rank_comes_after_three_games_without_hints_with_its_next_step() {
    let mut tab = Tab::new();
    let report = |tab: &Tab| RankReport::of(&entries(tab, &name("Alice")));
    win(&mut tab, 1, 0, 50);
    tab.start_solo(2);
    tab.act(Action::Play(PlayAction::ShowHints(true)));
    tab.finish(Side::First, 0);
    rate(&mut tab, 90);
    win(&mut tab, 3, 0, 50);
    assert_eq!(report(&tab).rank, None);
    assert!(report(&tab).next_step.starts_with("Finish 1 more game "));
    play_daily(&mut tab, 4, 51);
    let report = report(&tab.reloaded());
    assert_eq!(
        (report.rank, report.lesson),
        (Some(Rank::Captain), Some(Lesson::LeaveGaps))
    );
    assert_eq!(
        report.next_step,
        "Next rank: Fleet Captain. Give away 6 shots less in each game."
    );
    assert!(report.advice.unwrap().ends_with("about 40 shots a game."));
}

#[test]
fn a_dailys_old_percentage_shows_until_its_shots_are_priced_again() {
    let mut tab = Tab::new();
    tab.start_daily(1);
    tab.finish(Side::First, 0);
    let (result, question) = tab.state.daily.unrated().unwrap();
    let (par, priced) = question.ask().unwrap();
    let mut rate = |aim| {
        let rating = Some(DayRating { par, aim });
        tab.send(Action::Daily(DailyAction::Rate(DayResult {
            rating,
            ..result
        })));
        let tab = tab.reloaded();
        (
            entries(&tab, &name("Alice"))[0].details().concat(),
            tab.state.daily.unrated().is_some(),
        )
    };
    assert_eq!(rate(DayAim::Percent(71)), ("Skill 71%".to_owned(), true));
    for aim in [DayAim::Priced(priced), DayAim::Percent(71)] {
        let (details, is_unrated) = rate(aim);
        assert!(details.ends_with("given away") && !is_unrated, "{details}");
    }
}
