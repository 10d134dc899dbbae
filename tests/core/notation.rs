use battleship::rules::{Fleet, FleetKind, Reading, Ship, Touching};
use proptest::prelude::*;

use crate::support::{ALICE, rng, seeded};

fn refusal(text: &str) -> String {
    Fleet::parse(text, FleetKind::Three)
        .unwrap_err()
        .to_string()
}

/// The cases describe a message rather than quote it, so these are the words it must have.
fn key_words(description: &str) -> Vec<&str> {
    match description {
        "no ships given; shows an example" => vec!["no ships given", "A:A1-A5; B:B6-E6; S:H3-J3"],
        "that cell is off the grid" => vec!["A99999999999999999999 is off the grid"],
        _ => description
            .split(" (")
            .next()
            .unwrap()
            .split(", ")
            .collect(),
    }
}

#[test]
fn the_listed_cases() {
    let cases: Vec<&str> = include_str!("../cases/placements.tsv")
        .lines()
        .skip(1)
        .collect();
    assert_eq!(cases.len(), 36);
    for case in cases {
        let [kind, typed, verdict, expected] = case.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{case}");
        };
        let kind = if kind == "five" {
            FleetKind::Five
        } else {
            FleetKind::Three
        };
        match Fleet::parse(&typed.replace("\\n", "\n").replace("\\r", "\r"), kind) {
            Ok(fleet) => assert_eq!(("accept", fleet.to_string().as_str()), (verdict, expected)),
            Err(fault) => {
                let said = fault.to_string().to_lowercase();
                assert_eq!(verdict, "refuse", "{typed}: {fault}");
                for words in key_words(expected) {
                    assert!(said.contains(&words.to_lowercase()), "{typed}: {fault}");
                }
            }
        }
    }
}

#[test]
fn what_comes_along_with_a_paste_is_ignored() {
    for typed in [
        "\"A:A1-A5;B:B6-E6;S:H3-J3\"",
        "“A:A1-A5; B:B6-E6; S:H3-J3.”",
        "['A:A1-A5', 'B:B6-E6', 'S:H3-J3']",
        "`A(A1-A5); B(B6-E6); S(H3-J3)`",
        "(A:A1-A5; B:B6-E6; S:H3-J3)",
        "• A:A1-A5\n• B:B6-E6\n• S:H3-J3",
        "- A:A1-A5\n* B:B6-E6\n> S:H3-J3",
        "1. A:A1-A5\n2) B:B6-E6\n3. S:H3-J3",
        "\u{feff}A:A1-\u{200b}A5;\u{200e}B:B6\u{ad}-E6;\u{202a}S:H3-J3\u{202c}\u{2060}",
        "A:A1-A5\tB:B6‑E6\u{2028}S:H3\u{202f}-\u{3000}J3",
        "Ａ：Ａ１－Ａ５、Ｂ：Ｂ６－Ｅ６，Ｓ：Ｈ３－Ｊ３。",
        "carrier: a1--a5; BATTLESHIP (B 6 - E 6); sub:H03-J03",
        "aircraft  carrier:A1-A5B:B6-E6S:H3-J3",
    ] {
        let fleet = Fleet::parse(typed, FleetKind::Three).map(|fleet| fleet.to_string());
        assert_eq!(fleet.as_deref(), Ok(ALICE), "{typed}");
    }
}

#[test]
fn stray_text_is_never_silently_dropped() {
    for (typed, stray) in [
        ("A:A1-A5-A6;B:B6-E6;S:H3-J3", "A6"),
        ("A:A1-A5;B:B6-E6;S:H3-J3 0", "0"),
        ("my A:A1-A5;B:B6-E6;S:H3-J3", "my"),
        ("A:A1;B:B6-E6;S:H3-J3", "A:A1"),
        ("А:A1-A5;B:B6-E6;S:H3-J3", "А:A1-A5"),
    ] {
        assert!(
            refusal(typed).starts_with(&format!("Cannot read \"{stray}\".")),
            "{typed}"
        );
    }
}

#[test]
fn a_long_piece_is_quoted_in_part() {
    let long = "x".repeat(900);
    for typed in [
        long.clone(),
        format!("{long}:A1-A5"),
        format!("A:A1-{long}5"),
    ] {
        let said = refusal(&typed).to_lowercase();
        assert!(said.contains("xxx…") && said.len() < 200, "{said}");
    }
}

#[test]
fn the_limit_is_a_thousand_characters() {
    let padded = |length: usize| format!("{ALICE}{}", "\u{a0}".repeat(length - ALICE.len()));
    assert!(Fleet::parse(&padded(1000), FleetKind::Three).is_ok());
    assert!(refusal(&padded(1001)).contains("too long"));
}

#[test]
fn a_half_typed_string_shows_its_good_ships() {
    let reading = Reading::of(
        "A:A1-A5; B:B6-; S:H3-J3",
        FleetKind::Three,
        Touching::Allowed,
    );
    assert_eq!(reading.draft.to_string(), "A:A1-A5;S:H3-J3");
    assert_eq!(reading.rejects[0].ship(), Some(Ship::Battleship));
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn a_fleet_reads_back_as_itself(seed: u64, five: bool) {
        let kind = if five { FleetKind::Five } else { FleetKind::Three };
        let fleet = Fleet::random(kind, Touching::Allowed, &mut rng(seed));
        prop_assert_eq!(Fleet::parse(&fleet.to_string(), kind), Ok(fleet));
        prop_assert_eq!(Fleet::parse(&format!("{fleet:#}").to_lowercase(), kind), Ok(fleet));
    }

    #[test]
    fn any_string_is_a_legal_fleet_or_gets_a_message(
        at in 0..ALICE.len(),
        cut in 0..4_usize,
        junk in prop_oneof![".{0,12}", "[A-Ks0-9:;() –\\-\n]{0,12}"],
    ) {
        let typed = [&ALICE[..at], &junk, ALICE.get(at + cut..).unwrap_or("")].concat();
        match Fleet::parse(&typed, FleetKind::Three) {
            Ok(fleet) => prop_assert_eq!(fleet.cells().len(), 12),
            Err(fault) => prop_assert!(fault.to_string().len() > 20),
        }
    }
}
