//! Seeded games and messages, under any rule.

use std::rc::Rc;

use battleship::{
    calendar::Day,
    engines::computer::Level,
    features::daily::Daily,
    rules::{Battle, BySide, Cell, Fleet, Rules},
    shared::{
        game::{Game, GameId, Hints, Name, Players, Sharing, Stamp},
        link::{self, Address, Invitation, Link, LinkFault, Reply},
    },
};
use rand::{
    RngExt,
    rngs::Xoshiro256PlusPlus,
    seq::{IndexedRandom, SliceRandom},
};

pub use crate::common::{every_rule, rng, seeded, stamp};

pub type Dice = Xoshiro256PlusPlus;

const NAMES: [&str; 6] = ["Alice", "B", "Zoë O'Neil", "李明", "👨‍👩‍👧‍👦 🇳🇴", "<b>x</b>"];

pub fn text_of(link: &Link) -> String {
    link::fragment(&Address::Link(link.clone()))
}

pub fn opened(link: &Link) -> Result<Address, LinkFault> {
    Ok(Address::Link(link.clone()))
}

pub fn name(text: &str) -> Name {
    Name::stored(text).unwrap()
}

pub fn fleet(rules: Rules, dice: &mut Dice) -> Fleet {
    Fleet::random(rules.shape, rules.touching, dice)
}

pub fn played_out(mut battle: Battle, dice: &mut Dice) -> Battle {
    while !battle.log().is_over() {
        let (turn, mut cells) = (battle.log().next_turn(), Vec::from_iter(Cell::all()));
        cells.retain(|&cell| battle.log().known_to(turn.side).check(cell).is_ok());
        cells.shuffle(dice);
        battle.fire_volley(&cells[..turn.shots]).unwrap();
    }
    battle
}

pub fn log(rules: Rules, dice: &mut Dice) -> Battle {
    let start = Battle::duel(rules, fleet(rules, dice), fleet(rules, dice));
    played_out(start.unwrap(), dice)
}

/// The guest's name comes first.
pub fn reply(rules: Rules, names: BySide<Name>, dice: &mut Dice) -> Reply {
    let invitation = Invitation::new(
        GameId(dice.random()),
        names.second,
        rules,
        fleet(rules, dice),
    );
    let invitation = invitation.unwrap();
    let alone = Battle::solo(rules, invitation.fleet()).unwrap();
    let (shots, own) = (played_out(alone, dice).log().cells(), fleet(rules, dice));
    Reply::new(invitation, stamp(dice.random()), names.first, own, shots).unwrap()
}

pub fn result(stamp: Stamp, players: Players, battle: Battle) -> Link {
    Link::Result(Rc::new(Game::new(stamp, players, battle).unwrap()))
}

/// One of each message, and of each mode's result, that these rules allow. The daily has its own.
pub fn every_link(rules: Rules, dice: &mut Dice) -> Vec<Link> {
    let names = BySide::from_fn(|_| name(NAMES.choose(dice).unwrap()));
    let (stamp, battle) = (stamp(dice.random()), log(rules, dice));
    let two = Players::Two {
        names: names.clone(),
        sharing: *[Sharing::Passed, Sharing::Shared].choose(dice).unwrap(),
    };
    let computer = Players::Computer {
        name: names.first.clone(),
        level: *Level::ALL.choose(dice).unwrap(),
        remembered: dice.random(),
    };
    let hints = *[Hints::Unused, Hints::On, Hints::Used]
        .choose(dice)
        .unwrap();
    let hinted = Game::new(stamp, computer, battle.clone()).and_then(|it| it.with_hints(hints));
    let day = Day::from_number(dice.random_range(0..2_900_000)).unwrap();
    let daily = Daily::begin(day, stamp).unwrap().battle().clone();
    let mut links = vec![
        result(stamp, two, battle.clone()),
        Link::Result(Rc::new(hinted.unwrap())),
        result(stamp, Players::Daily(day), played_out(daily, dice)),
    ];
    if rules.turns.suits_a_recording() {
        let reply = reply(rules, names.clone(), dice);
        links.push(Link::Invitation(Box::new(reply.invitation().clone())));
        links.push(Link::Reply(Box::new(reply)));
        links.push(result(stamp, Players::Guest { names }, battle));
    }
    links
}

pub fn any_link(dice: &mut Dice) -> Link {
    let rules = *every_rule().choose(dice).unwrap();
    every_link(rules, dice).choose(dice).unwrap().clone()
}
