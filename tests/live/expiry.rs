//! Live games in which nothing has happened for thirty days.

use battleship::{
    engines::live::{DAY_MS, Ending, RoundStage, Series},
    features::online::live::LiveAction,
    shared::link::Address,
    shell::Action,
};

use crate::{broker::Manner, tabs::World};

/// Bob has fired once, and both have been away since.
fn expired_battle() -> (World, [usize; 2]) {
    let mut world = World::new();
    let [alice, bob] = world.pair(&[]);
    world.aim(bob, "A1");
    world.close(alice);
    world.close(bob);
    world.now += 31 * DAY_MS;
    (world, [alice, bob])
}

#[test]
fn a_series_in_which_nothing_happens_for_thirty_days_is_left() {
    let mut world = World::new();
    let alice = world.invite(&[]);
    world.now += 31 * DAY_MS;
    world.order(alice, LiveAction::Wake);
    world.wait(10);
    assert!(
        world
            .live(alice)
            .games
            .all()
            .iter()
            .map(|it| it.series())
            .all(Series::has_left)
    );
    assert!(world.tabs[alice].state.online.rows().is_empty());
}

#[test]
fn a_move_that_is_waiting_on_the_relay_saves_a_game_that_has_expired_here() {
    for is_reloaded in [true, false] {
        let mut world = World::new();
        let [mut alice, bob] = world.pair(&[]);
        world.send(alice, Action::Open(Ok(Address::Home)));
        match is_reloaded {
            true => world.close(alice),
            false => world.set_dead(alice, true),
        }
        world.now += 20 * DAY_MS;
        world.aim(bob, "A1");
        world.close(bob);
        world.now += 11 * DAY_MS;
        if is_reloaded {
            alice = world.open_beside(alice, Address::Home);
        }
        world.wait(8);
        world.set_dead(alice, false);
        world.wait(30);
        assert_eq!(world.calls(alice), ["Your move against Bob"]);
    }
}

#[test]
fn an_expired_battle_ends_undecided_once_the_relay_has_been_heard() {
    let (mut world, [alice, bob]) = expired_battle();
    world.broker.manner = Manner::Down;
    let bob = world.open_beside(bob, Address::Home);
    world.wait(30);
    assert_eq!(world.game(bob).stage(), RoundStage::OpponentsShot);
    world.broker.manner = Manner::Working;
    world.wait(30);
    assert!(world.tabs[bob].state.online.rows().is_empty());
    let alice = world.open_beside(alice, world.link(alice));
    assert_eq!(
        world.game(alice).series().round().theirs().ending,
        Some(Ending::Stops)
    );
}

#[test]
fn an_expired_battle_is_not_given_up_under_a_player_who_has_opened_it_to_move() {
    let (mut world, [alice, _]) = expired_battle();
    let alice = world.open_beside(alice, world.link(alice));
    world.wait(30);
    assert_eq!(world.game(alice).stage(), RoundStage::OwnShot);
}

#[test]
fn a_game_whose_relay_is_gone_for_good_can_be_left_and_goes_by_itself_after_a_year() {
    for is_left_by_hand in [true, false] {
        let mut world = World::new();
        let [alice, bob] = world.pair(&[]);
        world.aim(bob, "A1");
        world.close(alice);
        world.broker.manner = Manner::Down;
        world.now += 364 * DAY_MS;
        let alice = world.open_beside(alice, Address::Home);
        assert_eq!(world.tabs[alice].state.online.rows().len(), 1);
        if is_left_by_hand {
            world.order(alice, LiveAction::Leave(world.code(alice)));
        } else {
            world.now += DAY_MS;
            world.order(alice, LiveAction::Wake);
        }
        assert!(world.tabs[alice].state.online.rows().is_empty());
        world.now += 31 * DAY_MS;
        world.order(alice, LiveAction::Wake);
        assert!(world.live(alice).games.all().is_empty());
    }
}
