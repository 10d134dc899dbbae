//! Junk, eavesdroppers, lost saves and dead sockets.

use battleship::engines::live::{Client, Command, Presence, RoundStage, Series, Verdict};
use rand::RngExt;

use crate::network::{GUEST, HOST, Network, RULES, publication};

fn under_way(seed: u64) -> Network {
    let mut network = Network::paired(RULES, seed);
    for device in [GUEST, HOST].repeat(5) {
        network.fire(device);
        network.settle();
    }
    network
}

#[test]
fn junk_on_the_topics_changes_nothing() {
    let mut network = under_way(1);
    let before = [HOST, GUEST].map(|device| network.series(device).clone());
    let kept = network.retained.clone();
    for (topic, _) in &kept {
        for length in [0, 1, 23, 24, 40, 41, 500, 10_000] {
            let junk: Vec<u8> = (0..length).map(|_| network.rng.random()).collect();
            network.publish(topic, &junk, false);
        }
        for (_, sealed) in &kept {
            network.publish(topic, sealed, false);
            let mut altered = sealed.clone();
            altered[30] ^= 1;
            network.publish(topic, &altered, false);
        }
    }
    network.settle();
    assert_eq!([HOST, GUEST].map(|it| network.series(it).clone()), before);
    network.play_round();
    assert!(matches!(
        network.stage(HOST),
        RoundStage::Over(Verdict::Fair(_))
    ));
}

#[test]
fn every_message_sent_again_changes_nothing() {
    let mut network = under_way(2);
    let before = network.series(HOST).clone();
    let is_publish = |packet: &Vec<u8>| packet[0] >> 4 == 3;
    for packet in network.wire.clone().into_iter().filter(is_publish).rev() {
        network.deliver(HOST, &packet);
    }
    assert_eq!(*network.series(HOST), before);
}

#[test]
fn no_bytes_from_a_relay_can_panic() {
    let mut network = under_way(3);
    let before = network.series(HOST).clone();
    for first in 0..=255 {
        for length in [0, 1, 2, 3, 4, 9, 127, 128, 255] {
            let body = (0..length).map(|_| network.rng.random_range(0..4));
            let packet: Vec<u8> = [first, length].into_iter().chain(body).collect();
            network.deliver(HOST, &packet);
            network.set_online(HOST, true);
            network.settle();
        }
    }
    assert_eq!(*network.series(HOST), before);
}

#[test]
fn packets_may_be_split_or_joined_and_a_huge_one_is_skipped() {
    let mut network = under_way(4);
    network.set_online(HOST, false);
    network.fire(GUEST);
    network.settle();
    let (topic, letter) = network.retained.pop().unwrap();
    network.set_online(HOST, true);
    network.settle();
    assert_eq!(network.stage(HOST), RoundStage::FriendsShot);
    let stream = [
        publication(&topic, &[0; 9000]),
        publication(&topic, &letter),
    ];
    for piece in stream.concat().chunks(7) {
        network.deliver(HOST, piece);
    }
    assert_eq!(network.stage(HOST), RoundStage::OwnShot);
}

#[test]
fn nothing_on_the_wire_shows_a_name_a_cell_or_the_code() {
    let mut network = Network::paired(RULES, 5);
    network.play_round();
    let code = network.series(HOST).code();
    let mut secrets = vec![b"Alice".to_vec(), b"Bobby".to_vec(), code.as_bytes().into()];
    for device in [HOST, GUEST] {
        let round = network.series(device).round();
        let (part, fleet) = (round.mine(), round.own_fleet().unwrap().to_string());
        secrets.extend([&part.shots, &part.answers, fleet.as_bytes()].map(|it| it[..6].to_vec()));
    }
    let wire = network.wire.concat();
    assert!(wire.len() > 10_000);
    for secret in secrets {
        assert!(!wire.windows(secret.len()).any(|it| it == secret));
    }
}

#[test]
fn a_fleet_is_in_no_letter_until_the_end() {
    let mut network = Network::paired(RULES, 6);
    while let (RoundStage::OwnShot, _) | (_, RoundStage::OwnShot) =
        (network.stage(HOST), network.stage(GUEST))
    {
        for device in [HOST, GUEST] {
            assert!(network.series(device).letter().part.reveal.is_empty());
            network.fire(device);
        }
        network.settle();
    }
    assert!(!network.series(HOST).letter().part.reveal.is_empty());
}

#[test]
fn a_page_with_an_old_save_takes_up_what_it_had_published() {
    let mut network = Network::paired(RULES, 7);
    let old = network.series(GUEST).to_bytes();
    for device in [GUEST, HOST].repeat(3) {
        network.fire(device);
        network.settle();
    }
    let latest = network.series(GUEST).clone();
    network.reload_from(GUEST, &old);
    // This shot would fork the log.
    network.fire(GUEST);
    network.settle();
    assert_eq!(*network.series(GUEST), latest);
    assert_eq!(network.stage(HOST), RoundStage::FriendsShot);
}

#[test]
fn a_page_whose_moves_are_lost_accuses_nobody_and_does_not_fire() {
    let mut network = Network::paired(RULES, 8);
    let old = network.series(GUEST).to_bytes();
    for device in [GUEST, HOST] {
        network.fire(device);
        network.settle();
    }
    network.restart_relay();
    network.reload_from(GUEST, &old);
    network.settle();
    assert_eq!(network.stage(GUEST), RoundStage::LostMoves);
    assert_eq!(network.stage(HOST), RoundStage::FriendsShot);
}

#[test]
fn a_damaged_save_never_panics() {
    let saved = under_way(9).series(HOST).to_bytes();
    for at in 0..saved.len() {
        assert_eq!(Series::from_bytes(&saved[..at]), None);
        let mut altered = saved.clone();
        altered[at] ^= 0x41;
        Series::from_bytes(&altered);
    }
}

#[test]
fn presence_follows_the_friend_and_the_connection() {
    let mut network = Network::paired(RULES, 10);
    let presence_after = |network: &mut Network, ticks| {
        for _ in 0..ticks {
            network.tick();
            network.settle();
        }
        network.devices[HOST].client.presence()
    };
    assert_eq!(presence_after(&mut network, 50), Presence::FriendHere);
    network.set_online(GUEST, false);
    assert_eq!(presence_after(&mut network, 1), Presence::FriendAway);
    network.set_online(GUEST, true);
    assert_eq!(presence_after(&mut network, 1), Presence::FriendHere);
    network.set_online(HOST, false);
    assert_eq!(presence_after(&mut network, 50), Presence::Connecting);
    network.devices[HOST].is_online = true;
    let ticks = 2000 / Client::TICK_MS;
    assert_eq!(presence_after(&mut network, ticks), Presence::FriendHere);
}

#[test]
fn a_socket_that_looks_open_but_is_dead_is_replaced() {
    let mut network = Network::paired(RULES, 11);
    let client = &mut network.devices[HOST].client;
    let reopened_after = (1..100).find(|_| {
        client.tick();
        client.commands().contains(&(0, Command::Open))
    });
    assert_eq!(reopened_after, Some(10_000 / Client::TICK_MS));
}
