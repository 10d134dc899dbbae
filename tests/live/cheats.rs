//! A host whose moves are tampered with, against an honest guest.

use battleship::{
    engines::live::{
        Cheat, Doubt, Message, Moves, Refused, Role, RoundEnd, RoundStage, Series, TimeControl,
        Wins,
    },
    rules::{Fleet, Rules, Touching, Turns},
};

use crate::{
    forger::hash,
    network::{GUEST, HOST, Network, RULES, update_from, volley},
};

const PLAYED: &str = "A:A1-A5;B:B6-E6;S:H3-J3";
const OTHER: &str = "A:F1-J1;B:A2-D2;S:H10-J10";
const SECRET: [u8; 32] = [7; 32];

type Tamper = fn(&mut Moves);

fn reveal(fleet: &str) -> Vec<u8> {
    [&hash("salt", &[&SECRET]), fleet.as_bytes()].concat()
}

/// Plays until the guest's round is over. The host answers from `played`, but commits to
/// `committed` and reveals `revealed`, and `tamper` has the last word.
fn play(
    rules: Rules,
    [played, committed, revealed]: [&str; 3],
    mut tamper: impl FnMut(&mut Moves),
) -> [Series; 2] {
    let mut network = Network::new(rules, TimeControl::Untimed, 1);
    network.join("Bobby");
    network.run();
    let [mut host, mut guest] = [HOST, GUEST].map(|device| network.series(device).clone());
    let fleet = Fleet::parse_under(played, rules.shape, rules.touching).unwrap();
    host.hide(fleet, SECRET, 0).unwrap();
    let commitment = host.round().commitment(Role::Host, &reveal(committed));
    for _ in 0..200 {
        let mut update = host.update();
        update.moves.commitment = commitment.to_vec();
        if !update.moves.reveal.is_empty() {
            update.moves.reveal = reveal(revealed);
        }
        tamper(&mut update.moves);
        guest.hear(
            &Message::Update {
                update,
                connected_since: 0,
            },
            0,
        );
        host.hear(&update_from(&guest, 0), 0);
        for series in [&mut host, &mut guest] {
            if series.round().stage() == RoundStage::OwnShot {
                series.fire(&volley(series, &mut network.rng), 0).unwrap();
            }
        }
    }
    [host, guest]
}

fn assert_caught([_, mut guest]: [Series; 2], cheat: Cheat) {
    assert_eq!(
        guest.round().stage(),
        RoundStage::Over(RoundEnd::Caught(cheat))
    );
    assert_eq!(
        guest.wins(),
        Wins {
            own: 1,
            opponent: 0
        },
        "a caught lie loses"
    );
    assert_eq!(guest.set_rematch(true, 0), Err(Refused));
    assert_eq!(Series::from_bytes(&guest.to_bytes()), Some(guest));
}

fn tampered(rules: Rules, tamper: impl FnMut(&mut Moves)) -> [Series; 2] {
    play(rules, [PLAYED; 3], tamper)
}

#[test]
fn an_honest_host_passes() {
    let [_, guest] = tampered(RULES, |_| {});
    assert!(matches!(
        guest.round().stage(),
        RoundStage::Over(RoundEnd::Won(_) | RoundEnd::Lost(_))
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
        |moves| moves.shots.swap(0, 1),
        |moves| moves.answers[0] ^= b'.' ^ b'a',
        |moves| moves.commitment[0] ^= 1,
    ];
    for rewrite in rewrites {
        let players = tampered(RULES, |moves| {
            if moves.shots.len() > 3 {
                rewrite(moves);
            }
        });
        assert_eq!(
            players[0].round().stage(),
            RoundStage::Over(RoundEnd::Undecided(Doubt::Accused))
        );
        assert_eq!(players[1].round().theirs().shots.len(), 3);
        assert_caught(players, Cheat::RewroteLog);
    }
}

#[test]
fn impossible_answers_are_refused_as_they_come() {
    // A carrier sunk by one shot or hit all over, an unnamed hit, a ship of another fleet, and junk.
    for answer in [b'A', b'a', b'+', b'd', 0] {
        let players = tampered(RULES, |moves| moves.answers.fill(answer));
        assert!(players[1].round().log().shot_count() < 10);
        assert_caught(players, Cheat::ImpossibleAnswer);
    }
}

#[test]
fn a_volley_must_be_in_turn_whole_and_at_fresh_cells() {
    let turns = Turns::Salvo;
    let salvo = Rules { turns, ..RULES };
    let cases: [(Rules, Tamper); 5] = [
        (RULES, |moves| moves.shots = vec![0]),
        (RULES, |moves| moves.shots.fill(0)),
        (RULES, |moves| moves.shots.fill(100)),
        (salvo, |moves| moves.shots.truncate(1)),
        (salvo, |moves| moves.shots = moves.shots.repeat(2)),
    ];
    for (rules, tamper) in cases {
        assert_caught(tampered(rules, tamper), Cheat::IllegalShot);
    }
}

#[test]
fn a_volley_must_be_answered_whole() {
    let turns = Turns::Salvo;
    let players = tampered(Rules { turns, ..RULES }, |moves| moves.answers.truncate(2));
    assert_caught(players, Cheat::ImpossibleAnswer);
}

#[test]
fn a_winner_who_never_shows_a_fleet_has_not_won() {
    let [_, mut guest] = tampered(RULES, |moves| {
        moves.answers.truncate(10);
        moves.shots.truncate(10);
        moves.reveal.clear();
    });
    guest.resign(0).unwrap();
    assert!(matches!(
        guest.round().stage(),
        RoundStage::Over(RoundEnd::Unproven(_))
    ));
    assert_eq!(
        (guest.round().winner(), guest.wins()),
        (None, Wins::default())
    );
}
