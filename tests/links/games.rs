//! Seeded games and messages, under any rule.

use std::rc::Rc;

use battleship::{
    ai::Level,
    link,
    rules::{
        Battle, Cell, Day, Fleet, FleetKind, Hits, Name, Options, Rules, Side, Touching, Turns,
    },
    state::{
        Address, Daily, Game, GameId, Hints, Invitation, Link, LinkFault, Players, Reply, Screen,
        Stamp, Timestamp,
    },
};
use proptest::test_runner::{Config, RngSeed};
use rand::{
    RngExt, SeedableRng,
    rngs::Xoshiro256PlusPlus,
    seq::{IndexedRandom, SliceRandom},
};

pub type Dice = Xoshiro256PlusPlus;

const NAMES: [&str; 6] = ["Alice", "B", "Zoë O'Neil", "李明", "👨‍👩‍👧‍👦 🇳🇴", "<b>x</b>"];

pub fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(1931),
        failure_persistence: None,
        ..Config::default()
    }
}

pub fn dice(seed: u64) -> Dice {
    Dice::seed_from_u64(seed)
}

pub fn text_of(link: &Link) -> String {
    link::fragment(&Address::Link(link.clone()))
}

pub fn opened(link: &Link) -> Result<Address, LinkFault> {
    Ok(Address::Link(link.clone()))
}

pub fn name(text: &str) -> Name {
    Name::stored(text).unwrap()
}

pub fn stamp(id: u64) -> Stamp {
    Stamp {
        id: GameId(id),
        date: Timestamp::from_millis(1_790_000_000_000 + id % 1000).unwrap(),
    }
}

pub fn every_rule() -> Vec<Rules> {
    let mut all = Vec::new();
    for fleet in [FleetKind::Three, FleetKind::Five] {
        for hits in [Hits::Named, Hits::Unnamed] {
            for touching in [Touching::Allowed, Touching::Forbidden] {
                let options = Options {
                    fleet,
                    hits,
                    touching,
                };
                all.extend(Turns::ALL.map(|turns| Rules { options, turns }));
            }
        }
    }
    all
}

pub fn fleet(rules: Rules, dice: &mut Dice) -> Fleet {
    Fleet::random(rules.options.fleet, rules.options.touching, dice)
}

pub fn log(battle: &Battle) -> Vec<Cell> {
    battle.log().iter().map(|shot| shot.cell).collect()
}

pub fn played_out(mut battle: Battle, dice: &mut Dice) -> Battle {
    while !battle.is_over() {
        let (turn, mut cells) = (battle.next_turn(), Vec::from_iter(Cell::all()));
        cells.retain(|&cell| battle.known_to(turn.side).admits(cell).is_ok());
        cells.shuffle(dice);
        battle.fire_volley(&cells[..turn.shots]).unwrap();
    }
    battle
}

pub fn battle(rules: Rules, dice: &mut Dice) -> Battle {
    let start = Battle::under(rules, Some(fleet(rules, dice)), fleet(rules, dice));
    played_out(start.unwrap(), dice)
}

/// The guest's name comes first.
pub fn reply(rules: Rules, [guest, host]: [Name; 2], dice: &mut Dice) -> Reply {
    let invitation = Invitation::new(GameId(dice.random()), host, rules, fleet(rules, dice));
    let invitation = invitation.unwrap();
    let alone = Battle::under(rules, None, invitation.fleet()).unwrap();
    let (shots, own) = (log(&played_out(alone, dice)), fleet(rules, dice));
    Reply::new(invitation, stamp(dice.random()), guest, own, shots).unwrap()
}

pub fn result(stamp: Stamp, players: Players, battle: Battle) -> Link {
    Link::Result(Rc::new(Game::new(stamp, players, battle).unwrap()))
}

/// One of each message, and of each mode's result, that these rules allow. The daily has its own.
pub fn every_link(rules: Rules, dice: &mut Dice) -> Vec<Link> {
    let names = [0, 1].map(|_| name(NAMES.choose(dice).unwrap()));
    let (stamp, battle) = (stamp(dice.random()), battle(rules, dice));
    let two = Players::Two {
        names: names.clone(),
        screen: *[Screen::Passed, Screen::Shared].choose(dice).unwrap(),
    };
    let computer = Players::Computer {
        name: names[Side::First.index()].clone(),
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
