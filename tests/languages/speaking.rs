//! Sentences, put together from the real files. The browser tests cover `Intl` itself.

use battleship::{
    calendar::Day,
    engines::live::DealtName,
    rules::{Ship, Side},
    shared::{
        game::Name,
        language::{Argument, Conventions, Slot, Translation, fill, fingerprint, phrase, speak},
    },
};

use crate::catalogues::{Texts, texts as read};

/// Enough of Russian's rules for the numbers below.
struct Plain;

impl Conventions for Plain {
    fn plural(&self, count: u32) -> String {
        match count {
            1 | 21 => "one",
            2..=4 => "few",
            _ => "many",
        }
        .to_owned()
    }

    fn number(&self, value: f64, _: u8) -> String {
        value.to_string()
    }

    fn list(&self, items: &[String]) -> String {
        items.join(" & ")
    }

    fn date(&self, day: Day) -> String {
        day.to_string()
    }

    fn upper_case(&self, text: &str) -> String {
        text.to_uppercase()
    }
}

pub fn speak_from(texts: Texts) {
    let texts = texts
        .into_iter()
        .map(|(key, text)| (fingerprint(&key), text))
        .collect();
    let conventions = Box::new(Plain);
    speak(Some(Box::leak(Box::new(Translation {
        texts,
        conventions,
    }))));
}

fn name(typed: &str) -> Name {
    Name::new(typed, Side::First).unwrap()
}

fn days(count: u8) -> String {
    fill("{count} days\0{count} day\0count", &[&count])
}

fn wins(name: &Name) -> String {
    fill("{name} wins\0\0name", &[name])
}

#[test]
fn a_count_chooses_its_plural() {
    assert_eq!([0, 1, 21].map(days), ["0 days", "1 day", "21 days"]);
    speak_from(read("ru"));
    assert_eq!(
        [1, 3, 11, 21].map(days),
        ["1 день", "3 дня", "11 дней", "21 день"]
    );
    speak_from(read("zh-Hans"));
    assert_eq!(days(1), "1 天");
}

#[test]
fn a_ship_takes_its_case_and_gender_and_a_capital_only_at_the_start() {
    let touches = |ship: Ship, other: Ship| {
        let message =
            "The {ship} overlaps the {other} at {at}. Move one of them.\0\0ship\0other\0at";
        fill(message, &[&ship, &other, &"C3"])
    };
    speak_from(read("de"));
    assert!(touches(Ship::Submarine, Ship::Cruiser).starts_with("Das U-Boot kreuzt den Kreuzer "));
    assert!(touches(Ship::Cruiser, Ship::Submarine).starts_with("Der Kreuzer kreuzt das U-Boot "));
    speak_from(read("ru"));
    assert!(touches(Ship::Cruiser, Ship::Submarine).starts_with("Крейсер пересекает подлодку "));
    assert!(touches(Ship::Submarine, Ship::Cruiser).starts_with("Подлодка пересекает крейсер "));
    let slot = Slot {
        form: "your",
        opens_sentence: true,
    };
    assert_eq!(
        vec![Ship::Cruiser, Ship::Submarine].words(slot),
        "Ваш крейсер & ваша подлодка"
    );
}

#[test]
fn a_name_stays_as_it_was_typed() {
    speak_from(read("de"));
    for typed in ["bob", "{name}", "{{ship, nom}}", "Cruiser"] {
        assert_eq!(wins(&name(typed)), format!("{typed} gewinnt"));
    }
    assert_eq!(wins(&name("سارة")), "\u{2068}سارة\u{2069} gewinnt");
}

#[test]
fn a_dealt_name_is_translated_and_the_same_words_typed_are_not_even_after_a_save() {
    let dealt = Name::Dealt(DealtName::from_places([5, 0]).unwrap());
    let names = [dealt, name("Lucky Dolphin")];
    assert_eq!(names.each_ref().map(wins), ["Lucky Dolphin wins"; 2]);

    let saved = serde_json::to_string(&names).unwrap();
    assert_eq!(saved, r#"[[5,0],"Lucky Dolphin"]"#);
    assert_eq!(serde_json::from_str::<[Name; 2]>(&saved).unwrap(), names);
    assert!(serde_json::from_str::<Name>("[12,0]").is_err());

    speak_from(read("de"));
    assert_eq!(
        names.each_ref().map(wins),
        ["Glücklicher Delfin gewinnt", "Lucky Dolphin gewinnt"]
    );
}

#[test]
fn french_shortens_de_before_a_vowel() {
    let turn = |typed| fill("{name}'s turn\0\0name", &[&name(typed)]);
    speak_from(read("fr"));
    assert_eq!(
        ["Alice", "Émile", "Bob"].map(turn),
        ["Au tour d’Alice", "Au tour d’Émile", "Au tour de Bob"]
    );
    speak_from(read("es"));
    assert!(turn("Alice").ends_with(" de Alice"));
}

#[test]
fn an_unnamed_player_is_named_in_the_reader_s_language() {
    speak_from(read("de"));
    let (blank, typed, saved) = (
        name(""),
        Name::Unnamed(Name::unnamed_side_called(" spieler 1").unwrap()),
        Name::stored("Player 1").unwrap(),
    );
    assert!(
        name("Spieler 1").is_given(),
        "a name is read alike in every language"
    );
    speak_from(read("ru"));
    assert_eq!([&blank, &typed, &saved].map(wins), ["Побеждает Игрок 1"; 3]);
}

#[test]
fn what_a_translation_lacks_is_said_in_english() {
    speak_from(Texts::from([("Close".to_owned(), "Zu".to_owned())]));
    assert_eq!(
        [phrase("Close"), phrase("Open"), phrase("None_luck")],
        ["Zu", "Open", "None"]
    );
    assert_eq!(days(1), "1 day");
}
