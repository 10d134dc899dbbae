use battleship::{
    rules::{Fleet, Reading, Shape, Ship, Touching},
    shared::placement::words::refusals,
};
use proptest::prelude::*;

use crate::support::{ALICE, rng, seeded};

fn refusal(text: &str) -> String {
    refusal_in(text, Shape::THREE)
}

fn refusal_in(text: &str, kind: Shape) -> String {
    let fault = Fleet::parse(text, kind).unwrap_err();
    refusals::notation(&fault, &Reading::of(text, kind, Touching::Allowed).draft)
}

/// The cases describe a message rather than quote it, so these are the words it must have.
fn key_words(description: &str) -> Vec<&str> {
    match description {
        "no ships given; shows an example" => vec!["no ships given", "A:A1-A5; B:B6-E6; S:H3-J3"],
        "that cell is off the grid" => vec!["A99999999999999999999 is off the grid"],
        "names the Submarine; the column letter comes first" => {
            vec!["the Submarine", "the column letter comes first", "H3"]
        }
        "names the Submarine, and quotes H1O" => vec!["the Submarine", "\"H1O\""],
        "quotes \"Patrol Boat\" whole, and lists the ships" => {
            vec!["\"Patrol Boat\"", "A (Aircraft Carrier)", "D (Destroyer)"]
        }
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
    assert_eq!(cases.len(), 46);
    for case in cases {
        let [kind, typed, verdict, expected] = case.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{case}");
        };
        let kind = if kind == "five" {
            Shape::FIVE
        } else {
            Shape::THREE
        };
        let typed = typed.replace("\\n", "\n").replace("\\r", "\r");
        match Fleet::parse(&typed, kind) {
            Ok(fleet) => assert_eq!(("accept", fleet.to_string().as_str()), (verdict, expected)),
            Err(_) => {
                let fault = refusal_in(&typed, kind);
                let said = fault.to_lowercase();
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
        let fleet = Fleet::parse(typed, Shape::THREE).map(|fleet| fleet.to_string());
        assert_eq!(fleet.as_deref(), Ok(ALICE), "{typed}");
    }
}

#[test]
fn looser_forms_with_one_meaning_are_read() {
    for typed in [
        "A A1 A5 B B6 E6 S H3 J3",
        "Aircraft Carrier - A1-A5\nBattle ship - B6-E6\nSub - H3-J3",
        "the carrier from a1 to a5, the battleship at b6 to e6 and the sub is on h3 to j3.",
        "A(A1,A5), B(B6, E6), S{H3/J3}",
        "A: A1:A5 & B = B6..E6 & S -> H3 → J3",
        "A:A1-5;B:B6E6;S: from H3~J3",
        "1. A A1 to 5 2. B B6 to E6 3. S H3 to J3",
    ] {
        let fleet = Fleet::parse(typed, Shape::THREE).map(|fleet| fleet.to_string());
        assert_eq!(fleet.as_deref(), Ok(ALICE), "{typed}");
    }
}

#[test]
fn a_slip_is_told_with_its_ship_and_spoils_no_other() {
    for (slip, advice) in [
        ("S:H3", "needs both ends, as S:H3-J3"),
        ("Sub J3", "needs both ends, as S:J3-J5"),
        ("S=J10 to", "needs both ends, as S:H10-J10"),
        ("S(H3)", "needs both ends"),
        ("2) S[H3-J]", "needs both ends"),
        ("S:3H-3J", "write H3, not 3H"),
        ("the Submarine H3 to 3j", "write J3, not 3J"),
        ("S:H1O-J1O", "\"H1O\" is not a cell"),
        ("S:H10-J1O", "\"J1O\" is not a cell"),
        ("S:H15", "\"H15\" is not a cell"),
        ("S:83-103", "\"83\" is not a cell"),
        ("S:Ж3-J3", "\"Ж3\" is not a cell"),
        ("S:Н3-J3", "\"Н3\" is a Cyrillic letter"),
        (
            "Sub H3 I3",
            "H3-I3 is 2. Give its first and last cell, like S:H3-J3",
        ),
        ("S:H5-H2", "like S:H3-H5"),
        ("S:(H3-J4)", "diagonal"),
        ("and S[I3 to K3]", "K3 is off the grid"),
    ] {
        for separator in ["; ", ", ", " "] {
            let typed = ["A:A1-A5", slip, "B:B6-E6"].join(separator);
            let reading = Reading::of(&typed, Shape::THREE, Touching::Allowed);
            assert_eq!(reading.draft.to_string(), "A:A1-A5;B:B6-E6", "{typed}");
            let [reject] = &reading.rejects[..] else {
                panic!("{typed}: {:?}", reading.rejects);
            };
            let said = refusals::notation(&reject.fault, &reading.draft);
            assert!(
                said.contains("Submarine") && said.contains(advice),
                "{typed}: {said}"
            );
            assert_eq!(reject.ship(), Some(Ship::Submarine), "{typed}");
        }
    }
    assert!(refusal("A:A1;B:B6-E6;S:H3-J3").starts_with("The Aircraft Carrier needs both ends"));
    assert!(refusal("A:A1-A5;B:;S:H3-J3").starts_with("The Battleship needs both ends"));
}

#[test]
fn a_suggested_mend_leaves_room_for_the_other_ships() {
    for typed in [
        "A:A1-A5;B:B2-D2;S:E2-E4",
        "A:A1-A5;B:B2;S:C2-C4",
        "B:A1-B1;A:A2-A6;S:C1-E1",
    ] {
        let said = refusal(typed);
        let mend = said.trim_end_matches('.').rsplit(' ').next().unwrap();
        let others = Reading::of(typed, Shape::THREE, Touching::Allowed).draft;
        let mended =
            Fleet::parse_under(&format!("{others};{mend}"), Shape::THREE, Touching::Allowed);
        assert!(mended.is_ok(), "{typed}: {said}");
    }
}

#[test]
fn stray_text_is_never_silently_dropped() {
    for (typed, stray) in [
        ("A:A1-A5-A6;B:B6-E6;S:H3-J3", "A6"),
        ("A:A1-A5;B:B6-E6;S:H3-J3 0", "0"),
        ("my A:A1-A5;B:B6-E6;S:H3-J3", "my"),
        ("A[A1-A5;B:B6-E6;S:H3-J3", "A[A1-A5"),
        ("a fleet;A:A1-A5;B:B6-E6;S:H3-J3", "a fleet"),
        ("A1-A5 B6-E6 H3-J3", "A1-A5 B6-E6 H3-J3"),
        ("Ж:A1-A5;B:B6-E6;S:H3-J3", "Ж:A1-A5"),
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
    assert!(Fleet::parse(&padded(1000), Shape::THREE).is_ok());
    assert!(refusal(&padded(1001)).contains("too long"));
}

#[test]
fn a_half_typed_string_shows_its_good_ships() {
    let reading = Reading::of("A:A1-A5; B:B6-; S:H3-J3", Shape::THREE, Touching::Allowed);
    assert_eq!(reading.draft.to_string(), "A:A1-A5;S:H3-J3");
    assert_eq!(reading.rejects[0].ship(), Some(Ship::Battleship));
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn a_fleet_reads_back_as_itself(seed: u64, five: bool) {
        let kind = if five { Shape::FIVE } else { Shape::THREE };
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
        match Fleet::parse(&typed, Shape::THREE) {
            Ok(fleet) => prop_assert_eq!(fleet.cells().len(), 12),
            Err(_) => prop_assert!(refusal(&typed).len() > 20),
        }
    }
}
