//! An opponent who sends anything that their keys can encrypt, on any topic.

use battleship::{
    engines::live::{
        DAY_MS, Decision, Departure, Doubt, Ending, Message, Moves, Reaction, RoundEnd, RoundStage,
        Series, TimeControl, Update,
    },
    rules::{Battle, BySide, Rules, Shape, Turns},
};
use rand::{RngExt, rngs::Xoshiro256PlusPlus as Rng, seq::IndexedRandom};

use crate::{
    forger::Forger,
    network::{GUEST, HOST, Network, RULES},
};

#[test]
fn a_page_does_not_adopt_a_resignation_that_its_opponent_wrote() {
    let mut network = Network::paired(RULES, 1);
    let (before, mut forged) = (network.series(HOST).clone(), network.series(HOST).update());
    forged.moves.ending = Some(Ending::Resigns);
    network.close_page(HOST);
    network.close_page(GUEST);
    for (version, proof) in [(2, forged.proof), (2, None), (1, None)] {
        let body = Update {
            proof,
            ..forged.clone()
        }
        .to_bytes();
        Forger::of(&network).publish(&mut network, "host", version, &body);
        network.reload(HOST);
        network.wait(2);
        assert_eq!(*network.series(HOST), before);
    }
    // Her page has also put its own update back.
    network.close_page(HOST);
    network.reload(GUEST);
    network.wait(2);
    assert_eq!(network.stage(GUEST), RoundStage::OwnShot);
}

#[test]
fn an_answer_to_no_shot_wins_nothing() {
    let mut network = Network::paired(RULES, 2).after(3);
    network.fire(GUEST);
    network.run();
    network.close_page(GUEST);
    let mut forged = network.series(GUEST).update();
    forged.moves.answers.push(b'.');
    Forger::of(&network).publish(&mut network, "guest", 2, &forged.to_bytes());
    assert_eq!(
        network.end(HOST),
        Some(RoundEnd::Undecided(Doubt::OutOfStep))
    );
    network.change(HOST, Series::leave);
    let moves = network.series(HOST).update().moves;
    assert_eq!(
        (moves.ending, moves.reveal, moves.objects),
        (None, vec![], true)
    );
}

#[test]
fn a_later_version_is_reported_and_replaces_nothing() {
    let mut network = Network::paired(RULES, 3).after(1);
    let before = network.series(HOST).clone();
    Forger::of(&network).publish(&mut network, "offer", 3, b"anyone with the code");
    assert!(!network.connectivity(HOST).needs_update);
    network.close_page(GUEST);
    network.run();
    Forger::of(&network).publish(&mut network, "guest", 3, b"from the future");
    assert!(network.connectivity(HOST).needs_update);
    assert_eq!(*network.series(HOST), before);
    network.reload(GUEST);
    network.wait(3);
    assert!(!network.connectivity(HOST).needs_update);
}

#[test]
fn walking_out_without_resigning_is_resigning() {
    let mut network = Network::paired(RULES, 4).after(1);
    let forged = Update {
        departure: Departure::Left,
        ..network.series(GUEST).update()
    };
    Forger::of(&network).publish(&mut network, "guest", 2, &forged.to_bytes());
    assert_eq!(
        network.end(HOST),
        Some(RoundEnd::Won(Decision::Resignation))
    );
}

#[test]
fn of_a_flood_of_reactions_one_in_three_seconds_is_heard() {
    let mut network = Network::paired(RULES, 5);
    let forger = Forger::of(&network);
    for _ in 0..7 {
        for number in (0..10).rev() {
            forger.publish(&mut network, "guest-beat", 2, &[3, number]);
        }
        network.wait(1);
    }
    let heard = network.devices[HOST].heard.iter();
    let reactions: Vec<_> = heard
        .filter(|it| matches!(it, Message::Reaction(_)))
        .collect();
    assert_eq!(reactions, [&Message::Reaction(Reaction::GoodGame); 3]);
}

fn tamper(moves: &mut Moves, rng: &mut Rng) {
    match rng.random_range(0..11) {
        0 => moves.shots.push(rng.random_range(0..70)),
        1 => _ = moves.shots.pop(),
        2 | 3 => moves.answers.push(*b"....+bBcCdD".choose(rng).unwrap()),
        4 => moves
            .answers
            .last_mut()
            .into_iter()
            .for_each(|it| *it = b'.'),
        5 => moves.reveal = vec![7; rng.random_range(0..2) * 50],
        6 => {
            moves.ending = [Ending::Resigns, Ending::Claims, Ending::Stops]
                .choose(rng)
                .copied()
        }
        7 => moves.objects = true,
        8 => moves.rematch = rng.random(),
        9 => moves.commitment = vec![7; rng.random_range(0..2) * 32],
        _ => {}
    }
}

/// One of `seen`, or junk, with any version on any topic.
fn forge(network: &mut Network, seen: &[Update], favourite: &str) {
    let rng = &mut network.rng;
    let mut update = seen[seen.len() - 1 - rng.random_range(..seen.len().min(5))].clone();
    match rng.random_range(0..12) {
        0 => update.round = rng.random_range(0..3),
        1 => {
            update.departure = *[Departure::Left, Departure::AwaitingFleet]
                .choose(rng)
                .unwrap()
        }
        2 => (update.round, update.previous) = (1, Some(update.moves.clone())),
        _ => tamper(&mut update.moves, rng),
    }
    let junk: Vec<u8> = (0..rng.random_range(0..7))
        .map(|_| rng.random_range(0..4))
        .collect();
    let body = if rng.random_bool(0.1) {
        junk
    } else {
        update.to_bytes()
    };
    let any = *Forger::TOPICS.choose(rng).unwrap();
    let name = if rng.random_bool(0.5) { favourite } else { any };
    let version = *[0, 1, 2, 2, 2, 2, 2, 3].choose(rng).unwrap();
    Forger::of(network).publish(network, name, version, &body);
}

/// What must hold for a player who neither resigns nor lets a clock run out.
fn assert_unharmed(before: &Series, after: &Series, case: &str) {
    let (round, mine) = (after.round(), after.round().mine());
    assert!(
        round
            .log()
            .shots()
            .starts_with(before.round().log().shots()),
        "{case}"
    );
    assert_eq!(mine.shots, before.round().mine().shots, "{case}");
    assert!(
        mine.answers.starts_with(&before.round().mine().answers),
        "{case}"
    );
    assert_eq!(
        (round.number(), mine.ending, mine.rematch),
        (0, None, 0),
        "{case}"
    );
    let end = round.stage().end();
    let may_reveal = round.log().is_over() || round.theirs().ending.is_some();
    assert!(
        mine.reveal.is_empty() || (end.is_some() && may_reveal),
        "{case}"
    );
    assert!(
        before.round().mine().reveal.is_empty() || end.is_some(),
        "{case}"
    );
    assert_eq!(
        Series::from_bytes(&after.to_bytes()).map(|it| it.round().stage()),
        Some(round.stage()),
        "{case}"
    );
}

#[test]
fn whatever_the_opponent_sends_the_honest_player_is_unharmed() {
    let mut ends = Vec::new();
    for seed in 0..400 {
        let rules = Rules {
            turns: Turns::ALL[seed % 3],
            ..Rules::usual(Shape::QUICK)
        };
        let mut network = Network::inviting(rules, TimeControl::Untimed, seed as u64).with_guest();
        let (honest, liar) = if seed % 2 == 0 {
            (HOST, GUEST)
        } else {
            (GUEST, HOST)
        };
        let (case, mut seen) = (format!("seed {seed}"), [Vec::new(), Vec::new()]);
        let chance = [0.02, 0.1, 0.5][seed / 3 % 3];
        for _ in 0..90 {
            network.fire(honest);
            let before = network.series(honest).clone();
            network.run();
            network.fire(liar);
            for device in [HOST, GUEST] {
                seen[device].push(network.series(device).update());
            }
            if network.rng.random_bool(chance) {
                let author = network.rng.random_range(0..2);
                forge(&mut network, &seen[author], Forger::TOPICS[author]);
            }
            if network.rng.random_bool(0.1) {
                network.reload(honest);
                network.wait(1);
            }
            network.run();
            assert_unharmed(&before, network.series(honest), &case);
        }

        let round = network.series(honest).round();
        if round.winner() == Some(round.side().other()) {
            let mut fleets = BySide::new(None, None);
            fleets[round.side().other()] = network.series(liar).round().own_fleet().copied();
            assert!(
                Battle::resume(round.log().clone(), fleets).is_ok(),
                "{case}: a liar won"
            );
            assert_eq!(round.log().winner(), round.winner(), "{case}");
        }
        ends.push(network.end(honest).map(|end| std::mem::discriminant(&end)));

        // However it stands, they can go on, or get out without resigning.
        if network.stage(honest) != RoundStage::OwnShot {
            network.now += DAY_MS;
            _ = network.change(honest, Series::stop);
            network.change(honest, Series::leave);
            assert_ne!(
                network.series(honest).round().mine().ending,
                Some(Ending::Resigns),
                "{case}"
            );
        }
    }
    let kinds: std::collections::HashSet<_> = ends.into_iter().flatten().collect();
    assert!(kinds.len() >= 4, "too few kinds of end were reached");
}
