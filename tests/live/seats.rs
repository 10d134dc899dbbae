//! Codes, the seat, and leaving.

use battleship::engines::live::{Code, Message, Offer, RoundStage, Seating, Series, Verdict, Wins};

use crate::network::{GUEST, HOST, Network, RULES};

#[test]
fn a_code_is_read_as_people_type_it() {
    let code = Code::read(b"01ABCDEFGHJKMNPZ").unwrap();
    assert_eq!(code.to_string(), "01AB-CDEF-GHJK-MNPZ");
    assert_eq!(Code::read(b"oLabcdefghjkmnpz"), Some(code));
    assert_eq!(Code::read(b"01ABCDEFGHJKMNPU"), None);
    assert_eq!(Code::read(b"01ABCDEFGHJKMNP"), None);
}

#[test]
fn the_code_changes_with_any_part_of_the_invitation() {
    let offer = Network::new(RULES, 1).offer();
    let changes: [fn(&mut Offer); 3] = [
        |it| it.host.push('!'),
        |it| it.date += 1,
        |it| it.rules.touching = it.rules.touching.toggled(),
    ];
    for change in changes {
        let mut altered = offer.clone();
        change(&mut altered);
        assert_ne!(altered.code(), offer.code());
    }
    assert_ne!(Network::new(RULES, 2).offer().code(), offer.code());
}

#[test]
fn looking_at_an_invitation_publishes_nothing() {
    let mut network = Network::new(RULES, 1);
    network.hide(HOST);
    network.settle();
    let (offer, kept) = (network.offer(), network.retained.clone());
    let visitor = network.add(offer.code(), None);
    network.settle();
    let seated = None;
    let shown = Message::Offer { offer, seated };
    assert_eq!(network.devices[visitor].heard, [shown]);
    assert_eq!(network.retained, kept);
}

#[test]
fn a_guest_is_seated_when_the_host_comes_back() {
    let mut network = Network::new(RULES, 1);
    network.hide(HOST);
    network.set_online(HOST, false);
    network.join("Bobby");
    network.settle();
    assert_eq!(network.series(GUEST).seating(), Seating::Asked);
    assert_eq!(network.stage(GUEST), RoundStage::FriendsFleet);

    network.set_online(GUEST, false);
    network.set_online(HOST, true);
    network.settle();
    assert_eq!(network.series(HOST).friend(), Some("Bobby"));
    network.set_online(HOST, false);
    network.set_online(GUEST, true);
    network.settle();
    assert_eq!(network.stage(GUEST), RoundStage::OwnShot);
}

#[test]
fn of_two_guests_one_is_seated_and_the_other_hears_nothing_of_the_game() {
    let mut network = Network::new(RULES, 1);
    network.hide(HOST);
    network.join("Bobby");
    let late = network.join("Carol");
    network.settle();
    network.play_round();
    assert!(matches!(
        network.stage(GUEST),
        RoundStage::Over(Verdict::Fair(_))
    ));
    assert_eq!(network.series(late).seating(), Seating::Taken);
    let is_lobby = |it: &Message| matches!(it, Message::Offer { .. } | Message::Ask { .. });
    assert!(network.devices[late].heard.iter().all(is_lobby));
}

#[test]
fn leaving_resigns_and_the_relay_is_empty_once_the_friend_has_heard() {
    for (leaver, friend) in [(HOST, GUEST), (GUEST, HOST)] {
        let mut network = Network::paired(RULES, 1);
        network.set_online(friend, false);
        assert!(!network.devices[leaver].client.is_done());
        network.change(leaver, Series::leave);
        network.settle();
        assert!(network.devices[leaver].client.is_done());

        network.set_online(leaver, false);
        network.set_online(friend, true);
        network.settle();
        assert!(network.series(friend).friend_has_left());
        assert_eq!(network.series(friend).wins(), Wins { own: 1, friend: 0 });
        assert_eq!(network.retained, []);
    }
}

#[test]
fn an_invitation_lasts_a_day_and_a_series_thirty() {
    let mut network = Network::new(RULES, 1);
    network.hide(HOST);
    assert!(!network.series(HOST).has_expired(Offer::LIFE_MS));
    assert!(network.series(HOST).has_expired(Offer::LIFE_MS + 1));
    network.settle();
    network.change(HOST, Series::leave);
    network.settle();
    assert_eq!(network.retained, []);

    let network = Network::paired(RULES, 1);
    assert!(!network.series(HOST).has_expired(30 * Offer::LIFE_MS));
    assert!(network.series(HOST).has_expired(30 * Offer::LIFE_MS + 1));
}
