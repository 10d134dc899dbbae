//! Placement strings in each language, read with the words of its real files.

use battleship::{
    rules::{Cell, Fleet, Meaning, Reading, Shape, Ship, Touching, Vocabulary},
    shared::language::{Argument, ShipNames, Slot, alphabet, speak, vocabulary},
};
use proptest::{
    prelude::*,
    test_runner::{Config, RngSeed, TestRunner},
};

use crate::{
    catalogues::{ENGLISH, tags, texts},
    speaking::speak_from,
};

fn vocabulary_of(tag: &str) -> Vocabulary {
    match tag {
        ENGLISH => speak(None),
        _ => speak_from(texts(tag)),
    }
    vocabulary()
}

/// The first fault or, with none, the ships.
fn read(typed: &str, shape: Shape, vocabulary: &Vocabulary) -> String {
    let needed = vocabulary.for_text(typed, &Vocabulary::default());
    let reading = Reading::with(typed, shape, Touching::Allowed, &needed);
    let fault = reading.rejects.first().map(|it| format!("{:?}", it.fault));
    fault.unwrap_or(reading.draft.to_string())
}

#[test]
fn the_listed_cases() {
    let mut wrong = Vec::new();
    let cases = include_str!("../cases/placements-translated.tsv");
    for case in cases.lines().skip(1) {
        let [tag, shape, typed, wanted] = case.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{case}");
        };
        let found = read(typed, shape.parse().unwrap(), &vocabulary_of(tag));
        let is_refusal = wanted.contains('(');
        if found != wanted && !(is_refusal && found.starts_with(wanted)) {
            wrong.push(format!("{case}\tbut: {found}"));
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn every_name_that_the_page_shows_can_be_typed_in_any_case() {
    for tag in tags() {
        let vocabulary = vocabulary_of(&tag);
        for shape in Shape::NAMED {
            let fleet = Fleet::parse(&shape.example(), shape).unwrap();
            let entry = |it| {
                let written = alphabet().write([it]);
                ShipNames::of(shape).one(it.ship()).label() + &written[1..]
            };
            let typed = fleet.placements().map(entry).collect::<Vec<_>>().join("\n");
            for typed in [typed.to_lowercase(), typed.to_uppercase()] {
                let found = read(&typed, shape, &vocabulary);
                assert_eq!(found, fleet.to_string(), "{tag}: {typed}");
            }
        }
    }
}

#[test]
fn every_other_name_of_a_class_is_read_at_its_length() {
    for tag in tags() {
        let vocabulary = vocabulary_of(&tag);
        for (word, meaning) in &vocabulary.words {
            if let Meaning::Ship(ship) = *meaning {
                let shape = Shape::from_letters(10, &ship.letter().to_string()).unwrap();
                let found = read(
                    &format!("{word}: J1-J{}", ship.length()),
                    shape,
                    &vocabulary,
                );
                assert!(
                    found.starts_with(&format!("{}:J1", ship.letter())),
                    "{word}: {found}"
                );
            }
        }
    }
}

#[test]
fn the_german_fleet_has_its_own_names_in_german_only() {
    let names = |tag, shape: Shape| {
        vocabulary_of(tag);
        let name = |ship| ShipNames::of(shape).one(ship).label();
        shape.classes().map(name).collect::<Vec<_>>().join(" ")
    };
    assert_eq!(
        names("de", Shape::GERMAN),
        "Schlachtschiff Kreuzer Zerstörer U-Boot"
    );
    assert_eq!(
        names("de", Shape::QUICK),
        "Schlachtschiff Kreuzer Zerstörer"
    );
    assert_eq!(
        names("en", Shape::GERMAN),
        "Aircraft Carrier Battleship Cruiser Destroyer"
    );
    assert_eq!(
        ShipNames::German.several(Ship::Destroyer).label(),
        "Destroyers"
    );
}

#[test]
fn only_russian_has_cyrillic_columns() {
    for tag in tags() {
        vocabulary_of(&tag);
        let row: String = Cell::all()
            .take(10)
            .map(|it| it.words(Slot::ALONE))
            .collect();
        let wanted = if tag == "ru" {
            "АБВГДЕЖЗИК"
        } else {
            "ABCDEFGHIJ"
        };
        assert_eq!(row.replace('1', ""), wanted, "{tag}");
    }
}

#[test]
fn a_text_keeps_the_words_of_the_language_that_it_was_begun_in() {
    let begun = "линкор В1-В4; ";
    let russian = vocabulary_of("ru").for_text(begun, &Vocabulary::default());
    let typed = format!("{begun}sous-marin H3 à J3");
    let both = vocabulary_of("fr").for_text(&typed, &russian);
    assert_eq!(read(&typed, Shape::THREE, &both), "B:C1-C4;S:H3-J3");
    assert_eq!(
        vocabulary_of("en").for_text("", &both),
        Vocabulary::default()
    );
}

#[test]
fn a_refusal_quotes_only_what_was_typed() {
    for tag in tags() {
        let vocabulary = vocabulary_of(&tag);
        let words = vocabulary.words.iter().map(|(word, _)| word.as_str());
        let pieces = words
            .chain(["A1", "В4", "5", "ß", "Carrier", "舰"])
            .map(str::to_owned);
        let piece = (
            prop::sample::select(pieces.collect::<Vec<_>>()),
            "[ ;,:-]? ?",
        );
        let config = Config {
            rng_seed: RngSeed::Fixed(1),
            failure_persistence: None,
            ..Config::default()
        };
        let outcome = TestRunner::new(config).run(&prop::collection::vec(piece, 1..7), |pieces| {
            let typed: String = pieces.into_iter().map(|(word, gap)| word + &gap).collect();
            for reject in Reading::with(&typed, Shape::TEN, Touching::Allowed, &vocabulary).rejects
            {
                let fault = format!("{:?}", reject.fault);
                let quoted = fault
                    .split('"')
                    .nth(1)
                    .filter(|_| !fault.starts_with(['O', 'R']));
                let quoted = quoted.unwrap_or(&typed).trim_end_matches('…');
                prop_assert!(
                    !quoted.is_empty() && typed.contains(quoted),
                    "{typed}: {fault}"
                );
            }
            Ok(())
        });
        outcome.unwrap();
    }
}
