//! The list of games by link.

use battleship::{
    features::{
        local::LocalAction,
        online::{LinkGame, LinkGames, NextMove, OnlineAction},
        records::past_games,
    },
    rules::Side,
    shared::{game::GameId, play::Phase},
    shell::{Action, Section},
};

use crate::{
    common::type_name,
    device::{Device, Exchange, exchange},
};

fn keys(device: &Device) -> Vec<u64> {
    device.listed().iter().map(|entry| entry.key().0).collect()
}

#[test]
fn it_says_whose_move_it_is() {
    let moves = |device: &Device| Vec::from_iter(device.listed().iter().map(LinkGame::next_move));
    let (mut alice, mut bob) = (Device::new(), Device::new());
    let invitation = alice.invite("Alice", 1, &[]);
    bob.open(&invitation);
    bob.send(type_name("B"));
    assert_eq!(
        [moves(&alice), moves(&bob)],
        [[NextMove::Theirs], [NextMove::Yours]]
    );
    alice.open(&bob.answer(&invitation, "Bob", 2));
    assert_eq!(moves(&bob), [NextMove::Theirs]);
    assert_eq!(moves(&alice), [NextMove::Theirs, NextMove::Yours]);
    alice.finish();
    bob.open(&alice.address());
    assert_eq!(moves(&bob), [NextMove::Finished]);
    assert_eq!(moves(&alice), [NextMove::Theirs, NextMove::Finished]);
    let friend = |entry: &LinkGame| entry.friend().unwrap().to_string();
    assert_eq!(
        [&alice.listed()[1], &bob.listed()[0]].map(friend),
        ["Bob", "Alice"]
    );
}

#[test]
fn over_the_limit_a_finished_game_goes_first_and_then_the_oldest() {
    const { assert!(LinkGames::LIMIT >= 20) };
    let mut alice = exchange(&[]).alice;
    let last = 100 + LinkGames::LIMIT as u64;
    for id in 102..last {
        alice.invite("Alice", id, &[]);
    }
    assert_eq!(keys(&alice)[..3], [1, 2, 102]);
    alice.invite("Alice", last, &[]);
    assert_eq!(keys(&alice)[..2], [1, 102]);
    alice.invite("Alice", last + 1, &[]);
    assert_eq!(keys(&alice), Vec::from_iter(102..=last + 1));
    assert_eq!(
        (keys(&alice).len(), alice.past_games()),
        (LinkGames::LIMIT, 1)
    );
}

#[test]
fn a_finished_game_that_was_dropped_does_not_start_again() {
    let Exchange {
        alice,
        mut bob,
        reply,
        result,
        ..
    } = exchange(&[]);
    bob.open(&result);
    for (mut device, key) in [(alice, 2), (bob, 1)] {
        let game = device.game();
        device.send(Action::Online(OnlineAction::DropLinkGame(GameId(key))));
        assert_eq!(device.state.route().section, Section::Home);
        assert!(!keys(&device).contains(&key));
        assert_eq!(device.open(&reply), None);
        assert_eq!(device.state.phase(), Phase::Over(game));
        assert_eq!(device.past_games(), 1);
    }
}

#[test]
fn a_game_is_not_counted_again_after_a_hundred_others() {
    let Exchange {
        mut alice, result, ..
    } = exchange(&[]);
    for id in 100..201 {
        alice.start_against_the_computer(id);
        alice.shoot();
        alice.send(Action::Local(LocalAction::Abandon));
    }
    assert_eq!(alice.open(&result), None);
    assert_eq!(alice.past_games(), 1);
}

#[test]
fn a_friends_side_is_never_among_this_devices_past_games() {
    let alice = exchange(&[]).alice;
    let state = &alice.state;
    let names = past_games::names(state.records.history());
    assert_eq!(
        Vec::from_iter(names.iter().map(|name| name.to_string())),
        ["Alice"]
    );
    let friend = state.records.history()[0].game.players().name(Side::First);
    assert_eq!(
        past_games::entries(state.records.history(), &[], friend.as_ref()),
        []
    );
}
