//! Turns that run out, claims, and how the other page judges them.

use battleship::engines::live::{
    DAY_MS, Decision, Doubt, Ending, Refused, RoundEnd, RoundStage, Series, TURN_MS, TimeControl,
    Wins,
};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus as Rng};

use crate::{
    forger::Forger,
    network::{GUEST, HOST, Network, RULES},
};

/// It is the guest's shot.
fn timed() -> Network {
    Network::inviting(RULES, TimeControl::Timed, 1)
        .with_guest()
        .after(1)
}

fn miss_turn(series: &mut Series, now: u64) {
    series.miss_turn(&mut Rng::seed_from_u64(now), now).unwrap();
}

#[test]
fn a_turn_has_thirty_seconds_on_both_pages_and_through_a_reload() {
    let mut network = timed();
    network.wait(12);
    network.reload(GUEST);
    for device in [HOST, GUEST] {
        assert_eq!(
            network.series(device).time_left(network.now),
            Some(TURN_MS - 12_000)
        );
    }
    assert!(!network.series(GUEST).is_out_of_time(0, network.now));
    network.wait(18);
    let (guest, now) = (network.series(GUEST), network.now);
    assert!(guest.is_out_of_time(0, now) && !network.series(HOST).is_out_of_time(0, now));
    assert!(
        !guest.is_out_of_time(now - 1000, now),
        "a claim may be on its way"
    );
    assert_eq!(Network::paired(RULES, 1).series(GUEST).time_left(now), None);
}

#[test]
fn three_missed_turns_in_a_row_concede() {
    let mut network = timed();
    for is_missed in [true, true, false, true, true, true] {
        assert_eq!(network.stage(GUEST), RoundStage::OwnShot);
        match is_missed {
            true => network.change(GUEST, miss_turn),
            false => network.fire(GUEST),
        }
        network.run();
        network.fire(HOST);
        network.run();
    }
    assert_eq!(
        network.end(HOST),
        Some(RoundEnd::Won(Decision::Resignation))
    );
}

#[test]
fn a_player_who_saw_their_move_and_went_away_loses_on_time() {
    type End = fn(&mut Series, u64) -> Result<(), Refused>;
    let endings: [(End, _, _); 2] = [
        (
            Series::claim,
            RoundEnd::Won(Decision::Time),
            RoundEnd::Lost(Decision::Time),
        ),
        (
            Series::stop,
            RoundEnd::Undecided(Doubt::Stopped),
            RoundEnd::Undecided(Doubt::StoppedByOpponent),
        ),
    ];
    for (end, hosts, guests) in endings {
        let mut network = timed();
        network.close_page(GUEST);
        network.wait(44);
        assert!(!network.connectivity(HOST).is_overdue);
        assert_eq!(network.change(HOST, end), Err(Refused));
        network.wait(1);
        assert!(network.connectivity(HOST).is_overdue);
        network.change(HOST, end).unwrap();
        network.run();
        network.reload(GUEST);
        network.wait(1);
        assert_eq!(
            [HOST, GUEST].map(|it| network.end(it)),
            [Some(hosts), Some(guests)]
        );
        assert!(network.series(HOST).round().allows_rematch());
        network.reload(GUEST);
    }
}

#[test]
fn a_player_who_never_saw_their_move_cannot_tell() {
    let mut network = timed();
    network.close_page(HOST);
    network.fire(GUEST);
    network.wait(45);
    network.change(GUEST, Series::claim).unwrap();
    network.run();
    network.reload(HOST);
    network.wait(1);
    assert_eq!(
        network.end(HOST),
        Some(RoundEnd::Undecided(Doubt::Unwitnessed))
    );
    assert_eq!(
        network.series(GUEST).wins(),
        Wins {
            own: 1,
            opponent: 0
        }
    );
}

#[test]
fn a_page_that_was_frozen_with_its_socket_open_cannot_tell_either() {
    let mut network = timed();
    network.wait(50);
    network.fire(GUEST);
    network.devices[HOST].is_open = false;
    network.broker.sockets[HOST].is_dead = true;
    network.wait(45);
    network.broker.sockets[HOST].is_dead = false;
    network.change(GUEST, Series::claim).unwrap();
    network.run();
    assert_eq!(
        network.end(HOST),
        Some(RoundEnd::Undecided(Doubt::Unwitnessed))
    );
}

#[test]
fn a_false_claim_is_a_resignation() {
    for ending in [Ending::Claims, Ending::Stops] {
        let mut network = timed();
        let mut forged = network.series(HOST).update();
        forged.moves.ending = Some(ending);
        network.wait(20);
        Forger::of(&network).publish(&mut network, "host", 2, &forged.to_bytes());
        assert_eq!(
            network.end(GUEST),
            Some(RoundEnd::Won(Decision::FalseClaim))
        );
    }
}

#[test]
fn a_true_claim_without_its_fleet_wins_nothing() {
    let mut network = timed();
    let mut forged = network.series(HOST).update();
    forged.moves.ending = Some(Ending::Claims);
    network.close_page(HOST);
    network.wait(45);
    Forger::of(&network).publish(&mut network, "host", 2, &forged.to_bytes());
    assert_eq!(network.end(GUEST), Some(RoundEnd::Unproven(Decision::Time)));
    assert_eq!(network.series(GUEST).wins(), Wins::default());
}

#[test]
fn only_time_with_this_page_connected_counts() {
    let mut network = timed();
    network.wait(20);
    network.set_online(HOST, false);
    network.wait(2);
    network.set_online(HOST, true);
    network.wait(44);
    assert!(!network.connectivity(HOST).is_overdue);
    network.broker.sockets[HOST].is_dead = true;
    network.wait(3);
    assert!(!network.connectivity(HOST).is_overdue);
}

#[test]
fn with_no_clock_it_takes_a_day_and_a_new_connection() {
    let mut network = Network::paired(RULES, 1).after(1);
    network.close_page(GUEST);
    network.wait(60);
    assert!(!network.connectivity(HOST).is_overdue);
    network.now += DAY_MS;
    network.reload(HOST);
    network.wait(2);
    assert!(!network.connectivity(HOST).is_overdue);
    network.wait(2);
    assert!(network.connectivity(HOST).is_overdue);
    assert_eq!(network.change(HOST, Series::claim), Ok(()));
}

#[test]
fn nothing_can_be_claimed_or_lost_before_the_first_answer() {
    let mut network = Network::inviting(RULES, TimeControl::Timed, 1).with_guest();
    network.close_page(HOST);
    network.fire(GUEST);
    network.wait(50);
    assert_eq!(network.change(GUEST, Series::claim), Err(Refused));
    network.change(GUEST, Series::leave);
    network.run();
    network.reload(HOST);
    network.wait(2);
    assert!(network.series(HOST).opponent_has_left());
    assert_eq!(network.series(HOST).wins(), Wins::default());
}

/// The guest has fired after their time, which the host's page has not heard.
fn after_a_late_shot() -> Network {
    let mut network = timed();
    network.wait(40);
    network.close_page(HOST);
    network.fire(GUEST);
    network.run();
    network
}

#[test]
fn a_claim_that_crosses_a_late_shot_stands() {
    let mut network = after_a_late_shot();
    let mut claimant = network.series(HOST).clone();
    network.wait(5);
    claimant.claim(network.now).unwrap();
    Forger::of(&network).publish(&mut network, "host", 2, &claimant.update().to_bytes());
    assert_eq!(network.end(GUEST), Some(RoundEnd::Lost(Decision::Time)));
}

#[test]
fn a_late_shot_that_was_answered_cannot_be_claimed_for() {
    let mut network = after_a_late_shot();
    network.close_page(GUEST);
    network.reload(HOST);
    network.wait(2);
    network.fire(HOST);
    network.wait(45);
    network.change(HOST, Series::claim).unwrap();
    network.run();
    network.reload(GUEST);
    network.wait(2);
    let undecided = RoundEnd::Undecided(Doubt::Unwitnessed);
    assert_eq!(network.end(GUEST), Some(undecided));
}

#[test]
fn a_leaver_does_not_answer_a_first_shot_that_was_waiting() {
    let mut network = Network::paired(RULES, 1);
    network.set_online(HOST, false);
    network.fire(GUEST);
    network.run();
    network.change(HOST, Series::leave);
    network.set_online(HOST, true);
    network.wait(20);
    assert!(network.series(GUEST).opponent_has_left());
    assert_eq!(network.series(GUEST).wins(), Wins::default());
}
