//! The envelope as `docs/links.md` describes it, written apart from the product's, and lengths.

use std::collections::HashSet;

use battleship::{
    rules::{Battle, Cell, FleetKind, Hits, Options, Rules, Side},
    state::{Link, Players, Reply, Screen},
};

use crate::games::{
    any_link, battle, dice, every_rule, fleet, name, reply, result, stamp, text_of,
};

const TWENTY: [&str; 2] = ["Alexandra Richardson", "Maximilian Schneider"];

fn crc32(bytes: &[u8]) -> u32 {
    let shift = |crc: u32, _| (crc >> 1) ^ ((crc & 1) * 0xedb8_8320);
    !bytes
        .iter()
        .fold(!0, |crc, &byte| (0..8).fold(crc ^ u32::from(byte), shift))
}

fn masked(bytes: &[u8], mut seed: u32) -> Vec<u8> {
    let mask = |byte: &u8| {
        seed = seed.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        byte ^ (seed >> 24) as u8
    };
    bytes.iter().map(mask).collect()
}

/// Any bytes as a link with a correct checksum.
pub fn sealed(version: u8, message: &[u8]) -> String {
    let checksum = crc32(&[&[version], message].concat());
    let bytes = [
        &[version][..],
        &checksum.to_be_bytes(),
        &masked(message, checksum),
    ]
    .concat();
    let length = (bytes.len() * 1366).div_ceil(1000);
    format!(
        "bs{length:04}{:1>length$}",
        bs58::encode(bytes).into_string()
    )
}

pub fn message_of(link: &Link) -> Vec<u8> {
    let bytes = bs58::decode(text_of(link)[6..].trim_start_matches('1')).into_vec();
    let bytes = bytes.unwrap();
    masked(
        &bytes[5..],
        u32::from_be_bytes(bytes[1..5].try_into().unwrap()),
    )
}

fn five_ships() -> Rules {
    Options::standard(FleetKind::Five, Hits::Named).into()
}

/// So many shots at a side: misses, and then every cell of its ships.
fn shots_at(battle: &Battle, side: Side, total: usize) -> Vec<Cell> {
    let ships = battle.fleet(side).cells();
    let misses = Cell::all().filter(|&cell| !ships.contains(cell));
    let hits = Cell::all().filter(|&cell| ships.contains(cell));
    misses.take(total - ships.len()).chain(hits).collect()
}

/// The longest kind of result, with this many shots in all.
fn result_of(shots: usize, names: [&str; 2]) -> Link {
    let (rules, dice) = (five_ships(), &mut dice(shots as u64));
    let start = Battle::under(rules, Some(fleet(rules, dice)), fleet(rules, dice)).unwrap();
    let first = shots_at(&start, Side::Second, shots / 2 + 1);
    let second = shots_at(&start, Side::First, shots.div_ceil(2));
    let log = first
        .iter()
        .zip(second.iter().cycle())
        .flat_map(|(&one, &other)| [one, other]);
    let battle = start.replay(&Vec::from_iter(log.take(shots))).unwrap();
    assert!(battle.is_over());
    let (names, screen) = (names.map(name), Screen::Passed);
    result(stamp(1), Players::Two { names, screen }, battle)
}

#[test]
fn the_envelope_is_as_documented() {
    assert_eq!(crc32(b"123456789"), 0xcbf4_3926);
    for seed in 0..50 {
        let link = any_link(&mut dice(seed));
        assert_eq!(sealed(1, &message_of(&link)), text_of(&link));
    }
}

#[test]
fn an_ordinary_game_takes_at_most_300_characters() {
    for shots in 34..=120 {
        assert!(text_of(&result_of(shots, TWENTY)).len() <= 300);
    }
    for rules in every_rule()
        .into_iter()
        .filter(|it| it.turns.suits_a_recording())
    {
        let reply = reply(rules, TWENTY.map(name), &mut dice(1));
        assert!(text_of(&Link::Reply(Box::new(reply))).len() <= 300);
    }
}

#[test]
fn lengths_are_as_documented() {
    let lengths = |names: [&str; 2]| {
        let reply = reply(five_ships(), names.map(name), &mut dice(1));
        let links = [
            Link::Invitation(Box::new(reply.invitation().clone())),
            Link::Reply(Box::new(reply)),
            result_of(90, names),
            result_of(120, names),
            result_of(199, names),
        ];
        links.map(|link| text_of(&link).len())
    };
    let longest = "x".repeat(1600);
    let all = [["Bob", "Alice"], TWENTY, [&longest, &longest]].map(lengths);
    let documented = [
        [47, 220, 200, 241, 349],
        [68, 263, 244, 285, 393],
        [2226, 3706, 3687, 3727, 3835],
    ];
    assert_eq!(all, documented);
}

#[test]
fn a_reply_does_not_show_how_many_shots_it_holds() {
    let sample = reply(five_ships(), TWENTY.map(name), &mut dice(2));
    let (invitation, guest) = (sample.invitation(), sample.name());
    let alone = Battle::under(five_ships(), None, invitation.fleet()).unwrap();
    let texts = Vec::from_iter((17..=100).map(|total| {
        let shots = shots_at(&alone, Side::Second, total);
        let reply = Reply::new(
            invitation.clone(),
            stamp(1),
            guest.clone(),
            sample.fleet(),
            shots,
        );
        text_of(&Link::Reply(Box::new(reply.unwrap())))
    }));
    let mut endings = HashSet::new();
    for text in &texts {
        assert_eq!(text.len(), texts[0].len());
        assert!(endings.insert(&text[text.len() - 6..]));
        // Bare padding would be a run of one byte.
        let bytes = bs58::decode(&text[6..]).into_vec().unwrap();
        assert!(bytes.chunk_by(u8::eq).all(|run| run.len() < 4));
    }
}

#[test]
fn the_same_fleets_look_different_in_each_link() {
    let battle = battle(five_ships(), &mut dice(3));
    let [one, other] = [1, 2].map(|id| {
        let names = TWENTY.map(name);
        text_of(&result(stamp(id), Players::Guest { names }, battle.clone()))
    });
    let alike = one.bytes().zip(other.bytes()).filter(|(a, b)| a == b);
    assert!(alike.count() < one.len() / 10);
}
