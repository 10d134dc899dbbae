//! Links that were sent once, and must open for ever. Never change a line of `links-v1.tsv`.

use std::rc::Rc;

use battleship::{
    calendar::Day,
    engines::computer::Level,
    features::daily::Daily,
    rules::{Battle, BySide, Cell, Fleet, Hits, Rules, Shape, Touching, Turns},
    shared::{
        game::{Game, GameId, Hints, Players, Sharing},
        link::{Invitation, Link, Reply, read_fragment},
    },
};

use crate::games::{name, opened, result, stamp, text_of};

const THREE: [&str; 2] = ["A:A1-A5;B:B6-E6;S:H3-J3", "A:F1-J1;B:A2-D2;S:H4-H6"];
const FIVE: [&str; 2] = [
    "A:A1-A5;B:C2-F2;C:C4-E4;S:H3-J3;D:I6-J6",
    "A:F1-J1;B:A2-D2;C:J3-J5;S:B4-B6;D:E5-F5",
];

fn rules(fleet: Shape, hits: Hits, touching: Touching, turns: Turns) -> Rules {
    Rules {
        shape: fleet,
        hits,
        touching,
        turns,
    }
}

fn fleets(rules: Rules) -> [Fleet; 2] {
    let kind = rules.shape;
    let texts = if kind == Shape::THREE { THREE } else { FIVE };
    texts.map(|text| Fleet::parse(text, kind).unwrap())
}

/// Each side fires at the open cells row by row, so no random numbers come into it.
pub fn swept(mut battle: Battle) -> Battle {
    while !battle.log().is_over() {
        let turn = battle.log().next_turn();
        let grid = (0..100).filter_map(|number| Cell::new(number % 10, number / 10));
        let open = grid.filter(|&cell| battle.log().known_to(turn.side).check(cell).is_ok());
        let volley = Vec::from_iter(open.take(turn.shots));
        battle.fire_volley(&volley).unwrap();
    }
    battle
}

fn log(rules: Rules) -> Battle {
    let [first, second] = fleets(rules);
    swept(Battle::duel(rules, first, second).unwrap())
}

/// What the samples hold. Between them they have every value of every choice.
pub fn all() -> Vec<(&'static str, Link)> {
    use Hits::*;
    use Touching::*;
    use Turns::*;
    let classic = rules(Shape::THREE, Unnamed, Allowed, Alternate);
    let house = rules(Shape::FIVE, Named, Forbidden, ShootAgain);
    let salvo = rules(Shape::FIVE, Unnamed, Allowed, Salvo);
    let (stamp, names) = (
        stamp(0xfedc_ba98_7654_3210),
        BySide::from(["Zoë 🚢", "Alice"]).map(name),
    );

    let ([guest, host], id) = (fleets(house), GameId(0x0123_4567_89ab_cdef));
    let invitation = Invitation::new(id, names.second.clone(), house, host).unwrap();
    let shots = swept(Battle::solo(house, host).unwrap()).log().cells();
    let reply = Reply::new(invitation.clone(), stamp, names.first.clone(), guest, shots).unwrap();
    let two = |sharing, rules| {
        let names = names.clone();
        result(stamp, Players::Two { names, sharing }, log(rules))
    };
    let computer = |level, remembered, hints, rules| {
        let name = name("Alice");
        let players = Players::Computer {
            name,
            level,
            remembered,
        };
        let game = Game::new(stamp, players, log(rules)).unwrap();
        Link::Result(Rc::new(game.with_hints(hints).unwrap()))
    };
    let day = Day::new(2026, 12, 25).unwrap();
    let daily = swept(Daily::begin(day, stamp).unwrap().battle().clone());
    let friends = Players::Guest {
        names: names.clone(),
    };
    vec![
        ("invitation", Link::Invitation(Box::new(invitation))),
        ("reply", Link::Reply(Box::new(reply))),
        ("result by link", result(stamp, friends, log(house))),
        ("result for two", two(Sharing::Passed, classic)),
        ("result on a shared screen", two(Sharing::Shared, salvo)),
        (
            "result against the Cadet",
            computer(Level::Cadet, false, Hints::On, classic),
        ),
        (
            "result against the Captain",
            computer(Level::Captain, false, Hints::Used, salvo),
        ),
        (
            "result against the Admiral",
            computer(Level::Admiral, true, Hints::Unused, house),
        ),
        (
            "result of a daily",
            result(stamp, Players::Daily(day), daily),
        ),
    ]
}

#[test]
fn frozen_links_are_read_and_written_as_they_were() {
    let lines = Vec::from_iter(include_str!("../cases/links-v1.tsv").lines().skip(1));
    assert_eq!(lines.len(), all().len());
    for (line, (kind, link)) in lines.into_iter().zip(all()) {
        let (label, text) = line.split_once('\t').unwrap();
        assert_eq!(label, kind);
        assert_eq!(read_fragment(text), opened(&link), "{kind}");
        // The frozen links were written before long ones had hyphens.
        assert_eq!(text_of(&link).replace('-', ""), text, "{kind}");
    }
}
