//! What only version 2 can hold: ten ships, and resignations. Never change a line of `links-v2.tsv`.

use battleship::{
    rules::{Battle, BySide, Fleet, Hits, Rules, Shape, Side, Touching, Turns},
    shared::{
        game::{GameId, Players, Sharing},
        link::{Invitation, Link, LinkFault, Reply, read_fragment},
    },
};

use crate::{
    format::{message_of, sealed},
    games::{name, opened, result, stamp, text_of},
    samples::swept,
};

const TEN: Rules = Rules {
    shape: Shape::TEN,
    hits: Hits::Unnamed,
    touching: Touching::Forbidden,
    turns: Turns::ShootAgain,
};

fn samples() -> Vec<(&'static str, Link)> {
    let example = |kind: Shape| Fleet::parse(&kind.example(), kind).unwrap();
    let (ten, five) = (example(Shape::TEN), example(Shape::FIVE));
    let names = BySide::from(["Bob", "Alice"]).map(name);
    let invitation = Invitation::new(GameId(1), names.second.clone(), TEN, ten).unwrap();
    let shots = swept(Battle::solo(TEN, ten).unwrap()).log().cells();
    let reply = Reply::new(
        invitation.clone(),
        stamp(2),
        names.first.clone(),
        ten,
        shots,
    )
    .unwrap();
    let two = |battle| {
        let (names, sharing) = (names.clone(), Sharing::Passed);
        result(stamp(2), Players::Two { names, sharing }, battle)
    };
    let resigned = |side| {
        let start = Battle::duel(Rules::standard(Shape::FIVE, Hits::Named), five, five);
        let begun = start.unwrap().replay(&["B2".parse().unwrap()]).unwrap();
        two(begun.with_resignation(Some(side)).unwrap())
    };
    vec![
        ("invitation", Link::Invitation(Box::new(invitation))),
        ("reply", Link::Reply(Box::new(reply))),
        ("result", two(swept(Battle::duel(TEN, ten, ten).unwrap()))),
        ("the first side resigned", resigned(Side::First)),
        ("the second side resigned", resigned(Side::Second)),
    ]
}

#[test]
fn frozen_links_are_read_and_written_as_they_were() {
    let lines = Vec::from_iter(include_str!("../cases/links-v2.tsv").lines().skip(1));
    let written = |(kind, link): &(&str, Link)| format!("{kind}\t{}", text_of(link));
    assert_eq!(lines, Vec::from_iter(samples().iter().map(written)));
    for (_, link) in samples() {
        assert_eq!(read_fragment(&text_of(&link)), opened(&link));
    }
}

#[test]
fn version_1_cannot_hold_them() {
    for (kind, link) in samples() {
        let read = read_fragment(&sealed(1, &message_of(&link)));
        assert_eq!(read, Err(LinkFault::Impossible), "{kind}");
    }
}

#[test]
fn ten_ships_must_keep_their_fixed_rules() {
    let (hits, touching) = (10, 11);
    for rule in [hits, touching] {
        let mut message = message_of(&samples()[0].1);
        assert!(read_fragment(&sealed(2, &message)).is_ok());
        message[rule] = 0;
        let read = read_fragment(&sealed(2, &message));
        assert_eq!(read, Err(LinkFault::Impossible));
    }
}
