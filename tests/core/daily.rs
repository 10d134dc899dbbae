//! Playing the daily fleet.

use battleship::{
    calendar::Day,
    features::{
        daily::{Daily, DailyAction},
        local::LocalAction,
        records::Records,
    },
    rules::Side,
    shared::{
        game::Mode,
        link::Address,
        placement::Choice,
        play::{Phase, PlayAction},
    },
    shell::{Action, Screen},
};

use crate::{
    common::MemoryStorage,
    support::{Tab, cell, day, stamp, today},
};

fn daily(tab: &Tab) -> Daily {
    Daily::clone(&tab.state.daily)
}

fn play(tab: &mut Tab, on: Day) {
    tab.send(Action::Today(on));
    tab.start_daily(on.number().into());
    tab.finish(Side::First, 0);
}

#[test]
fn only_the_player_fires_and_without_hints() {
    let mut tab = Tab::new();
    tab.choose(Choice::Mode(Mode::Daily));
    assert_eq!(tab.state.phase(), Phase::Own(Screen::Lobby(today())));
    tab.act(Action::Daily(DailyAction::Begin(stamp(1))));
    tab.shoot(cell("A1"));
    assert_eq!(tab.state.phase(), Phase::Aiming(tab.game()));
    assert_eq!(*tab.game().fleet(Side::Second).unwrap(), today().fleet());
    assert!(!tab.send(Action::Play(PlayAction::ShowHints(true))));
}

#[test]
fn the_one_attempt_is_resumed_and_never_restarted() {
    let mut tab = Tab::new();
    tab.choose(Choice::Mode(Mode::Daily));
    tab.act(Action::Daily(DailyAction::Begin(stamp(1))));
    tab.shoot((!today().fleet().cells()).first().unwrap());
    for _unfinished_then_finished in 0..2 {
        let attempt = tab.game();
        assert!(
            !tab.send(Action::Local(LocalAction::Abandon))
                && !tab.send(Action::Local(LocalAction::PlayAgain))
        );
        tab.go_home();
        tab = tab.reloaded();
        tab.act(Action::Daily(DailyAction::Begin(stamp(2))));
        assert_eq!(tab.game(), attempt);
        tab.finish(Side::First, 0);
    }
    assert_eq!(
        Vec::from_iter(daily(&tab).results().iter().map(|it| it.shots)),
        [18]
    );
    assert_eq!(*tab.state.records, Records::default());
}

#[test]
fn an_attempt_begun_before_midnight_counts_for_the_day_it_began() {
    let (mut tab, tomorrow) = (Tab::new(), day("2026-12-26"));
    tab.start_daily(1);
    tab.shoot(cell("A1"));
    tab.act(Action::Today(tomorrow));
    assert_eq!(daily(&tab).unfinished_besides(tomorrow), Some(today()));
    let mut tab = tab.reloaded();
    tab.finish(Side::First, 0);
    assert_eq!(
        Vec::from_iter(daily(&tab).results().iter().map(|it| it.day)),
        [today()]
    );
    tab.act(Action::Open(Ok(Address::Daily)));
    assert_eq!(tab.state.phase(), Phase::Own(Screen::Lobby(tomorrow)));
}

#[test]
fn a_streak_lasts_until_a_whole_day_is_missed() {
    let mut tab = Tab::new();
    for date in ["2026-12-28", "2026-12-30", "2026-12-31", "2027-01-01"] {
        play(&mut tab, day(date));
    }
    let daily = daily(&tab.reloaded());
    let streaks = ["2027-01-01", "2027-01-02", "2027-01-03"].map(|it| daily.streak(day(it)));
    assert_eq!(streaks, [3, 3, 0]);
}

#[test]
fn a_clock_set_back_gives_no_second_attempt() {
    let mut tab = Tab::new();
    let days = (0..20).map(|later| Day::from_number(today().number() + later).unwrap());
    days.clone().for_each(|on| play(&mut tab, on));
    let before = daily(&tab);
    assert_eq!(
        (before.games().len(), before.results().len()),
        (Daily::GAMES, 20)
    );
    for on in days {
        tab.act(Action::Today(on));
        tab.start_daily(99);
        assert!(!tab.send(Action::Play(PlayAction::Target(cell("J10")))));
        assert_eq!(daily(&tab.reloaded()), before);
    }
}

#[test]
fn it_never_displaces_another_game() {
    let mut tab = Tab::new();
    tab.invite(1);
    tab.go_home();
    tab.start_duel(2, ["Alice", "Bob"]);
    tab.shoot(cell("A1"));
    let (duel, links) = (tab.game(), tab.state.online.links.clone());
    play(&mut tab, today());
    let mut tab = tab.reloaded();
    tab.go_to_game();
    assert_eq!(tab.state.phase(), Phase::Curtain(duel));
    assert_eq!(tab.state.online.links, links);
}

#[test]
fn years_of_results_stay_within_bounds() {
    let storage = MemoryStorage::default();
    let mut tab = Tab::open(&storage);
    tab.saves_at_once = false;
    for later in 0..Daily::RESULTS as u32 + 20 {
        play(
            &mut tab,
            Day::from_number(today().number() + later).unwrap(),
        );
    }
    tab.save();
    assert_eq!(
        daily(&tab.reloaded()).streak(tab.state.today),
        Daily::RESULTS
    );
    assert!(storage.contents()["battleship.daily"].len() < 80_000);
}

#[test]
fn an_earlier_day_is_played_once_and_late_and_mends_no_streak() {
    let (mut tab, missed) = (Tab::new(), day("2026-12-24"));
    play(&mut tab, day("2026-12-23"));
    play(&mut tab, today());
    tab.act(Action::Daily(DailyAction::BeginLate(missed, stamp(1))));
    tab.shoot(cell("A1"));
    let mut tab = tab.reloaded();
    assert_eq!(tab.game().fleet(Side::Second), Some(&missed.fleet()));
    assert!(!tab.send(Action::Daily(DailyAction::BeginLate(missed, stamp(2)))));
    tab.finish(Side::First, 0);
    let daily = daily(&tab.reloaded());
    let late = Vec::from_iter(daily.results().iter().map(|it| it.late));
    assert_eq!((late, daily.streak(today())), (vec![false, true, false], 1));
}

#[test]
fn only_the_last_two_weeks_can_be_played_late_and_they_displace_no_attempt() {
    let mut tab = Tab::new();
    for date in ["2026-12-10", "2026-12-25", "2026-12-26"] {
        assert!(
            !tab.send(Action::Daily(DailyAction::BeginLate(day(date), stamp(1)))),
            "{date}"
        );
    }
    tab.start_daily(1);
    tab.shoot(cell("A1"));
    let attempt = tab.game();
    for earlier in Daily::days_before(today()) {
        tab.act(Action::Daily(DailyAction::BeginLate(
            earlier,
            stamp(earlier.number().into()),
        )));
    }
    assert_eq!(daily(&tab).game(today()), Some(&attempt));
}
