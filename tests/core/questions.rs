//! The questions that the worker answers.

use battleship::{
    engines::computer::{Habits, Level, hide_fleet},
    features::{
        online::{LinkAnswer, OnlineAction},
        review::PriceGame,
    },
    rules::{CellSet, Rules, Side, Touching, Turns},
    shared::{
        game::{Mode, Sharing},
        link::{Address, Invitation, Link, Reply},
        placement::Choice,
        play::Phase,
        questions::{NextVolley, Par, RateGame},
    },
    shell::Action,
};

use crate::support::{APART, Ask, Tab, cell, cells, fleet, house_rules, name, stamp};

fn every_house_rule() -> impl Iterator<Item = Rules> {
    let under = |turns| [Touching::Allowed, Touching::Forbidden].map(|it| house_rules(turns, it));
    Turns::ALL.into_iter().flat_map(under)
}

fn next_volley(tab: &Tab) -> Option<NextVolley> {
    NextVolley::of(&tab.game(), tab.state.records.habits.clone())
}

#[test]
fn the_computer_hides_a_legal_fleet_that_is_fresh_each_game() {
    let rules = house_rules(Turns::Alternate, Touching::Forbidden);
    let hide = |seed| hide_fleet(Level::Admiral, rules, &Habits::default(), seed);
    let [one, other] = [1, 2].map(hide);
    assert!(one != other && one.obeys(rules) && other.obeys(rules));
}

#[test]
fn a_salvo_is_chosen_whole() {
    let mut tab = Tab::new();
    tab.start_solo_under(1, house_rules(Turns::Salvo, Touching::Allowed));
    assert!(next_volley(&tab).is_none());
    tab.shoot_volley(&cells("I10 J10 J1 J2 J4"));
    let salvo = next_volley(&tab).unwrap().ask();
    assert_eq!(CellSet::from_iter(salvo.clone()).len(), 4);
    // A reload asks again, and must not be a way to get other shots.
    assert_eq!(next_volley(&tab.reloaded()).unwrap().ask(), salvo);
    tab.shoot_volley(&salvo);
    assert!(matches!(tab.state.phase(), Phase::Aiming(_)));
}

#[test]
fn a_recording_is_played_back_in_order() {
    let rules = house_rules(Turns::ShootAgain, Touching::Allowed);
    let mut shots = Vec::from_iter(fleet(APART).cells().iter());
    shots.insert(3, cell("J1"));
    let sent = Invitation::new(stamp(1).id, name("Alice"), rules, fleet(APART)).unwrap();
    let reply = Reply::new(sent, stamp(2), name("Bob"), fleet(APART), shots.clone()).unwrap();
    let mut tab = Tab::new();
    tab.act(Action::Open(Ok(Address::Link(Link::Reply(Box::new(
        reply,
    ))))));
    tab.act(Action::Online(OnlineAction::Answer(LinkAnswer::IAmTheHost)));
    for shot in shots {
        assert_eq!(next_volley(&tab).unwrap().ask(), [shot]);
        tab.shoot(shot);
        if shot == cell("J1") {
            tab.shoot(cell("J2"));
        }
    }
    assert_eq!(tab.game().log().winner(), Some(Side::First));
    assert!(next_volley(&tab).is_none());
}

#[test]
fn par_ends_with_a_likely_figure_under_every_rule() {
    for rules in every_house_rule() {
        let mut tab = Tab::new();
        tab.start_duel_under(1, rules, Sharing::Shared);
        tab.finish(Side::First, 4);
        for hider in Side::BOTH {
            let par = Par::of(&tab.game(), hider).ask();
            assert!((25..=75).contains(&par.unwrap()), "{par:?} under {rules:?}");
        }
    }
}

#[test]
fn par_depends_on_the_fleet_and_not_on_who_played_it() {
    let par = |id, hider| {
        let mut tab = Tab::new();
        tab.choose(Choice::Mode(Mode::Daily));
        tab.start_daily(id);
        let water = !tab.state.today.fleet().cells();
        water
            .iter()
            .take(id as usize)
            .for_each(|miss| tab.shoot(miss));
        tab.finish(Side::First, 0);
        Par::of(&tab.game(), hider).ask()
    };
    assert_eq!(
        par(1, Side::Second).unwrap(),
        par(20, Side::Second).unwrap()
    );
    assert_eq!(par(1, Side::First), None);
}

#[test]
fn each_person_is_rated_on_their_own_shots_and_the_computer_is_not() {
    for rules in every_house_rule() {
        let mut tab = Tab::new();
        tab.start_duel_under(1, rules, Sharing::Shared);
        tab.finish(Side::Second, 2);
        let (game, ratings) = (tab.game(), RateGame::of(&tab.game()).ask());
        let review = PriceGame(game.log().clone()).ask();
        for side in Side::BOTH {
            let (rating, account) = (ratings[side].unwrap(), &review.accounts[side]);
            assert_eq!(
                usize::from(rating.shots),
                game.log().known_to(side).shots().len()
            );
            assert!((rating.cost() - account.cost()).abs() < 0.05, "{rules:?}");
        }
    }
    let mut tab = Tab::new();
    tab.start_solo(1);
    tab.finish(Side::Second, 0);
    let ratings = RateGame::of(&tab.game()).ask();
    assert!(ratings.first.is_some() && ratings.second.is_none());
}
