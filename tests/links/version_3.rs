//! What only version 3 can hold: the other shapes, and strangers' names. Never change a line of
//! `links-v3.txt`.

use battleship::{
    engines::live::DealtName,
    rules::{Battle, BySide, Fleet, Rules, Shape},
    shared::{
        game::{GameId, Name, Players, Sharing},
        link::{Invitation, Link, LinkFault, Reply, read_fragment},
    },
};

use crate::{
    format::{message_of, sealed},
    games::{name, opened, result, stamp, text_of},
    samples::swept,
};

/// An invitation, a reply and a result.
fn links(shape: Shape, placement: &str) -> [Link; 3] {
    let (rules, fleet) = (Rules::usual(shape), Fleet::parse(placement, shape).unwrap());
    let (names, sharing) = (BySide::from(["Bob", "Alice"]).map(name), Sharing::Passed);
    let invitation = Invitation::new(GameId(1), names.second.clone(), rules, fleet).unwrap();
    let shots = swept(Battle::solo(rules, fleet).unwrap()).log().cells();
    let reply = Reply::new(
        invitation.clone(),
        stamp(2),
        names.first.clone(),
        fleet,
        shots,
    );
    let battle = swept(Battle::duel(rules, fleet, fleet).unwrap());
    [
        Link::Invitation(Box::new(invitation)),
        Link::Reply(Box::new(reply.unwrap())),
        result(stamp(2), Players::Two { names, sharing }, battle),
    ]
}

fn custom() -> [Link; 3] {
    links(
        "5x5:DDDDPP".parse().unwrap(),
        "D:A1-A2; D:B1-B2; D:C1-C2; D:D5-E5; P:A5; P:E1",
    )
}

/// A game that version 1 could hold, but for a dealt name. The other name is the same words, typed.
fn with_a_stranger() -> Link {
    let shape = Shape::THREE;
    let fleet = Fleet::parse(&shape.example(), shape).unwrap();
    let dealt = Name::Dealt(DealtName::from_places([5, 0]).unwrap());
    let (names, sharing) = (BySide::new(dealt, name("Lucky Dolphin")), Sharing::Passed);
    let battle = swept(Battle::duel(Rules::usual(shape), fleet, fleet).unwrap());
    result(stamp(2), Players::Two { names, sharing }, battle)
}

fn samples() -> Vec<Link> {
    let named = [Shape::QUICK, Shape::GERMAN].map(|shape| links(shape, &shape.example()));
    let shapes = named.into_iter().flatten().chain(custom());
    shapes.chain([with_a_stranger()]).collect()
}

#[test]
fn frozen_links_are_read_and_written_as_they_were() {
    let lines = Vec::from_iter(include_str!("../cases/links-v3.txt").lines());
    assert_eq!(lines, Vec::from_iter(samples().iter().map(text_of)));
    for link in samples() {
        assert_eq!(read_fragment(&text_of(&link)), opened(&link));
        let as_version_2 = read_fragment(&sealed(2, &message_of(&link)));
        assert_eq!(as_version_2, Err(LinkFault::Impossible));
    }
}

#[test]
fn a_dealt_name_past_the_end_of_its_list_is_impossible() {
    let (quality, animal) = (24, 25);
    for place in [quality, animal] {
        let mut message = message_of(&with_a_stranger());
        message[place] = 11;
        assert!(read_fragment(&sealed(3, &message)).is_ok());
        message[place] = 12;
        assert_eq!(
            read_fragment(&sealed(3, &message)),
            Err(LinkFault::Impossible)
        );
    }
}

#[test]
fn a_shape_past_a_limit_or_a_cell_beyond_its_grid_is_impossible() {
    let [invitation, _, result] = custom().map(|link| message_of(&link));
    let (touching, side, carriers) = (11, 13, 14);
    for (message, place, value) in [
        (&invitation, touching, 1),
        (&invitation, side, 4),
        (&invitation, side, 11),
        (&invitation, carriers, 255),
        (&invitation, invitation.len() - 1, 55),
        (&result, result.len() - 2, 55),
    ] {
        let mut message = message.clone();
        assert!(read_fragment(&sealed(3, &message)).is_ok());
        message[place] = value;
        assert_eq!(
            read_fragment(&sealed(3, &message)),
            Err(LinkFault::Impossible),
            "{place}"
        );
    }
}
