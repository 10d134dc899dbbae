//! Names in links: a player's comes back whole, and a stranger's cannot flood the page.

use battleship::{
    rules::{BySide, Side},
    shared::{
        game::Name,
        link::{Address, Link, Reply, read_fragment, read_pasted},
    },
};

use crate::{
    device::Device,
    games::{every_rule, name, opened, reply, rng, text_of},
};

/// The most bytes that an emoji takes.
const KISS: &str = "👩🏽‍❤️‍💋‍👨🏻";

fn reply_between(guest: &str, host: &str) -> Reply {
    reply(
        every_rule()[0],
        BySide::from([guest, host]).map(name),
        &mut rng(1),
    )
}

fn guest_as_read(guest: &str) -> String {
    let text = text_of(&Link::Reply(Box::new(reply_between(guest, "Alice"))));
    match read_fragment(&text) {
        Ok(Address::Link(Link::Reply(reply))) => reply.name().to_string(),
        other => panic!("not a reply: {other:?}"),
    }
}

#[test]
fn any_name_that_a_form_accepts_comes_back() {
    let piled = format!("e{}", "\u{301}".repeat(11));
    let units = [
        "W",
        "李",
        "🇳🇴",
        "👨‍👩‍👧‍👦",
        KISS,
        "🏴󠁧󠁢󠁳󠁣󠁴󠁿",
        "क्षि",
        "\u{1112}\u{1161}\u{11ab}",
        "م",
        &piled,
    ];
    for unit in units {
        let mut repeats = (1..=40).rev().map(|count| unit.repeat(count));
        let longest = repeats.find_map(|it| Name::new(&it, Side::First).ok());
        let longest = longest.unwrap().to_string();
        assert_eq!(guest_as_read(&longest), longest);
    }
}

#[test]
fn a_stored_name_that_the_form_would_now_refuse_or_trim_comes_back() {
    for stored in [" Bob ", "Bob\u{200b}", "<script>&\"#%41", &"W".repeat(160)] {
        assert_eq!(guest_as_read(stored), stored);
    }
}

#[test]
fn a_name_that_would_flood_the_page_is_cut() {
    let tower = format!("x{}", "\u{301}".repeat(700));
    assert_eq!(guest_as_read(&"W".repeat(1600)), "W".repeat(160));
    assert_eq!(
        guest_as_read(&format!("x{}", "\u{3000}".repeat(500))),
        format!("x{}", "\u{3000}".repeat(159))
    );
    assert_eq!(guest_as_read(&format!("Bob{tower}")), "Bob");
    assert_eq!(guest_as_read(&tower), "Player 1");
}

#[test]
fn the_longest_name_fits_beside_an_ordinary_one() {
    let (longest, ordinary) = (KISS.repeat(40), "李".repeat(40));
    for (guest, host) in [(&longest, &ordinary), (&ordinary, &longest)] {
        let link = Link::Reply(Box::new(reply_between(guest, host)));
        assert_eq!(read_fragment(&text_of(&link)), opened(&link));
    }
}

#[test]
fn two_of_the_longest_names_are_shortened_and_the_game_goes_on() {
    let (host, guest) = (KISS.repeat(40), KISS.repeat(39) + "🙂");
    let (mut alice, mut bob) = (Device::new(), Device::new());
    let invitation = alice.invite(&host, 1, &[]);
    let reply = bob.answer(&invitation, &guest, 2);
    let result = alice.play_reply(&reply);
    assert_eq!(bob.open(&result), None);
    assert_eq!(bob.game().log(), alice.game().log());
    assert!(read_pasted(&format!("https://example.org/battleship/#{result}")).is_ok());

    let [shortened, whole] =
        Side::BOTH.map(|it| alice.game().players().name(it).unwrap().to_string());
    assert!(shortened.len() < guest.len() && guest.starts_with(&shortened));
    assert_eq!(whole, host);
}

#[test]
fn a_name_with_nothing_to_see_becomes_the_default() {
    for blank in ["  ", "\u{200b}", "\u{2800} \u{3164}"] {
        let names = BySide::new(Name::stored(blank).unwrap(), name("Alice"));
        let reply = reply(every_rule()[0], names, &mut rng(1));
        match read_fragment(&text_of(&Link::Reply(Box::new(reply)))) {
            Ok(Address::Link(Link::Reply(reply))) => {
                assert_eq!(*reply.name(), Name::Unnamed(Side::First))
            }
            other => panic!("not a reply: {other:?}"),
        }
    }
}
