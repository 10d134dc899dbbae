//! Invitations, the seat, and leaving.

use battleship::engines::live::{
    DAY_MS, Decision, Message, Nickname, Offer, OfferState, Role, RoundEnd, RoundStage, Seating,
    Series, TimeControl, Wins,
};

use crate::{
    forger::row,
    network::{GUEST, HOST, Network, RULES},
};

fn inviting(seed: u64) -> Network {
    let mut network = Network::inviting(RULES, TimeControl::Untimed, seed);
    network.run();
    network
}

fn seen_by_a_visitor(network: &mut Network) -> Vec<Message> {
    let visitor = network.add(network.offer().code(), None);
    network.run();
    network.devices[visitor].heard.clone()
}

#[test]
fn the_code_changes_with_any_part_of_the_invitation() {
    let offer = inviting(1).offer();
    let changes: [fn(&mut Offer); 4] = [
        |it| it.host.push('!'),
        |it| it.date += 1,
        |it| it.rules.touching = it.rules.touching.toggled(),
        |it| it.time_control = TimeControl::Timed,
    ];
    for change in changes {
        let mut altered = offer.clone();
        change(&mut altered);
        assert_ne!(altered.code(), offer.code());
    }
    assert_ne!(inviting(2).offer().code(), offer.code());
}

#[test]
fn an_invitation_carries_any_shape_but_one_that_is_too_tight() {
    let read = |rules: &[u8]| Offer::from_bytes(&row(&[&[1; 32], rules, &[0; 8], b"Al"]));
    let roomy = read(&[255, 0, 1, 0, 7, 0, 1, 1, 0, 2, 0]).unwrap();
    assert_eq!(roomy.rules.shape.to_string(), "7x7:BCDD");
    assert!(read(&[255, 0, 0, 0, 5, 4, 4, 0, 0, 0, 0]).is_none());
    assert!(read(&[255, 0, 1, 0, 5, 0, 0, 0, 0, 3, 4]).is_none());
}

#[test]
fn looking_at_an_invitation_publishes_nothing() {
    let mut network = inviting(1);
    let (offer, state, kept) = (
        network.offer(),
        OfferState::Open,
        network.broker.retained.clone(),
    );
    assert_eq!(
        seen_by_a_visitor(&mut network),
        [Message::Offer { offer, state }]
    );
    assert_eq!(network.broker.retained, kept);
}

#[test]
fn a_guest_who_accepted_in_time_is_seated_whenever_the_host_comes_back() {
    let mut network = inviting(1);
    network.close_page(HOST);
    network.join("Bobby");
    network.run();
    assert_eq!(network.series(GUEST).seating(), Seating::Asked);
    assert!(network.connectivity(GUEST).is_on_relay);

    network.close_page(GUEST);
    network.now += DAY_MS + 3_600_000;
    assert!(network.offer().has_expired(network.now));
    network.reload(HOST);
    network.run();
    assert_eq!(
        network.series(HOST).name(Role::Guest),
        Some(Nickname::Typed("Bobby"))
    );
    network.close_page(HOST);
    network.reload(GUEST);
    network.run();
    assert_eq!(network.stage(GUEST), RoundStage::OwnShot);
}

#[test]
fn a_withdrawn_invitation_says_so_to_a_guest_and_to_a_visitor() {
    let mut network = inviting(1);
    network.change(HOST, Series::leave);
    network.run();
    assert!(network.devices[HOST].client.is_done());
    network.close_page(HOST);
    network.join("Bobby");
    network.run();
    assert_eq!(network.series(GUEST).seating(), Seating::Withdrawn);
    let (offer, state) = (network.offer(), OfferState::Withdrawn);
    assert_eq!(
        seen_by_a_visitor(&mut network),
        [Message::Offer { offer, state }]
    );
    assert_eq!(network.broker.retained.len(), 1);
}

#[test]
fn of_two_guests_one_is_seated_and_the_other_hears_nothing_of_the_game() {
    let mut network = inviting(1);
    network.join("Bobby");
    let late = network.join("Carol");
    network.run();
    let mut network = network.after(100);
    assert!(network.series(GUEST).round().allows_rematch());
    assert_eq!(network.series(late).seating(), Seating::Taken);
    assert!(
        network.devices[late]
            .heard
            .iter()
            .all(|it| matches!(it, Message::Offer { .. }))
    );
    network.change(late, Series::leave);
    network.run();
    assert!(network.devices[late].client.is_done());
}

#[test]
fn whoever_leaves_a_battle_gets_the_same_record_and_the_relay_ends_empty() {
    for (leaver, other) in [(HOST, GUEST), (GUEST, HOST)] {
        let mut network = Network::paired(RULES, 1).after(1);
        network.close_page(other);
        network.change(leaver, Series::leave);
        network.wait(2);
        assert!(
            !network.devices[leaver].client.is_done(),
            "the other's fleet is still to come"
        );

        network.close_page(leaver);
        network.reload(other);
        network.wait(2);
        assert!(network.series(other).opponent_has_left());
        assert_eq!(
            network.series(other).wins(),
            Wins {
                own: 1,
                opponent: 0
            }
        );

        network.reload(leaver);
        network.wait(2);
        assert_eq!(
            network.end(leaver),
            Some(RoundEnd::Lost(Decision::Resignation))
        );
        assert!(network.devices[leaver].client.is_done());
        network.close_page(leaver);
        network.wait(2);
        assert_eq!(network.broker.retained.len(), 0);
    }
}

#[test]
fn a_series_lasts_thirty_days_after_its_last_move() {
    let mut network = Network::paired(RULES, 1);
    network.now += 20 * DAY_MS;
    let network = network.after(1);
    assert!(!network.series(HOST).has_expired(network.now + 30 * DAY_MS));
    assert!(
        network
            .series(HOST)
            .has_expired(network.now + 30 * DAY_MS + 1)
    );
}
