use battleship::rules::{Name, NameError, Side};

fn name(typed: &str) -> Result<String, NameError> {
    Name::new(typed, Side::Second).map(|name| name.to_string())
}

#[test]
fn names_are_trimmed_and_otherwise_kept() {
    for kept in ["Zoë", "李雷", "علي", "<b>&amp;", "❤️", "👩‍👩‍👧‍👦", "a  b"]
    {
        assert_eq!(name(&format!(" \u{200b}{kept}\u{a0}\n")).unwrap(), kept);
    }
    assert_eq!(name("Al\u{202e}ice").unwrap(), "Alice");
}

#[test]
fn a_blank_name_is_the_players_number() {
    for blank in ["", "  ", "\u{200b}\u{feff}", "\u{fe0f}", "\u{3164}"] {
        assert_eq!(name(blank).unwrap(), "Player 2");
    }
}

#[test]
fn the_limit_is_forty_characters_as_a_reader_counts_them() {
    for character in ["a", "é", "e\u{301}", "🚢", "🇫🇷", "👍🏽", "👩‍👩‍👧‍👦"]
    {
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
fn the_same_name_twice_is_refused_in_any_case() {
    for (first, second) in [
        ("Alice", " ALICE "),
        ("Émile", "émile"),
        ("Straße", "STRASSE"),
        ("player 2", ""),
    ] {
        let first = Name::new(first, Side::First).unwrap();
        assert_eq!(first.rival(second), Err(NameError::Taken(first.clone())));
    }
}
