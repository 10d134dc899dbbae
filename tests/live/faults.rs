//! Junk, eavesdroppers and lost saves.

use battleship::engines::live::{
    Doubt, Moves, RoundEnd, RoundStage, Series, SocketEvent::Received,
};
use rand::RngExt;

use crate::{
    broker::publication,
    forger::row,
    network::{GUEST, HOST, Network, RULES},
};

fn under_way(seed: u64) -> Network {
    Network::paired(RULES, seed).after(5)
}

#[test]
fn junk_on_the_topics_changes_nothing() {
    let mut network = under_way(1);
    let before = [HOST, GUEST].map(|device| network.series(device).clone());
    let kept = network.broker.retained.clone();
    for topic in kept.keys() {
        for length in [0, 1, 23, 24, 40, 41, 500, 10_000] {
            let junk: Vec<u8> = (0..length).map(|_| network.rng.random()).collect();
            network.broker.publish(topic, &junk, false);
        }
        for encrypted in kept.values() {
            network.broker.publish(topic, encrypted, false);
            let mut altered = encrypted.clone();
            altered[30] ^= 1;
            network.broker.publish(topic, &altered, false);
        }
    }
    network.run();
    assert_eq!([HOST, GUEST].map(|it| network.series(it).clone()), before);
    assert!(network.after(100).series(HOST).round().allows_rematch());
}

#[test]
fn every_message_sent_again_changes_nothing() {
    let mut network = under_way(2);
    let before = network.series(HOST).clone();
    let is_publish = |packet: &Vec<u8>| packet[0] >> 4 == 3;
    for packet in network
        .broker
        .wire
        .clone()
        .into_iter()
        .filter(is_publish)
        .rev()
    {
        network.handle(HOST, &Received(packet));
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
            network.handle(HOST, &Received(packet));
            network.reload(HOST);
            network.run();
        }
    }
    assert_eq!(*network.series(HOST), before);
}

#[test]
fn packets_may_be_split_or_joined_and_a_huge_one_is_skipped() {
    let mut network = under_way(4);
    network.set_online(HOST, false);
    network.fire(GUEST);
    network.run();
    let kept = std::mem::take(&mut network.broker.retained);
    let (topic, update) = kept.iter().find(|it| it.0.ends_with("guest")).unwrap();
    network.close_page(GUEST);
    network.set_online(HOST, true);
    network.run();
    assert_eq!(network.stage(HOST), RoundStage::OpponentsShot);
    let stream = [
        publication(topic, &[0; 9000], false),
        publication(topic, update, false),
    ];
    for piece in stream.concat().chunks(7) {
        network.handle(HOST, &Received(piece.into()));
    }
    assert_eq!(network.stage(HOST), RoundStage::OwnShot);
}

#[test]
fn nothing_on_the_wire_shows_a_name_a_cell_or_the_code() {
    let network = Network::paired(RULES, 5).after(100);
    let code = network.series(HOST).code();
    let mut secrets = vec![b"Alice".to_vec(), b"Bobby".to_vec(), code.as_bytes().into()];
    for device in [HOST, GUEST] {
        let round = network.series(device).round();
        let (moves, fleet) = (round.mine(), round.own_fleet().unwrap().to_string());
        secrets.extend([&moves.shots, &moves.answers, fleet.as_bytes()].map(|it| it[..6].to_vec()));
    }
    let wire = network.broker.wire.concat();
    assert!(wire.len() > 10_000);
    for secret in secrets {
        assert!(!wire.windows(secret.len()).any(|it| it == secret));
    }
}

#[test]
fn a_fleet_is_in_no_message_until_the_end() {
    let mut network = Network::paired(RULES, 6);
    while let (RoundStage::OwnShot, _) | (_, RoundStage::OwnShot) =
        (network.stage(HOST), network.stage(GUEST))
    {
        for device in [HOST, GUEST] {
            assert!(network.series(device).update().moves.reveal.is_empty());
            network.fire(device);
        }
        network.run();
    }
    assert!(!network.series(HOST).update().moves.reveal.is_empty());
}

#[test]
fn a_page_whose_moves_are_lost_accuses_nobody_and_does_not_fire() {
    let mut network = Network::paired(RULES, 8);
    let old = network.series(GUEST).to_bytes();
    for device in [GUEST, HOST] {
        network.fire(device);
        network.run();
    }
    network.broker.restart();
    network.reload_from(GUEST, &old);
    network.wait(3);
    assert_eq!(
        network.end(GUEST),
        Some(RoundEnd::Undecided(Doubt::OutOfStep))
    );
    assert_eq!(network.stage(HOST), RoundStage::OpponentsShot);
}

#[test]
fn a_damaged_save_never_panics() {
    let network = under_way(9);
    let saved = network.series(HOST).to_bytes();
    for at in 0..saved.len() {
        let cut_short = Series::from_bytes(&saved[..at]);
        assert!(cut_short.is_none_or(|it| it.round() == network.series(HOST).round()));
        let mut altered = saved.clone();
        altered[at] ^= 0x41;
        Series::from_bytes(&altered);
    }
}

#[test]
fn a_series_that_version_1_saved_goes_on() {
    let sample: serde_json::Value =
        serde_json::from_str(include_str!("../cases/live-v1.json")).unwrap();
    let alice: Series =
        serde_json::from_value(sample["entries"][0]["series"]["state"].clone()).unwrap();
    // Bob's half, as that release would have saved it after his first shot.
    let reveal = [&[1; 32], &b"A:F1-J1;B:A2-D2;S:H10-J10"[..]].concat();
    let commitment = alice.round().theirs().commitment.clone();
    let bobs = Moves {
        commitment,
        shots: vec![0],
        ..Moves::default()
    };
    let commitment = alice.round().mine().commitment.clone();
    let alices = Moves {
        commitment,
        ..Moves::default()
    };
    let round = row(&[&[0, 0], &reveal, &bobs.to_bytes(), &alices.to_bytes(), &[0]]);
    let saved = alice.to_bytes();
    let keys = &saved[..2 + 57 + 2 + 35 + 2 + 32];
    let bob = [keys, &row(&[&round, &[], &[0; 4], &[0; 8], &[1, 0, 0, 0]])].concat();

    let mut network = Network::paired(RULES, 1);
    network.reload_from(HOST, &saved);
    network.reload_from(GUEST, &bob);
    network.wait(2);
    assert_eq!(network.series(HOST).round().log().shot_count(), 2);
    let network = network.after(100);
    assert!(
        [HOST, GUEST]
            .iter()
            .all(|&it| network.series(it).round().allows_rematch())
    );
}
