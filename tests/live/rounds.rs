//! Whole series, and the ways in which a round ends.

use battleship::{
    engines::live::{Decision, Doubt, Refused, RoundEnd, RoundStage, Series, TimeControl, Wins},
    rules::{Hits, Rules, Shape, Touching, Turns},
};
use rand::{RngExt, seq::IndexedRandom};

use crate::network::{GUEST, HOST, Network, RULES};

fn every_rule() -> Vec<Rules> {
    let mut all = Vec::new();
    for shape in Shape::NAMED.into_iter().chain("7x7:BCDD".parse()) {
        for hits in [Hits::Named, Hits::Unnamed] {
            for touching in [Touching::Allowed, Touching::Forbidden] {
                all.extend(Turns::ALL.map(|turns| Rules {
                    shape,
                    hits,
                    touching,
                    turns,
                }));
            }
        }
    }
    all.into_iter().filter_map(Rules::checked).collect()
}

fn assert_same_end(network: &Network, case: &str) {
    let [host, guest] = [HOST, GUEST].map(|device| network.series(device));
    let mirrored = match network.end(HOST) {
        Some(RoundEnd::Won(decision)) => RoundEnd::Lost(decision),
        Some(RoundEnd::Lost(decision)) => RoundEnd::Won(decision),
        Some(end @ RoundEnd::Undecided(Doubt::BothResigned)) => end,
        _ => panic!("{case}: {:?}", network.stage(HOST)),
    };
    assert_eq!(network.end(GUEST), Some(mirrored), "{case}");
    assert_eq!(host.round().log(), guest.round().log(), "{case}");
    assert_eq!(host.round().id(), guest.round().id(), "{case}");
    assert_eq!(host.round().own_fleet(), guest.round().opponents_fleet());
    let (own, opponent) = (host.wins().opponent, host.wins().own);
    assert_eq!(guest.wins(), Wins { own, opponent }, "{case}");
}

fn set_rematch(network: &mut Network, device: usize, is_wanted: bool) {
    network
        .change(device, |it, now| it.set_rematch(is_wanted, now))
        .unwrap();
}

fn resigned() -> Network {
    let mut network = Network::paired(RULES, 1);
    network.change(HOST, Series::resign).unwrap();
    network.run();
    network
}

#[test]
fn both_reach_the_same_end_over_a_network_that_drops_repeats_and_reorders() {
    const LAST_ROUND: u16 = 2;
    for (seed, rules) in every_rule().into_iter().enumerate() {
        let mut network = Network::new(rules, TimeControl::Untimed, seed as u64);
        network.broker.badness = 0.2;
        network.join("Bobby");
        let is_done = |series: &Series| {
            series.round().number() == LAST_ROUND && series.round().opponents_fleet().is_some()
        };
        for _ in 0..400_000 {
            if is_done(network.series(HOST)) && is_done(network.series(GUEST)) {
                break;
            }
            let device = *[HOST, GUEST].choose(&mut network.rng).unwrap();
            let wants_more = network.series(device).round().number() < LAST_ROUND;
            match (network.rng.random_range(0..1000), network.stage(device)) {
                (0..3, _) => network.reload(device),
                (3, _) => network.broker.restart(),
                (4, _) if seed % 4 == 0 => _ = network.change(device, Series::resign),
                (..100, _) => network.tick(),
                (..300, RoundStage::OwnFleet) => network.hide(device),
                (..300, RoundStage::OwnShot) => network.fire(device),
                (chance @ ..300, RoundStage::Over(_)) if wants_more => {
                    _ = network.change(device, |it, now| it.set_rematch(chance > 104, now));
                }
                _ => _ = network.step(),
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
        assert_eq!(network.stage(1 - starter), RoundStage::OpponentsShot);
        network.change(HOST, Series::resign).unwrap();
        network.run();
        set_rematch(&mut network, HOST, true);
        network.run();
        assert!(network.end(HOST).is_some(), "one wish");
        set_rematch(&mut network, GUEST, true);
        network.run();
        network.hide(HOST);
        network.run();
        assert_eq!(network.stage(HOST), RoundStage::OpponentsFleet);
        network.hide(GUEST);
        network.run();
    }
    assert_eq!(
        network.series(GUEST).wins(),
        Wins {
            own: 3,
            opponent: 0
        }
    );
}

#[test]
fn a_rematch_that_was_withdrawn_cannot_be_accepted() {
    let mut network = resigned();
    for is_wanted in [true, false] {
        set_rematch(&mut network, HOST, is_wanted);
        network.run();
        assert_eq!(
            network.series(GUEST).round().theirs().wants_rematch(),
            is_wanted
        );
    }
    set_rematch(&mut network, GUEST, true);
    network.run();
    assert_eq!(
        [HOST, GUEST].map(|it| network.series(it).round().number()),
        [0, 0]
    );
}

#[test]
fn an_acceptance_that_crosses_the_withdrawal_stands() {
    let mut network = resigned();
    set_rematch(&mut network, HOST, true);
    network.run();
    set_rematch(&mut network, HOST, false);
    set_rematch(&mut network, GUEST, true);
    network.run();
    assert_eq!(
        [HOST, GUEST].map(|it| network.stage(it)),
        [RoundStage::OwnFleet; 2]
    );
}

#[test]
fn two_crossed_resignations_void_the_round() {
    let mut network = Network::paired(RULES, 2);
    for device in [HOST, GUEST] {
        network.change(device, Series::resign).unwrap();
    }
    network.run();
    assert_same_end(&network, "crossed");
    assert_eq!(
        network.end(HOST),
        Some(RoundEnd::Undecided(Doubt::BothResigned))
    );
    assert_eq!(network.series(HOST).wins(), Wins::default());
}

#[test]
fn a_finished_log_beats_a_resignation() {
    let mut network = Network::paired(RULES, 3);
    let targets = network.series(HOST).round().own_fleet().unwrap().cells();
    for cell in targets.iter() {
        network.run();
        network.fire(HOST);
        network.run();
        network
            .change(GUEST, |it, now| it.fire(&[cell], now))
            .unwrap();
    }
    network.change(GUEST, Series::resign).unwrap();
    network.run();
    assert_same_end(&network, "late resignation");
    assert_eq!(network.end(GUEST), Some(RoundEnd::Won(Decision::Sinking)));
}

#[test]
fn a_win_counts_only_once_the_winners_fleet_has_arrived() {
    let mut network = Network::paired(RULES, 4);
    network.set_online(HOST, false);
    network.change(GUEST, Series::resign).unwrap();
    network.run();
    assert_eq!(
        network.end(GUEST),
        Some(RoundEnd::Unproven(Decision::Resignation))
    );
    assert_eq!(network.series(GUEST).wins(), Wins::default());

    network.set_online(HOST, true);
    network.run();
    assert_eq!(
        network.series(GUEST).wins(),
        Wins {
            own: 0,
            opponent: 1
        }
    );
}

#[test]
fn a_player_fires_only_whole_volleys_and_only_in_turn() {
    let turns = Turns::Salvo;
    let mut network = Network::paired(Rules { turns, ..RULES }, 5);
    let [a, b, c] = ["A1", "B1", "C1"].map(|it| it.parse().unwrap());
    let mut fire = |device, cells: &[_]| network.change(device, |it, now| it.fire(cells, now));
    assert_eq!(fire(HOST, &[a, b, c]), Err(Refused));
    assert_eq!(fire(GUEST, &[a, b]), Err(Refused));
    assert_eq!(fire(GUEST, &[a, b, a]), Err(Refused));
    assert_eq!(fire(GUEST, &[a, b, c]), Ok(()));
    assert_eq!(fire(GUEST, &[a, b, c]), Err(Refused));
}
