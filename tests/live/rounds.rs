//! Whole series, and the ways in which a round ends.

use battleship::{
    engines::live::{Refused, RoundStage, Series, Verdict, Wins},
    rules::{Rules, Side, Turns},
};
use rand::{RngExt, seq::IndexedRandom};

use crate::{
    common::every_rule,
    network::{GUEST, HOST, Network, RULES},
};

fn assert_same_end(network: &Network, case: &str) {
    let [host, guest] = [HOST, GUEST].map(|device| network.series(device));
    let (stage, wins) = (host.round().stage(), host.wins());
    assert!(
        matches!(
            stage,
            RoundStage::Over(Verdict::Fair(_) | Verdict::BothResigned)
        ),
        "{case}: {stage:?}"
    );
    assert_eq!(stage, guest.round().stage(), "{case}");
    assert_eq!(host.round().log(), guest.round().log(), "{case}");
    assert_eq!(host.round().id(), guest.round().id(), "{case}");
    assert_eq!(host.round().own_fleet(), guest.round().friends_fleet());
    let (own, friend) = (wins.friend, wins.own);
    assert_eq!(guest.wins(), Wins { own, friend }, "{case}");
}

#[test]
fn both_reach_the_same_end_over_a_network_that_drops_repeats_and_reorders() {
    const LAST_ROUND: u16 = 2;
    for (seed, rules) in every_rule().into_iter().enumerate() {
        let mut network = Network::new(rules, seed as u64);
        network.badness = 0.2;
        network.join("Bobby");
        let is_done = |series: &Series| {
            let round = series.round();
            round.number() == LAST_ROUND && round.friends_fleet().is_some()
        };
        for _ in 0..200_000 {
            if is_done(network.series(HOST)) && is_done(network.series(GUEST)) {
                break;
            }
            let device = *[HOST, GUEST].choose(&mut network.rng).unwrap();
            let wants_more = network.series(device).round().number() < LAST_ROUND;
            match (network.rng.random_range(0..1000), network.stage(device)) {
                (0..3, _) => network.reload(device),
                (3, _) => network.restart_relay(),
                (4, _) if seed % 4 == 0 => _ = network.change(device, Series::resign),
                (..100, _) => network.tick(),
                (..300, RoundStage::OwnFleet) => network.hide(device),
                (..300, RoundStage::OwnShot) => network.fire(device),
                (..300, RoundStage::Over(_)) if wants_more => {
                    _ = network.change(device, Series::ask_rematch);
                }
                _ => _ = network.advance(),
            }
        }
        assert_same_end(&network, &format!("seed {seed}"));
        assert_eq!(network.series(HOST).round().number(), LAST_ROUND);
    }
}

#[test]
fn the_guest_starts_and_then_the_first_shot_alternates() {
    let mut network = Network::paired(RULES, 1);
    for starter in [GUEST, HOST, GUEST] {
        assert_eq!(network.stage(starter), RoundStage::OwnShot);
        assert_eq!(network.stage(1 - starter), RoundStage::FriendsShot);
        network.change(HOST, Series::resign).unwrap();
        network.settle();
        network.change(HOST, Series::ask_rematch).unwrap();
        network.settle();
        assert!(
            matches!(network.stage(HOST), RoundStage::Over(_)),
            "one wish"
        );
        network.change(GUEST, Series::ask_rematch).unwrap();
        network.settle();
        network.hide(HOST);
        network.settle();
        assert_eq!(network.stage(HOST), RoundStage::FriendsFleet);
        network.hide(GUEST);
        network.settle();
    }
    assert_eq!(network.series(GUEST).wins(), Wins { own: 3, friend: 0 });
}

#[test]
fn two_crossed_resignations_void_the_round() {
    let mut network = Network::paired(RULES, 2);
    for device in [HOST, GUEST] {
        network.change(device, Series::resign).unwrap();
    }
    network.settle();
    assert_same_end(&network, "crossed");
    assert_eq!(network.stage(HOST), RoundStage::Over(Verdict::BothResigned));
    assert_eq!(network.series(HOST).wins(), Wins { own: 0, friend: 0 });
}

#[test]
fn a_finished_log_beats_a_resignation() {
    let mut network = Network::paired(RULES, 3);
    let targets = network.series(HOST).round().own_fleet().unwrap().cells();
    for cell in targets.iter() {
        network.settle();
        network.fire(HOST);
        network.settle();
        network.change(GUEST, |it| it.fire(&[cell])).unwrap();
    }
    network.change(GUEST, Series::resign).unwrap();
    network.settle();
    assert_same_end(&network, "late resignation");
    assert_eq!(
        network.stage(GUEST),
        RoundStage::Over(Verdict::Fair(Side::First))
    );
}

#[test]
fn a_win_counts_only_once_the_winners_fleet_has_arrived() {
    let mut network = Network::paired(RULES, 4);
    network.set_online(HOST, false);
    network.change(GUEST, Series::resign).unwrap();
    network.settle();
    let unchecked = Verdict::Unchecked(Side::Second);
    assert_eq!(network.stage(GUEST), RoundStage::Over(unchecked));
    assert_eq!(network.series(GUEST).wins(), Wins { own: 0, friend: 0 });

    network.set_online(HOST, true);
    network.settle();
    assert_eq!(network.series(GUEST).wins(), Wins { own: 0, friend: 1 });
}

#[test]
fn a_player_fires_only_whole_volleys_and_only_in_turn() {
    let turns = Turns::Salvo;
    let mut network = Network::paired(Rules { turns, ..RULES }, 5);
    let [a, b, c] = ["A1", "B1", "C1"].map(|it| it.parse().unwrap());
    assert_eq!(network.change(HOST, |it| it.fire(&[a, b, c])), Err(Refused));
    assert_eq!(network.change(GUEST, |it| it.fire(&[a, b])), Err(Refused));
    assert_eq!(
        network.change(GUEST, |it| it.fire(&[a, b, a])),
        Err(Refused)
    );
    assert_eq!(network.change(GUEST, |it| it.fire(&[a, b, c])), Ok(()));
    assert_eq!(
        network.change(GUEST, |it| it.fire(&[a, b, c])),
        Err(Refused)
    );
}
