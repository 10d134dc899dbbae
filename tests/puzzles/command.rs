//! `arena puzzle`.

use std::process::Command;

use crate::{EXAMPLE, cells, published};

/// What it printed: on its output if it succeeded, and on its standard error if not.
fn arena(arguments: &[&str]) -> Result<String, String> {
    let mut command = Command::new(env!("CARGO_BIN_EXE_arena"));
    let output = command.arg("puzzle").args(arguments).output().unwrap();
    assert_eq!(output.stdout.is_empty(), !output.status.success());
    match output.status.success() {
        true => Ok(String::from_utf8(output.stdout).unwrap()),
        false => Err(String::from_utf8(output.stderr).unwrap()),
    }
}

#[test]
fn solve_prints_the_ship_cells_first() {
    let printed = arena(&["solve", EXAMPLE]).unwrap();
    let lines = Vec::from_iter(printed.lines());
    assert_eq!(cells(lines[0]), published().next().unwrap().1);
    assert!(lines[1].starts_with("level: "));
    assert!(lines[2].starts_with("1. row 7 is full: water at A7 B7"));
    let unquoted = arena(&["solve", "2", "20000", "11000", "-"]).unwrap();
    assert!(unquoted.starts_with("A1 B1\nlevel: easy\n"));
}

#[test]
fn solve_says_why_it_fails() {
    for (text, complaint) in [
        ("11 10100 10100 -", "several solutions"),
        ("11 11000 11000 -", "no solution"),
        ("11 11100 11000 -", "no solution: the ships have 2 cells"),
        ("11 10100 10100 xA1", "`xA1` is not a given cell"),
    ] {
        assert!(arena(&["solve", text]).unwrap_err().contains(complaint));
    }
}

#[test]
fn make_prints_puzzles_of_its_level_that_the_seed_fixes() {
    let make = |seed| {
        let flags = ["--size", "8", "--level", "medium", "--count", "5"];
        arena(&[&["make", "--seed", seed][..], &flags].concat()).unwrap()
    };
    let printed = make("1");
    assert_eq!((printed.lines().count(), &printed), (5, &make("1")));
    for text in printed.lines() {
        assert!(!make("2").contains(text));
        assert!(
            arena(&["solve", text])
                .unwrap()
                .contains("\nlevel: medium\n")
        );
    }
    assert!(
        arena(&["make", "--size", "7"])
            .unwrap_err()
            .contains("6, 8, 10")
    );
}
