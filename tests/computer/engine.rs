//! The engine protocol, and the arena's command line.

use std::{
    io::{BufRead, BufReader, Write},
    process::{Command, Stdio},
};

use battleship::{
    arena::{CLASSIC, Engine},
    engines::computer::Level,
    rules::{Announcement, Fleet, Hits, Rules, Shape},
};
use proptest::{collection::vec, prelude::*, sample::select, test_runner::RngSeed};

use crate::{
    common::Target,
    positions::{NO_TOUCHING, cell, cells},
};

const FLEET: &str = "A:B2-F2;B:H4-H7;C:A6-A8;S:D9-F9;D:E5-E6";

fn replies(input: impl AsRef<[u8]>) -> Vec<String> {
    replies_under(CLASSIC, input)
}

pub fn replies_under(rules: Rules, input: impl AsRef<[u8]>) -> Vec<String> {
    let mut output = Vec::new();
    let mut engine = Engine::new(Level::Admiral, rules);
    engine.serve(input.as_ref(), &mut output).unwrap();
    let output = String::from_utf8(output).unwrap();
    output.lines().map(str::to_owned).collect()
}

pub fn arena(arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_arena"));
    command.args(arguments.split(' '));
    command
}

#[test]
fn a_referee_can_play_a_whole_game_over_pipes() {
    let mut command =
        arena("engine --level captain --fleet three --hits unnamed --touching forbidden");
    let mut engine = command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let mut input = engine.stdin.take().unwrap();
    let mut output = BufReader::new(engine.stdout.take().unwrap()).lines();
    let mut ask = |line: &str| {
        writeln!(input, "{line}").unwrap();
        output.next().unwrap().unwrap()
    };
    assert_eq!(ask("new 18446744073709551615"), "ok");
    let fleet = Fleet::parse(&ask("place"), Shape::THREE).unwrap();
    let mut target = Target::under(
        fleet,
        Rules {
            shape: Shape::THREE,
            hits: Hits::Unnamed,
            ..crate::positions::NO_TOUCHING
        },
    );
    while !target.announced().all_sunk() {
        let shot = ask("fire");
        assert_eq!(ask("fire"), shot);
        let result = match target.fire(cell(&shot)).unwrap() {
            Announcement::Hit(_) => "hit".to_owned(),
            Announcement::Sunk(ship) => format!("sunk {}", ship.letter()),
            _ => "miss".to_owned(),
        };
        assert_eq!(ask(&format!("result {shot} {result}")), "ok");
    }
    assert_eq!(ask("fire"), "error every ship has been sunk");
    assert_eq!(ask("odds").matches("1.000000").count(), 12);
    drop(input);
    assert!(engine.wait().unwrap().success());
}

#[test]
fn odds_come_in_reading_order() {
    let replies = replies("new 1\r\nresult B1 miss\nresult A2 miss\nresult C1 hit D\nodds");
    let odds: Vec<f64> = replies[4].split(' ').map(|n| n.parse().unwrap()).collect();
    assert_eq!(
        (odds.len(), &odds[..3], odds[10]),
        (100, &[0.0, 0.0, 1.0][..], 0.0)
    );
    assert!((odds.iter().sum::<f64>() - 17.0).abs() < 0.001);
}

#[test]
fn habits_outlast_a_new_game_until_forgotten() {
    let learn = format!("learn {FLEET} | A1 B2\nlearn {FLEET} |\nlearn {FLEET}\n");
    let replies = replies(format!("new 1\nfire\n{learn}new 1\nfire\nforget\nfire"));
    assert_eq!(replies[2..6], ["ok"; 4]);
    let fleet = Fleet::parse(FLEET, Shape::FIVE).unwrap();
    assert!(fleet.cells().contains(cell(&replies[6])));
    assert_ne!(replies[6], replies[1]);
    assert_eq!(replies[8], replies[1]);
}

#[test]
fn a_bad_line_gets_an_error_and_changes_nothing() {
    let (start, probe) = ("new 1\nresult A1 hit D\n", "\nplace\nfire\nodds\n");
    let expected = replies(format!("{start}{}", probe.trim_start()));
    let lines = [
        "",
        "shoot",
        "fire B7",
        "fire 0",
        "fire -1",
        "fire 2 2",
        "fire 100",
        "fire 18446744073709551615",
        "new",
        "new -1",
        "new 1 2",
        "new 18446744073709551616",
        "result",
        "result B7",
        "result K1 miss",
        "result B7 miss S",
        "result B7 hit",
        "result B7 hit X",
        "result B7 sunk",
        "result B7 sunk A",
        "result A1 miss",
        "result J10 hit D",
        "result B1 hit D",
        "learn",
        "learn A:A1-A5 | B7",
    ];
    let lines = lines.into_iter().map(Vec::from).chain([
        format!("learn {FLEET} | B7 B7").into(),
        format!("learn {FLEET} | B7 Z9").into(),
        b"new \xff\xfe".to_vec(),
        vec![b'x'; 100_000],
    ]);
    for line in lines {
        let mut replies = replies([start.as_bytes(), &line, probe.as_bytes()].concat());
        let reply = replies.remove(2);
        assert!(
            reply.starts_with("error "),
            "{reply} to {}",
            line.escape_ascii()
        );
        assert_eq!(replies, expected);
    }
}

#[test]
fn a_salvo_has_that_many_cells_and_starts_with_the_single_shot() {
    let replies = replies("new 1\nresult E5 hit A\nfire\nfire 1\nfire 5\nfire 99");
    assert!(cells("E5").neighbours().contains(cell(&replies[2])));
    assert_eq!(replies[3], replies[2]);
    assert!(replies[4].starts_with(&replies[2]));
    assert_eq!(cells(&replies[4]).len(), 5);
    assert_eq!(cells(&replies[5]), !cells("E5"));
}

#[test]
fn with_no_touching_it_takes_a_miss_on_a_clear_cell_but_no_ships_that_touch() {
    let touching = "learn A:A1-A5;B:B6-E6;C:J1-J3;S:A10-C10;D:I9-J9";
    let input = format!(
        "new 1\nresult E5 hit A\nresult F6 miss\nresult D4 hit B\n{touching}\nlearn {FLEET}"
    );
    let refused: Vec<bool> = replies_under(NO_TOUCHING, input)
        .iter()
        .map(|reply| reply != "ok")
        .collect();
    assert_eq!(refused, [false, false, false, true, true, false]);
}

#[test]
fn a_style_that_the_rules_forbid_is_refused() {
    let output = arena("versus huddled --touching forbidden")
        .output()
        .unwrap();
    assert!(!output.status.success());
    assert_eq!(
        output.stderr,
        b"arena: a huddled fleet needs --touching allowed\n"
    );
    let ten = arena("versus huddled --fleet ten").output().unwrap();
    assert_eq!(
        ten.stderr,
        b"arena: this fleet cannot be huddled by its rules\n"
    );
}

#[test]
fn a_game_must_be_started_first() {
    let refusal = "error no game has started: send new SEED";
    assert_eq!(replies("place\nfire\nodds\nresult A1 miss"), [refusal; 4]);
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn every_line_gets_one_reply(lines in vec(prop_oneof![
        vec(any::<u8>().prop_filter("one line", |&byte| byte != b'\n'), 0..40),
        "(new|learn|result) [^\n]{0,30}".prop_map(Vec::from),
        "result [A-D][1-4] (miss|hit [ABCSD]|sunk [ABCSD])".prop_map(Vec::from),
        select(&["fire", "fire 3", "place", "forget"][..]).prop_map(Vec::from),
    ], 1..40)) {
        let input = [b"new 1\n", &lines.join(&b'\n')[..], b"\n"].concat();
        prop_assert_eq!(replies(input).len(), 1 + lines.len());
    }
}

#[test]
fn results_depend_on_the_seed_and_not_on_the_cores() {
    let table = |seed: &str, threads: &str| {
        let mut command = arena(&format!("duels --percent 1 --seed {seed}"));
        let output = command.env("RAYON_NUM_THREADS", threads).output().unwrap();
        assert!(output.status.success());
        String::from_utf8(output.stdout).unwrap()
    };
    let first = table("1", "1");
    assert!(
        first.contains("| Admiral       | plain density | 20 "),
        "{first}"
    );
    assert_eq!(first, table("1", "3"));
    assert_ne!(first, table("2", "3"));
}

#[test]
fn expect_and_cost_are_in_shots_and_change_nothing() {
    let ask = "expect\ncost A1\ncost e5\nexpect\ncost B1\ncost K1\ncost\nexpect 1";
    let replies = replies(format!(
        "expect\nnew 1\nresult B1 miss\nresult A2 miss\n{ask}"
    ));
    let [before, wasted, good, after] = [4, 5, 6, 7].map(|at| replies[at].parse::<f64>().unwrap());
    assert!(
        (42.0..46.0).contains(&before) && before == after,
        "{replies:?}"
    );
    assert!(
        (0.9..1.1).contains(&wasted) && (0.0..0.2).contains(&good),
        "{replies:?}"
    );
    assert!(
        [0, 8, 9, 10, 11]
            .iter()
            .all(|&at| replies[at].starts_with("error ")),
        "{replies:?}"
    );
}

#[test]
fn every_released_command_is_still_there() {
    for name in "strength hiding duels rules worst review versus engine".split(' ') {
        let output = arena(&format!("{name} --help")).output().unwrap();
        assert!(output.status.success(), "{name}");
    }
}
