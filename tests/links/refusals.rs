//! Intact links that do not continue what this device sent.

use battleship::{
    features::online::{LinkAnswer, OnlineAction},
    rules::{Battle, BySide, Cell, Hits, Rules, Side, Turns},
    shared::{
        game::{Players, Sharing, Stamp},
        link::{Address, Invitation, Link, LinkFault, Reply, read_fragment},
    },
    shell::Action,
};

use crate::{
    device::{Device, Exchange, exchange},
    games::{fleet, name, played_out, result, rng, stamp, text_of},
};

#[track_caller]
fn assert_refused(device: &Device, text: &str, fault: LinkFault) {
    let mut after = device.clone();
    assert_eq!(after.open(text), Some(fault));
    assert_eq!(after.state.saved(), device.state.saved());
    assert_eq!(after.state.route(), device.state.route());
}

fn reply_in(text: &str) -> Reply {
    match read_fragment(text) {
        Ok(Address::Link(Link::Reply(reply))) => *reply,
        other => panic!("not a reply: {other:?}"),
    }
}

fn reply_to(invitation: Invitation, stamp: Stamp) -> String {
    let (rules, dice) = (invitation.rules(), &mut rng(7));
    let alone = Battle::solo(rules, invitation.fleet()).unwrap();
    let shots = played_out(alone, dice).log().cells();
    let reply = Reply::new(invitation, stamp, name("Bob"), fleet(rules, dice), shots);
    text_of(&Link::Reply(Box::new(reply.unwrap())))
}

#[test]
fn a_reply_with_another_fleet_or_other_rules_is_refused() {
    let mut waiting = Device::new();
    waiting.invite("Alice", 1, &[]);
    let sent = waiting.listed()[0].invitation().clone();
    let (rules, mut other_hits) = (sent.rules(), sent.rules());
    other_hits.hits = Hits::Unnamed;
    let turns = Turns::ShootAgain;
    let changes = [
        (rules, fleet(rules, &mut rng(8))),
        (other_hits, sent.fleet()),
        (Rules { turns, ..rules }, sent.fleet()),
    ];
    for (rules, fleet) in changes {
        let changed = Invitation::new(sent.id(), sent.name().clone(), rules, fleet);
        let reply = reply_to(changed.unwrap(), stamp(2));
        assert_refused(&waiting, &reply, LinkFault::NotAsSent);
        assert_refused(&exchange(&[]).alice, &reply, LinkFault::NotAsSent);
    }
    assert_eq!(waiting.open(&reply_to(sent, stamp(2))), None);
}

#[test]
fn a_reply_cannot_take_the_place_of_another_game() {
    let mut alice = Device::new();
    alice.invite("Alice", 1, &[]);
    alice.invite("Alice", 5, &[]);
    for id in [1, 5] {
        let reply = reply_to(alice.listed()[0].invitation().clone(), stamp(id));
        assert_refused(&alice, &reply, LinkFault::NotAsSent);
    }
}

#[test]
fn a_forged_result_is_refused_before_and_after_the_true_one() {
    let Exchange {
        alice,
        bob,
        reply,
        result: true_result,
        ..
    } = exchange(&[]);
    let (reply, game) = (reply_in(&reply), alice.game());
    let (rules, dice) = (game.log().rules(), &mut rng(8));
    let [guest, host] = Side::BOTH.map(|side| *game.fleet(side).unwrap());
    let names = BySide::from(["Bob", "Alice"]).map(name);
    let by_link = Players::Guest {
        names: names.clone(),
    };

    // Bob's own shots, but his ships are not where he put them.
    let mut moved = Battle::duel(rules, fleet(rules, dice), host).unwrap();
    for (&first, second) in reply.shots().iter().zip(Cell::all()) {
        let _ = moved
            .fire_volley(&[first])
            .and_then(|()| moved.fire_volley(&[second]));
    }
    let other_shots = played_out(Battle::duel(rules, guest, host).unwrap(), dice);
    let renamed = Players::Guest {
        names: BySide::from(["Loser", "Alice"]).map(name),
    };
    let sharing = Sharing::Passed;
    let forgeries = [
        (by_link.clone(), moved),
        (by_link, other_shots),
        (renamed, game.battle().clone()),
        (Players::Two { names, sharing }, game.battle().clone()),
    ];

    let mut informed = bob.clone();
    informed.open(&true_result);
    for (players, log) in forgeries {
        let forged = text_of(&result(game.stamp(), players, log));
        for device in [&bob, &informed, &alice] {
            assert_refused(device, &forged, LinkFault::NotAsSent);
        }
    }
}

#[test]
fn a_host_who_has_finished_elsewhere_resumes_here() {
    let Exchange { reply, result, .. } = exchange(&[]);
    let mut alice = Device::new();
    alice.open(&reply);
    alice.send(Action::Online(OnlineAction::Answer(LinkAnswer::IAmTheHost)));
    alice.shoot_times(4);
    let before = alice.state.phase();
    assert_eq!(alice.open(&result), None);
    assert_eq!(alice.state.phase(), before);
}

#[test]
fn a_link_that_cannot_be_read_changes_nothing() {
    let Exchange { bob, result, .. } = exchange(&[]);
    assert_refused(&bob, &result[..result.len() - 1], LinkFault::Damaged);
    assert_refused(&bob, &result.repeat(30), LinkFault::TooLong);
}
