//! Two tabs with the daily and games by link, which are merged entry by entry.

use battleship::{
    features::{daily::DailyAction, online::OnlineAction},
    rules::{Side, Touching, Turns},
    shared::{
        game::{DayAim, DayRating, DayResult, GameId, Name},
        link::{Address, Invitation, Link},
        play::PlayAction,
        storage::Storage,
    },
    shell::{Action, Route, Section},
};

use crate::{
    common::MemoryStorage,
    support::{APART, Tab, cell, cells, day, fleet, house_rules, stamp, today, type_name},
};

fn keys(tab: &Tab) -> Vec<u64> {
    let links = tab.state.online.links.all();
    links.iter().map(|entry| entry.key().0).collect()
}

fn open_invitation(tab: &mut Tab, id: u64) {
    let rules = house_rules(Turns::Alternate, Touching::Allowed);
    let invitation = Invitation::new(GameId(id), Name::Unnamed(Side::First), rules, fleet(APART));
    let link = Link::Invitation(Box::new(invitation.unwrap()));
    tab.act(Action::Open(Ok(Address::Link(link))));
    tab.act(type_name("B"));
}

fn accept(tab: &mut Tab, id: u64) {
    open_invitation(tab, id);
    tab.fill("Bob", APART);
    tab.act(Action::Online(OnlineAction::Ready(stamp(id + 100))));
}

const STARTS: [fn(&mut Tab, u64); 2] = [Tab::start_daily, accept];

#[test]
fn neither_tab_loses_the_others_games_or_results() {
    let storage = MemoryStorage::default();
    let mut tabs = [Tab::open(&storage), Tab::open(&storage)];
    for id in 1..=4 {
        let tab = &mut tabs[id as usize % 2];
        tab.saves_at_once = false;
        accept(tab, id);
        tab.send(Action::Today(day(&format!("2026-12-2{}", id + 1))));
        tab.start_daily(id + 10);
        tab.finish(Side::First, 0);
        tab.save();
    }
    let reloaded = Tab::open(&storage);
    assert_eq!(keys(&reloaded), [1, 2, 3, 4]);
    assert_eq!(reloaded.state.daily.streak(today()), 4);
    assert_eq!(reloaded.state.daily.games().len(), 4);
}

#[test]
fn a_dropped_game_stays_dropped() {
    for stale_tab_drops in [false, true] {
        let mut active = Tab::new();
        accept(&mut active, 1);
        accept(&mut active, 2);
        let mut stale = active.reloaded();
        if stale_tab_drops {
            active.shoot(cell("A1"));
            stale.saves_at_once = false;
            stale.act(Action::Online(OnlineAction::DropLinkGame(GameId(2))));
            stale.save();
        } else {
            active.act(Action::Online(OnlineAction::DropLinkGame(GameId(2))));
            stale.shoot(cell("A1"));
        }
        active.save();
        for tab in [&active.reloaded(), &active, &stale] {
            assert_eq!((keys(tab), tab.state.route()), (vec![1], Route::default()));
        }
    }
}

#[test]
fn a_stale_tab_takes_up_an_attempt_that_has_moved_on() {
    for (start, shots) in STARTS
        .into_iter()
        .flat_map(|it| [(it, "A1"), (it, "A1 A2")])
    {
        let mut active = Tab::new();
        start(&mut active, 1);
        let mut stale = active.reloaded();
        cells(shots).into_iter().for_each(|cell| active.shoot(cell));
        stale.act(Action::Play(PlayAction::Target(cell("J1"))));
        assert_eq!(
            [stale.game(), stale.reloaded().game()],
            [active.game(), active.game()]
        );
    }
}

#[test]
fn a_stale_tab_gets_no_second_attempt() {
    let storage = MemoryStorage::default();
    let (mut active, mut stale) = (Tab::open(&storage), Tab::open(&storage));
    stale.act(Action::Go(Route::at(Section::Daily(today()))));
    active.start_daily(1);
    active.shoot((!today().fleet().cells()).first().unwrap());
    active.finish(Side::First, 0);

    stale.saves_at_once = false;
    stale.start_daily(2);
    stale.finish(Side::First, 0);
    stale.save();
    assert_eq!(stale.game(), active.game());
    assert_eq!(stale.reloaded().state.saved(), active.state.saved());
    assert_eq!(active.state.daily.result(today()).unwrap().shots, 18);
}

#[test]
fn a_rating_from_a_stale_tab_joins_its_result() {
    let mut active = Tab::new();
    active.start_daily(1);
    active.finish(Side::First, 0);
    let mut stale = active.reloaded();
    active.act(Action::Today(day("2026-12-26")));
    active.start_daily(2);
    let rating = Some(DayRating {
        par: 44,
        aim: DayAim::Percent(90),
    });
    let rated = DayResult {
        day: today(),
        shots: 17,
        late: false,
        rating,
    };
    stale.act(Action::Daily(DailyAction::Rate(rated)));
    let daily = active.reloaded().state.daily.clone();
    assert_eq!((daily.results(), daily.games().len()), (&[rated][..], 2));
}

#[test]
fn a_late_write_takes_no_attempt_backwards() {
    for start in STARTS {
        let storage = MemoryStorage::default();
        let mut tab = Tab::open(&storage);
        start(&mut tab, 1);
        let earlier = storage.contents();
        tab.finish(Side::First, 0);
        let finished = tab.state.saved();
        for (key, text) in earlier {
            storage.set(&key, &text).unwrap();
        }
        tab.save();
        assert_eq!(tab.reloaded().state.saved(), finished);
    }
}

/// Browsers let two tabs read the same old value, and then both write.
#[test]
fn the_loser_of_a_race_makes_its_changes_again() {
    let storage = MemoryStorage::default();
    let mut loser = Tab::open(&storage);
    open_invitation(&mut loser, 1);
    let (mut winner, before) = (
        Tab::open(&storage),
        storage.get("battleship.links").unwrap(),
    );
    loser.saves_at_once = false;
    loser.act(Action::Online(OnlineAction::DropLinkGame(GameId(1))));
    open_invitation(&mut loser, 2);
    loser.save();
    storage.set("battleship.links", &before).unwrap();
    open_invitation(&mut winner, 3);
    loser.save();
    winner.save();
    assert_eq!([keys(&winner), keys(&loser)], [[3, 2], [3, 2]]);
}
