//! Relays that refuse, flap, dawdle or die.

use battleship::engines::live::{Presence, RelayState, RoundStage, TimeControl};

use crate::{
    broker::Manner,
    network::{GUEST, HOST, Network, RULES},
};

fn inviting(manner: Manner) -> Network {
    let mut network = Network::inviting(RULES, TimeControl::Untimed, 1);
    network.broker.manner = manner;
    network
}

#[test]
fn the_login_goes_in_connect() {
    let mut network = inviting(Manner::Working);
    network.run();
    assert_eq!(
        network.broker.sockets[HOST].login,
        Some(("ann".into(), b"s/cret".into()))
    );
}

#[test]
fn a_refusal_is_told_from_an_outage_and_neither_has_the_invitation() {
    for (manner, seconds, state) in [
        (Manner::Down, 10, RelayState::Connecting),
        (Manner::RefusesLogin, 0, RelayState::Refused),
        (Manner::RefusesSubscriptions, 0, RelayState::Refused),
        (Manner::DisconnectsOnPublish, 3, RelayState::Refused),
        (Manner::IgnoresPublishes, 8, RelayState::Refused),
    ] {
        let mut network = inviting(manner);
        network.wait(seconds);
        let connectivity = network.connectivity(HOST);
        assert_eq!(
            (connectivity.relay, connectivity.is_on_relay),
            (state, false),
            "{manner:?}"
        );

        network.broker.manner = Manner::Working;
        network.wait(17);
        let connectivity = network.connectivity(HOST);
        assert!(
            matches!(connectivity.relay, RelayState::Connected { .. }),
            "{manner:?}"
        );
        assert!(connectivity.is_on_relay, "{manner:?}");
    }
}

#[test]
fn a_page_backs_off_from_a_relay_that_hangs_up() {
    for manner in [Manner::DisconnectsOnPublish, Manner::RefusesLogin] {
        let mut network = inviting(manner);
        network.wait(5);
        assert_eq!(network.broker.sockets[HOST].times_opened, 4);
        network.wait(115);
        assert!(network.broker.sockets[HOST].times_opened <= 12);
    }
}

#[test]
fn lost_moves_are_taken_up_however_late_the_relay_hands_them_over() {
    let network = Network::paired(RULES, 7);
    let old = network.series(GUEST).to_bytes();
    let mut network = network.after(3);
    let latest = network.series(GUEST).round().clone();
    network.broker.manner = Manner::SlowToHandOver;
    network.reload_from(GUEST, &old);
    // This shot would fork the log.
    network.fire(GUEST);
    network.run();
    network.tick();
    network.run();
    network.broker.hand_over(GUEST);
    network.wait(3);
    assert_eq!(*network.series(GUEST).round(), latest);
    assert_eq!(network.stage(HOST), RoundStage::OpponentsShot);
}

#[test]
fn presence_follows_the_opponent_and_the_connection() {
    let mut network = Network::paired(RULES, 10);
    let presence_after = |network: &mut Network, seconds| {
        network.wait(seconds);
        network.connectivity(HOST).presence
    };
    assert_eq!(presence_after(&mut network, 25), Presence::Here);
    network.set_online(GUEST, false);
    assert!(matches!(
        presence_after(&mut network, 0),
        Presence::Away { .. }
    ));
    network.set_online(GUEST, true);
    assert_eq!(presence_after(&mut network, 0), Presence::Here);
    network.set_online(HOST, false);
    assert_eq!(presence_after(&mut network, 25), Presence::Unknown);
    network.broker.sockets[HOST].is_offline = false;
    assert_eq!(presence_after(&mut network, 2), Presence::Here);
    network.broker.sockets[GUEST].is_dead = true;
    network.devices[GUEST].is_open = false;
    assert!(matches!(
        presence_after(&mut network, 10),
        Presence::Away { .. }
    ));
}

#[test]
fn a_socket_that_looks_open_but_is_dead_is_replaced() {
    for (has_woken, seconds) in [(false, 12), (true, 2)] {
        let mut network = Network::paired(RULES, 11);
        let opened = network.broker.sockets[HOST].times_opened;
        network.broker.sockets[HOST].is_dead = true;
        if has_woken {
            network.set_online(HOST, true);
        }
        network.wait(seconds - 1);
        assert_eq!(network.broker.sockets[HOST].times_opened, opened);
        network.wait(2);
        assert_eq!(network.broker.sockets[HOST].times_opened, opened + 1);
    }
}

#[test]
fn a_shot_costs_two_packets() {
    let mut network = Network::paired(RULES, 12);
    network.wait(1);
    network.broker.wire.clear();
    for device in [GUEST, HOST].repeat(20) {
        network.fire(device);
        network.wait(2);
    }
    assert_eq!(network.broker.wire.len(), 2 * 40);
}
