//! The files in `locales/` against the messages in the code.

use std::collections::BTreeSet;

use battleship::shared::language::fingerprint;

use crate::{
    catalogues::{self, Catalogue, Texts, tags, texts},
    faults,
    source::{self, Message},
};

/// With `RENEW` set, this first rewrites the English and puts each translation in its place.
#[test]
fn every_language_has_each_message_in_its_namespace_and_no_other() {
    let messages = source::messages();
    let entries = |catalogue: Catalogue| -> BTreeSet<_> {
        let within = |(namespace, texts): (String, Texts)| {
            let texts = texts.into_iter().filter(|(_, text)| !text.is_empty());
            texts.map(move |(key, text)| (namespace.clone(), key, text))
        };
        catalogue.into_iter().flat_map(within).collect()
    };
    for (tag, renewed) in catalogues::renewed(&messages) {
        if std::env::var_os("RENEW").is_some() {
            catalogues::write(&tag, &renewed);
        }
        let (found, wanted) = (entries(catalogues::read(&tag)), entries(renewed));
        let stale: Vec<_> = found.symmetric_difference(&wanted).collect();
        assert!(
            stale.is_empty(),
            "{tag}: {stale:#?}\nrun: RENEW=1 cargo test --test languages every_language"
        );
    }
    let faults = faults::of_every_translation(&messages);
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

fn sample() -> (Vec<Message>, Texts) {
    let code = r#"term!("Cruiser"); say!("{name} wins", name); say!("{count} day" | "{count} days", count)"#;
    let texts = [
        ("Cruiser", "croiseur"),
        ("{name} wins", "{{name}} gagne"),
        ("{count} days_one", "un jour"),
        ("{count} days_other", "{{count}} jours"),
    ];
    let texts = texts.map(|(key, text)| (key.to_owned(), text.to_owned()));
    (source::read_rust(code, "daily").messages, texts.into())
}

#[test]
fn each_kind_of_fault_is_found() {
    let with = |key: &str, text: Option<&str>| {
        let (messages, mut texts) = sample();
        match text {
            Some(text) => texts.insert(key.to_owned(), text.to_owned()),
            None => texts.remove(key),
        };
        faults::of_language(&messages, "de", &texts).join("\n")
    };
    assert_eq!(with("Cruiser", None), "daily.json lacks: Cruiser");
    let dative = with("Cruiser_dative", Some("dem Kreuzer"));
    assert_eq!(dative, "no message asks for: Cruiser_dative");
    let wins = |text| with("{name} wins", Some(text));
    assert_eq!(wins("{{player}} wins"), "different arguments: {name} wins");
    assert_eq!(wins("{name} wins"), "malformed: {name} wins");
    assert_eq!(wins("{{name, of}} wins"), "no term has the form: of");
}

#[test]
fn renewing_keeps_forms_drops_unused_texts_and_offers_the_forms_in_english() {
    let (messages, mut texts) = sample();
    texts.insert("Cruiser_the".to_owned(), "le croiseur".to_owned());
    let mut wanted = texts.clone();
    wanted.insert("{count} days_many".to_owned(), "{{count}} jours".to_owned());
    texts.insert("Ahoy".to_owned(), "Ohé".to_owned());
    let arranged = catalogues::arranged(&messages, "fr", &texts);
    assert_eq!(arranged, Catalogue::from([("daily".to_owned(), wanted)]));
    let english = catalogues::english(&messages, &[texts]);
    assert_eq!(english["daily"]["Cruiser_the"], "Cruiser");
}

#[test]
fn no_two_keys_share_a_fingerprint() {
    for texts in tags().iter().map(|tag| texts(tag)) {
        let fingerprints: BTreeSet<u32> = texts.keys().map(|key| fingerprint(key)).collect();
        assert_eq!(fingerprints.len(), texts.len());
    }
}

#[test]
fn the_page_has_no_words_outside_a_message() {
    let strays = source::stray_words();
    assert!(strays.is_empty(), "{}", strays.join("\n"));
}

#[test]
fn unit_tests_and_attributes_hold_no_words_for_the_page() {
    let code = r#"#[serde(rename = "Old")] html! { "Stray" } #[cfg(test)] mod tests { say!("Ahoy"); "Bob" }"#;
    let found = source::read_rust(code, "daily");
    assert_eq!(found.messages, []);
    assert_eq!(found.other_strings, ["Stray"]);
}
