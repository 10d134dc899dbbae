//! A host whose letters are tampered with, against an honest guest.

use battleship::{
    engines::live::{Cheat, Message, Part, Refused, Role, RoundStage, Series, Verdict, Wins},
    rules::{Fleet, Rules, Touching, Turns},
};

use crate::network::{GUEST, HOST, Network, RULES, volley};

const PLAYED: &str = "A:A1-A5;B:B6-E6;S:H3-J3";
const OTHER: &str = "A:F1-J1;B:A2-D2;S:H10-J10";
const SALT: [u8; 32] = [7; 32];

type Tamper = fn(&mut Part);

fn reveal(fleet: &str) -> Vec<u8> {
    [&SALT, fleet.as_bytes()].concat()
}

/// Plays until the guest's round is over. The host answers from `played`, but commits to
/// `committed` and reveals `revealed`, and `tamper` has the last word.
fn play(
    rules: Rules,
    [played, committed, revealed]: [&str; 3],
    mut tamper: impl FnMut(&mut Part),
) -> [Series; 2] {
    let mut network = Network::new(rules, 1);
    network.join("Bobby");
    network.settle();
    let [mut host, mut guest] = [HOST, GUEST].map(|device| network.series(device).clone());
    let fleet = Fleet::parse_under(played, rules.shape, rules.touching).unwrap();
    host.hide(fleet, SALT, 0).unwrap();
    let commitment = host.round().commitment(Role::Host, &reveal(committed));
    for _ in 0..200 {
        let mut letter = host.letter();
        letter.part.commitment = commitment.to_vec();
        if !letter.part.reveal.is_empty() {
            letter.part.reveal = reveal(revealed);
        }
        tamper(&mut letter.part);
        guest.hear(&Message::Letter(letter));
        host.hear(&Message::Letter(guest.letter()));
        for series in [&mut host, &mut guest] {
            if series.round().stage() == RoundStage::OwnShot {
                series.fire(&volley(series, &mut network.rng)).unwrap();
            }
        }
    }
    [host, guest]
}

fn assert_caught([_, mut guest]: [Series; 2], cheat: Cheat) {
    assert_eq!(
        guest.round().stage(),
        RoundStage::Over(Verdict::Caught(cheat))
    );
    assert_eq!(
        guest.wins(),
        Wins { own: 1, friend: 0 },
        "a caught lie loses"
    );
    assert_eq!(guest.ask_rematch(), Err(Refused));
    assert_eq!(Series::from_bytes(&guest.to_bytes()), Some(guest));
}

fn tampered(rules: Rules, tamper: impl FnMut(&mut Part)) -> [Series; 2] {
    play(rules, [PLAYED; 3], tamper)
}

#[test]
fn an_honest_host_passes() {
    let [_, guest] = tampered(RULES, |_| {});
    assert!(matches!(
        guest.round().stage(),
        RoundStage::Over(Verdict::Fair(_))
    ));
}

#[test]
fn lying_about_hits_is_caught() {
    assert_caught(
        play(RULES, [PLAYED, OTHER, OTHER], |_| {}),
        Cheat::FalseAnswer,
    );
}

#[test]
fn moving_a_ship_is_caught() {
    assert_caught(
        play(RULES, [PLAYED, OTHER, PLAYED], |_| {}),
        Cheat::MovedShip,
    );
}

#[test]
fn committing_to_an_illegal_fleet_is_caught() {
    let touching = Touching::Forbidden;
    let cases = [
        (RULES, "A:A1-A5;B:A1-D1;S:H3-J3"),
        (RULES, "A:A1-A5;B:B6-E6"),
        (RULES, "A:A1-A4;B:B6-E6;S:H3-J3"),
        (Rules { touching, ..RULES }, PLAYED),
    ];
    for (rules, illegal) in cases {
        let played = "A:A1-A5;B:C6-F6;S:H3-J3";
        let players = play(rules, [played, illegal, illegal], |_| {});
        assert_caught(players, Cheat::IllegalFleet);
    }
}

#[test]
fn rewriting_the_log_is_caught_at_once() {
    let rewrites: [Tamper; 3] = [
        |part| part.shots.swap(0, 1),
        |part| part.answers[0] ^= b'.' ^ b'a',
        |part| part.commitment[0] ^= 1,
    ];
    for rewrite in rewrites {
        let players = tampered(RULES, |part| {
            if part.shots.len() > 3 {
                rewrite(part);
            }
        });
        assert_eq!(
            players[0].round().stage(),
            RoundStage::Over(Verdict::Accused)
        );
        assert_eq!(players[1].round().theirs().shots.len(), 3);
        assert_caught(players, Cheat::RewroteLog);
    }
}

#[test]
fn impossible_answers_are_refused_as_they_come() {
    // A carrier sunk by one shot or hit all over, an unnamed hit, a ship of another fleet, and junk.
    for answer in [b'A', b'a', b'+', b'd', 0] {
        let players = tampered(RULES, |part| part.answers.fill(answer));
        assert!(players[1].round().log().shot_count() < 10);
        assert_caught(players, Cheat::ImpossibleAnswer);
    }
}

#[test]
fn a_volley_must_be_in_turn_whole_and_at_fresh_cells() {
    let turns = Turns::Salvo;
    let salvo = Rules { turns, ..RULES };
    let cases: [(Rules, Tamper); 5] = [
        (RULES, |part| part.shots = vec![0]),
        (RULES, |part| part.shots.fill(0)),
        (RULES, |part| part.shots.fill(100)),
        (salvo, |part| part.shots.truncate(1)),
        (salvo, |part| part.shots = part.shots.repeat(2)),
    ];
    for (rules, tamper) in cases {
        assert_caught(tampered(rules, tamper), Cheat::IllegalShot);
    }
}

#[test]
fn a_volley_must_be_answered_whole() {
    let turns = Turns::Salvo;
    let players = tampered(Rules { turns, ..RULES }, |part| part.answers.truncate(2));
    assert_caught(players, Cheat::ImpossibleAnswer);
}
