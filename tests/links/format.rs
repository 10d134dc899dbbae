//! The envelope as `docs/link-format.md` describes it, written apart from the product's, and lengths.

use std::collections::HashSet;

use battleship::{
    rules::{Battle, BySide, Cell, Hits, Rules, Shape, Side},
    shared::{
        game::{Players, Sharing},
        link::{Link, Reply},
    },
};

use crate::games::{any_link, every_rule, fleet, log, name, reply, result, rng, stamp, text_of};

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

/// The version and the message.
fn contents_of(link: &Link) -> (u8, Vec<u8>) {
    let digits = text_of(link)[6..].replace('-', "");
    let bytes = bs58::decode(digits.trim_start_matches('1'))
        .into_vec()
        .unwrap();
    let checksum = u32::from_be_bytes(bytes[1..5].try_into().unwrap());
    (bytes[0], masked(&bytes[5..], checksum))
}

pub fn message_of(link: &Link) -> Vec<u8> {
    contents_of(link).1
}

fn five_ships() -> Rules {
    Rules::standard(Shape::FIVE, Hits::Named)
}

/// So many shots at a side: misses, and then every cell of its ships.
fn shots_at(battle: &Battle, side: Side, total: usize) -> Vec<Cell> {
    let ships = battle.fleet(side).unwrap().cells();
    let misses = Cell::all().filter(|&cell| !ships.contains(cell));
    let hits = Cell::all().filter(|&cell| ships.contains(cell));
    misses.take(total - ships.len()).chain(hits).collect()
}

/// The longest kind of result, with this many shots in all.
fn result_of(shots: usize, names: [&str; 2]) -> Link {
    let (rules, dice) = (five_ships(), &mut rng(shots as u64));
    let start = Battle::duel(rules, fleet(rules, dice), fleet(rules, dice)).unwrap();
    let first = shots_at(&start, Side::Second, shots / 2 + 1);
    let second = shots_at(&start, Side::First, shots.div_ceil(2));
    let fired = first
        .iter()
        .zip(second.iter().cycle())
        .flat_map(|(&one, &other)| [one, other]);
    let battle = start.replay(&Vec::from_iter(fired.take(shots))).unwrap();
    assert!(battle.log().is_over());
    let (names, sharing) = (BySide::from(names).map(name), Sharing::Passed);
    result(stamp(1), Players::Two { names, sharing }, battle)
}

#[test]
fn the_envelope_is_as_documented() {
    assert_eq!(crc32(b"123456789"), 0xcbf4_3926);
    for seed in 0..50 {
        let link = any_link(&mut rng(seed));
        let (version, message) = contents_of(&link);
        assert_eq!(sealed(version, &message), text_of(&link).replace('-', ""));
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
        let reply = reply(rules, BySide::from(TWENTY).map(name), &mut rng(1));
        assert!(text_of(&Link::Reply(Box::new(reply))).len() <= 300);
    }
}

#[test]
fn lengths_are_as_documented() {
    let lengths = |names: [&str; 2]| {
        let reply = reply(five_ships(), BySide::from(names).map(name), &mut rng(1));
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
    let page = include_str!("../../docs/link-format.md");
    let section = page.split("## Lengths").nth(1).unwrap();
    let rows = section.lines().filter(|line| line.starts_with('|')).skip(2);
    let figures = |row: &str| -> Vec<usize> {
        let cells = row.trim_end_matches('|').split('|').skip(2);
        let figure = |cell: &str| cell.trim().replace(',', "").parse().unwrap();
        cells.map(figure).collect()
    };
    assert_eq!(rows.map(figures).collect::<Vec<_>>(), all);
}

#[test]
fn a_reply_does_not_show_how_many_shots_it_holds() {
    let sample = reply(five_ships(), BySide::from(TWENTY).map(name), &mut rng(2));
    let (invitation, guest) = (sample.invitation(), sample.name());
    let alone = Battle::solo(five_ships(), invitation.fleet()).unwrap();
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
        let bytes = bs58::decode(text[6..].replace('-', "")).into_vec().unwrap();
        assert!(bytes.chunk_by(u8::eq).all(|run| run.len() < 4));
    }
}

#[test]
fn the_same_fleets_look_different_in_each_link() {
    let battle = log(five_ships(), &mut rng(3));
    let [one, other] = [1, 2].map(|id| {
        let names = BySide::from(TWENTY).map(name);
        text_of(&result(stamp(id), Players::Guest { names }, battle.clone()))
    });
    let alike = one.bytes().zip(other.bytes()).filter(|(a, b)| a == b);
    assert!(alike.count() < one.len() / 10);
}
