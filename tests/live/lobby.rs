//! Strangers finding each other.

use battleship::{
    engines::live::{Key, Nickname, Role, RoundStage, Seeker, Series, Session, TICK_MS},
    rules::{Fleet, Rules, Shape},
};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus as Rng};

use crate::{
    broker::{Broker, Socket},
    forger::{hash, topic},
    network::{entropy, relay, update_from},
};

const QUICK: Rules = Rules::usual(Shape::QUICK);

struct Lobby {
    broker: Broker,
    seekers: Vec<(Seeker, Vec<Series>)>,
    now: u64,
    rng: Rng,
}

impl Lobby {
    fn new(seed: u64) -> Self {
        Self {
            broker: Broker::new(seed),
            seekers: Vec::new(),
            now: 0,
            rng: Rng::seed_from_u64(seed),
        }
    }

    fn add(&mut self, rules: Rules) {
        let seeker = Seeker::new(
            rules,
            self.rng.random(),
            &relay(),
            entropy(&mut self.rng),
            self.now,
        );
        self.seekers.push((seeker, Vec::new()));
        self.broker.sockets.push(Socket::default());
        self.obey(self.seekers.len() - 1);
    }

    fn obey(&mut self, seeker: usize) {
        for (_, command) in self.seekers[seeker].0.commands() {
            self.broker.obey(seeker, command);
        }
    }

    fn step(&mut self) -> bool {
        let Some((number, event)) = self.broker.next_event() else {
            return false;
        };
        let (seeker, found) = &mut self.seekers[number];
        found.extend(seeker.handle(0, &event, self.now));
        self.obey(number);
        true
    }

    fn wait(&mut self, ticks: u32) {
        while self.step() {}
        for _ in 0..ticks {
            self.now += u64::from(TICK_MS);
            for number in 0..self.seekers.len() {
                self.seekers[number].0.tick(self.now);
                self.obey(number);
            }
            while self.step() {}
        }
    }

    /// How many are in a game with someone who is in the same game.
    fn paired(&self) -> usize {
        assert!(self.seekers.iter().all(|(_, found)| found.len() <= 1));
        let all: Vec<&Series> = self.seekers.iter().flat_map(|(_, found)| found).collect();
        let table = |it: &'_ Series| (it.code(), format!("{:?}", it.name(Role::Guest)));
        let faces = |one: &Series, two: &Series| {
            one.role() != two.role() && one.code() == two.code() && table(one) == table(two)
        };
        all.iter()
            .filter(|one| all.iter().filter(|two| faces(one, two)).count() == 1)
            .count()
    }

    fn shout(&mut self, payload: &[u8], retain: bool) {
        let room = hash("seekers", &[&[2], &QUICK.to_codes()]);
        self.broker.publish(&topic(&room, "all"), payload, retain);
    }
}

#[test]
fn two_strangers_meet_at_once_and_play_under_dealt_names() {
    for seed in 0..8 {
        let mut lobby = Lobby::new(seed);
        lobby.add(QUICK);
        lobby.wait(3);
        lobby.add(QUICK);
        lobby.wait(0);
        assert_eq!(lobby.paired(), 2);
        let [mut one, mut two] = [0, 1].map(|it| lobby.seekers[it].1[0].clone());
        let names = [Role::Host, Role::Guest].map(|role| one.name(role));
        assert!(matches!(names, [Some(Nickname::Dealt(a)), Some(Nickname::Dealt(b))] if a != b));
        assert_eq!(one.time_left(lobby.now), Some(45_000));
        for series in [&mut one, &mut two] {
            let fleet = Fleet::random(QUICK.shape, QUICK.touching, &mut lobby.rng);
            series.hide(fleet, lobby.rng.random(), lobby.now).unwrap();
        }
        one.hear(&update_from(&two, lobby.now), lobby.now);
        assert!(one.round().stage().is_battle() && one.is_timed());
        assert_eq!(two.round().stage(), RoundStage::OpponentsFleet);
        assert_eq!(Series::from_bytes(&one.to_bytes()), Some(one));
    }
}

#[test]
fn of_three_one_goes_on_seeking_and_other_rules_are_another_lobby() {
    for seed in 0..20 {
        let mut lobby = Lobby::new(seed);
        [QUICK, QUICK, QUICK, Rules::usual(Shape::FIVE)]
            .into_iter()
            .for_each(|it| lobby.add(it));
        lobby.wait(10);
        assert_eq!(lobby.paired(), 2);
        lobby.add(QUICK);
        lobby.wait(0);
        assert_eq!(lobby.paired(), 4);
    }
}

#[test]
fn a_crowd_that_arrives_together_pairs_off() {
    let mut lobby = Lobby::new(1);
    (0..100).for_each(|_| lobby.add(QUICK));
    lobby.wait(5000 / TICK_MS);
    assert_eq!(lobby.paired(), 100);
}

#[test]
fn whenever_a_seeker_vanishes_the_other_is_matched_with_them_or_goes_on() {
    let mut went_on = 0;
    for (seed, steps) in (0..4).flat_map(|seed| (0..12).map(move |steps| (seed, steps))) {
        let mut lobby = Lobby::new(seed);
        lobby.add(QUICK);
        lobby.wait(1);
        lobby.add(QUICK);
        (0..steps).for_each(|_| _ = lobby.step());
        lobby.broker.sockets[1].is_dead = true;
        lobby.wait(8);
        if !lobby.seekers[0].0.is_matched() {
            lobby.add(QUICK);
            lobby.wait(0);
            assert_eq!(lobby.seekers[0].1[0].code(), lobby.seekers[2].1[0].code());
            went_on += 1;
        }
    }
    assert!(went_on > 10);
}

#[test]
fn junk_and_a_flood_of_made_up_keys_neither_count_nor_keep_two_apart() {
    let mut lobby = Lobby::new(2);
    lobby.shout(&[0; 33], true);
    lobby.add(QUICK);
    for tick in 0..16 {
        for _ in 0..200 {
            let (kind, key): (u8, Key) = (lobby.rng.random_range(0..6), lobby.rng.random());
            lobby.shout(&[&[0], &key[..]].concat(), false);
            lobby.shout(&[&[kind], &key[..], b"<b>text</b>"].concat(), false);
        }
        lobby.wait(1);
        if tick == 8 {
            assert_eq!(lobby.seekers[0].0.report().others, 0);
            lobby.add(QUICK);
        }
    }
    assert_eq!(lobby.paired(), 2);
    assert!(lobby.broker.wire.len() < 100);
}

#[test]
fn a_page_leaves_a_lobby_that_is_too_loud_and_comes_back() {
    let mut lobby = Lobby::new(3);
    lobby.add(QUICK);
    lobby.wait(1);
    (0..10_000).for_each(|_| lobby.shout(b"junk", false));
    assert!((0..).take_while(|_| lobby.step()).count() < 2100);
    lobby.wait(4);
    lobby.add(QUICK);
    lobby.wait(0);
    assert_eq!(lobby.paired(), 2);
}
