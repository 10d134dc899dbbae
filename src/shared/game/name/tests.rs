use crate::{
    rules::Side,
    shared::game::{Name, NameError},
};

const SCOTLAND: &str = "🏴\u{e0067}\u{e0062}\u{e0073}\u{e0063}\u{e0074}\u{e007f}";
const WALES: &str = "🏴\u{e0067}\u{e0062}\u{e0077}\u{e006c}\u{e0073}\u{e007f}";

fn name(typed: &str) -> Result<String, NameError> {
    Name::new(typed, Side::Second).map(|name| name.to_string())
}

#[test]
fn names_are_trimmed_and_otherwise_kept() {
    for kept in [
        "Zoë",
        "李雷",
        "علي",
        "<b>&amp;",
        "❤️",
        "👩‍👩‍👧‍👦",
        "a  b",
        SCOTLAND,
        "葛\u{e0100}",
        "स्त्री",
        "မြို့",
    ] {
        assert_eq!(name(&format!(" \u{200b}{kept}\u{a0}\n")).unwrap(), kept);
    }
    assert_eq!(name("Al\u{202e}ice").unwrap(), "Alice");
}

#[test]
fn a_blank_name_is_the_players_number() {
    for blank in [
        "",
        "  ",
        "\u{200b}\u{feff}",
        "\u{fe0f}",
        "\u{3164}",
        "\u{2800}",
        "\u{115f}",
        "\u{115f}\u{1160}",
        "\u{ffa0} \u{2800}",
        "\u{17b5}\u{180b}",
        "\u{e0020}\u{e0100}",
        "\u{1d159}\u{fffc}",
    ] {
        assert_eq!(name(blank).unwrap(), "Player 2");
    }
}

#[test]
fn the_limit_is_forty_characters_as_a_reader_counts_them() {
    for character in [
        "a",
        "é",
        "e\u{301}",
        "🚢",
        "🇫🇷",
        "👍🏽",
        "👩🏽‍❤️‍💋‍👨🏻",
        SCOTLAND,
        "\u{1112}\u{1161}\u{11ab}",
        "👩‍👩‍👧‍👦",
    ] {
        assert!(name(&character.repeat(40)).is_ok(), "{character}");
        assert_eq!(
            name(&character.repeat(41)),
            Err(NameError::TooLong),
            "{character}"
        );
    }
    assert_eq!(
        name(&format!("e{}", "\u{301}".repeat(5000))),
        Err(NameError::TooLong)
    );
}

#[test]
fn the_same_name_twice_is_refused_however_it_is_spelt() {
    for (first, second) in [
        ("Alice", " ALICE "),
        ("Émile", "émile"),
        ("Straße", "STRASSE"),
        ("STRAẞE", "strasse"),
        ("player 2", ""),
        ("Player  2", "\u{2800}"),
        ("Mary Ann", "Mary  Ann"),
        ("Mary Ann", "Mary\u{a0}\u{2800}Ann"),
        ("MaryAnn", "Mary\u{200a}Ann"),
        ("Jos\u{e9}", "JOSE\u{301}"),
        ("Jos\u{e9}", "Jose\u{34f}\u{301}"),
        ("Vi\u{1ec7}t", "Vie\u{302}\u{323}t"),
        ("한", "\u{1112}\u{1161}\u{11ab}"),
        ("Alice", "Al\u{200b}ice"),
        ("Alice", "Alice\u{fe0f}"),
        ("Alice", "Ali\u{e0061}ce"),
        ("❤", "❤️"),
    ] {
        let first = Name::new(first, Side::First).unwrap();
        assert_eq!(
            first.second_player(second),
            Err(NameError::Taken(first.clone()))
        );
    }
}

#[test]
fn names_that_look_different_are_two_players() {
    for (first, second) in [("José", "Jose"), ("👍🏻", "👍🏿"), (SCOTLAND, WALES)] {
        let first = Name::new(first, Side::First).unwrap();
        assert_eq!(first.second_player(second).unwrap().to_string(), second);
    }
}

#[test]
fn one_character_cannot_be_made_as_wide_as_a_page() {
    for part in ["\u{1100}", "\u{115f}", "\u{93e}", "\u{301}", "\u{1f3fd}"] {
        let piled = |count| name(&format!("\u{1100}{}\u{1161}", part.repeat(count)));
        assert_eq!(piled(20), Err(NameError::PiledUp), "{part}");
        assert_eq!(piled(300), Err(NameError::TooLong), "{part}");
    }
    assert_eq!(name(&"\u{1100}".repeat(500)), Err(NameError::TooLong));
    assert_eq!(name(&"🚢\u{200d}".repeat(20)), Err(NameError::PiledUp));
    let many_piles = format!("{}\u{1161}", "\u{1100}".repeat(11)).repeat(20);
    assert_eq!(name(&many_piles), Err(NameError::TooLong));
}

#[test]
fn names_that_an_earlier_release_stored_load_unchanged() {
    let (wide, longest) = ("\u{1100}".repeat(500), "\u{e0020}".repeat(400));
    for old in [
        "Zoë",
        "a  b",
        "\u{2800}",
        "\u{115f}",
        "Al \u{fe0f}",
        &wide,
        &longest,
    ] {
        assert_eq!(Name::stored(old).unwrap().to_string(), old);
    }
    assert_eq!(Name::stored(""), None);
    assert_eq!(Name::stored(&format!("{longest}a")), None);
    assert_eq!(Name::stored("Al\u{202e}ice").unwrap().to_string(), "Alice");
}
