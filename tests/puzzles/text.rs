//! A puzzle's text, as people type it.

use battleship::engines::puzzle::{Clues, CluesError, solve};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};

use crate::EXAMPLE;

#[test]
fn every_way_of_typing_a_puzzle_reads_the_same() {
    let clean: Clues = EXAMPLE.parse().unwrap();
    assert_eq!(
        clean.to_string(),
        "4332221111 2433241100 0502231322 wF1,cJ7"
    );
    for typed in [
        "  4332221111   2433241100\t0502231322 CJ7, WF1\r\n",
        "“4332221111 2433241100 0502231322 cj7 wf1.”",
        "\u{feff}1111222334\u{a0}2433241100 0502231322 w F1; c:J7; wF1",
        "４３３２２２１１１１　２４３３２４１１００　０５０２２３１３２２　ｃＪ７，ｗＦ１",
        "4, 3, 3, 2, 2, 2, 1, 1, 1, 1 2,4,3,3,2,4,1,1,0,0 0,5,0,2,2,3,1,3,2,2 cJ7,wF1",
        "4 3 3 2 2 2 1 1 1 1\n2 4 3 3 2 4 1 1 0 0\n0 5 0 2 2 3 1 3 2 2\ncJ7\nwF1",
        "4332221111 / 24332 41100 / 05022 31322 / cJ7wF1",
        "4332221111, 2433241100, 0502231322, cJ7, wF1",
        "4332221111-2433241100-0502231322-cJ7-wF1",
    ] {
        assert_eq!(typed.parse().as_ref(), Ok(&clean), "{typed}");
    }
    for typed in ["21 20100 11010", "21 20100 11010 -", "21 20100 11010 —"] {
        assert_eq!(
            typed.parse::<Clues>().unwrap().to_string(),
            "21 20100 11010 -"
        );
    }
}

#[test]
fn a_refusal_names_its_cause() {
    use CluesError::*;
    let totals = Totals {
        ships: 3,
        rows: 4,
        columns: 3,
    };
    for (typed, expected) in [
        ("", Groups(0)),
        ("21 20100", Groups(2)),
        ("21 20100 wA1", Groups(2)),
        ("21 20100 11010 11010 wA1", Groups(4)),
        ("hello there", NotANumber("hello".into())),
        ("21 2O100 11010 -", NotANumber("2O100".into())),
        ("21 20100 11O10 -", NotANumber("11O10".into())),
        ("61 20100 11010", ShipLength(6)),
        ("210 20100 11010", ShipLength(0)),
        ("1111111111111 20100 11010", ShipCount(13)),
        (
            "21 20100 110100",
            NotSquare {
                rows: 5,
                columns: 6,
            },
        ),
        ("21 2010 1101", Side(4)),
        ("21 20100000000 11010000000", Side(11)),
        ("21 20100 11010 xA1", NotAGiven("xA1".into())),
        ("21 20100 11010 wE5,B2", NotAGiven("B2".into())),
        ("21 20100 11010 wE", NotAGiven("wE".into())),
        ("21 20100 11010 сD3", NotLatin('с')),
        ("21 20100 11010 wF1", OffGrid("F1".into())),
        ("21 20100 11010 wk11", OffGrid("K11".into())),
        ("21 20100 11010 wA1,cA1", GivenTwice("A1".parse().unwrap())),
        ("21 20110 11010", totals),
        (&"1".repeat(1 << 20), TooLong),
    ] {
        assert_eq!(typed.parse::<Clues>(), Err(expected), "{typed:.50}");
    }
}

#[test]
fn a_mangled_text_is_refused_or_read_as_clues_that_write_back() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(5);
    let alphabet = Vec::from_iter("0159 ,-\nwcmtAJKé²٣в😀\u{200b}".chars());
    let mut read = 0;
    for _ in 0..3_000 {
        let mut text = Vec::from_iter("322111 302131 131302 cA1,wF1".chars());
        for _ in 0..rng.random_range(1..4) {
            let place = rng.random_range(0..text.len());
            let removed = place..place + rng.random_range(0..2);
            text.splice(removed, alphabet.choose(&mut rng).copied());
        }
        if let Ok(clues) = String::from_iter(text).parse::<Clues>() {
            assert_eq!(clues.to_string().parse().as_ref(), Ok(&clues));
            _ = solve(clues);
            read += 1;
        }
    }
    assert!(read > 100, "{read}");
}
