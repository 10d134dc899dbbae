//! Past games: whose they are, the chart of skill, and personal bests.

use battleship::{
    features::{
        daily::DailyAction,
        records::{
            RecordsAction,
            past_games::{self, Entry},
            personal_bests,
        },
    },
    rules::Side,
    shared::{
        game::{DayRating, DayResult, Name},
        play::PlayAction,
        questions::HidingOdds,
    },
    shell::{Action, Route},
};

use crate::support::{Ask, FIVE, Tab, fleet, name, today};

/// Alice beats the computer after so many misses, and is rated.
fn win(tab: &mut Tab, id: u64, misses: usize, skill: u8) -> Vec<String> {
    tab.start_solo(id);
    for water in (!fleet(FIVE).cells()).iter().skip(40).take(misses) {
        tab.shoot(water);
        tab.shoot(water);
    }
    tab.finish(Side::First, 0);
    rate(tab, skill)
}

fn rate(tab: &mut Tab, skill: u8) -> Vec<String> {
    tab.act(Action::Records(RecordsAction::Rate(
        tab.game().id(),
        [skill, 50].into(),
    )));
    personal_bests::set_by(
        &tab.game(),
        tab.state.records().history(),
        &tab.state.daily().past_days(),
    )
}

fn play_daily(tab: &mut Tab, id: u64, skill: u8) {
    tab.start_daily(id);
    tab.finish(Side::First, 0);
    let result = tab.state.daily().result(today()).unwrap();
    let rating = Some(DayRating { par: 44, skill });
    tab.act(Action::Daily(DailyAction::Rate(DayResult {
        rating,
        ..result
    })));
}

pub fn entries<'a>(tab: &'a Tab, player: &Name) -> Vec<Entry<'a>> {
    let days = tab.state.daily().past_days().leak();
    past_games::entries(tab.state.records().history(), days, Some(player))
}

pub fn skills(tab: &Tab, player: &Name) -> Vec<u8> {
    let trend = past_games::trend(&entries(tab, player));
    trend.into_iter().map(|(_, skill)| skill).collect()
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
    assert_eq!(skills(&tab, &name("Alice")), [57, 70, 84, 60]);
    assert_eq!(skills(&tab, &name("Bob")), [50]);
    let daily = entries(&tab, &name("Alice"))[1];
    assert_eq!(daily.result(), "Daily fleet, sunk in 17 shots");
    assert!(daily.game().is_some());
}

#[test]
fn someone_who_plays_only_dailies_has_past_games() {
    let mut tab = Tab::new();
    play_daily(&mut tab, 1, 70);
    let days = tab.state.daily().past_days();
    let entries = past_games::entries(tab.state.records().history(), &days, None);
    assert_eq!(entries.len(), 1);
    assert_eq!(entries[0].details(), ["Skill 70%"]);
}

#[test]
fn a_personal_best_is_mentioned_only_when_it_beats_an_earlier_one() {
    let mut tab = Tab::new();
    assert!(win(&mut tab, 1, 3, 57).is_empty());
    assert!(win(&mut tab, 2, 3, 57).is_empty());
    assert_eq!(win(&mut tab, 3, 4, 84), ["A personal best: 84% skill!"]);
    assert_eq!(
        win(&mut tab, 4, 1, 60),
        ["A personal best: the fewest shots yet!"]
    );

    tab.start_solo(5);
    tab.act(Action::Play(PlayAction::ShowHints(true)));
    tab.finish(Side::First, 0);
    assert!(rate(&mut tab, 100).is_empty());

    play_daily(&mut tab, 6, 70);
    let bests = personal_bests::list(&entries(&tab, &name("Alice")));
    let figures: Vec<&str> = bests.iter().map(|best| best.figure.as_str()).collect();
    assert_eq!(figures, ["84%", "18 shots", "17 shots"]);
}

#[test]
fn the_map_of_habits_shows_a_fleet_that_is_always_used() {
    let mut tab = Tab::new();
    let map = |tab: &Tab| HidingOdds(tab.state.records().habits.clone()).ask();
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
