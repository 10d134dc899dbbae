//! The words that a placement string may use in the current language.

use super::{
    Argument, ShipNames, Slot, Term, alphabet, say,
    ships::{plural, singular},
    translation::current,
};
use crate::rules::{Meaning, Ship, Vocabulary};

/// A screen puts this into the action that brings typed text, so that no reducer asks for it.
pub fn vocabulary() -> Vocabulary {
    let mut vocabulary = Vocabulary {
        words: Vec::new(),
        alphabet: alphabet(),
    };
    if current().is_none() {
        return vocabulary;
    }
    let mut add = |list: &str, meaning| {
        for word in list.split(',').map(|it| (it.trim().to_owned(), meaning)) {
            if !vocabulary.words.contains(&word) {
                vocabulary.words.push(word);
            }
        }
    };
    let names = |ship| [singular(ship), plural(ship)].map(Term::label).join(",");
    // A class's own names come first, since that is what they usually mean.
    for ship in Ship::ALL {
        add(&names(ship), Meaning::Ship(ship));
    }
    // Shortest first: only a name that is taken for a Patrol Boat can have a single cell.
    for ship in Ship::ALL.into_iter().rev() {
        add(&other_names(ship), Meaning::Ship(ship));
        let namesake = ShipNames::German.namesake(ship);
        if namesake != ship {
            add(&names(namesake), Meaning::GermanShip(ship));
            add(&other_names(namesake), Meaning::GermanShip(ship));
        }
    }
    add(say!("to", context = "typed"), Meaning::To);
    add(say!("from,at,and,the", context = "typed"), Meaning::Filler);
    vocabulary
}

/// A translation lists them, with commas between them, as the ship's `typed` form.
fn other_names(ship: Ship) -> String {
    ship.words(Slot {
        form: "typed",
        opens_sentence: true,
    })
}
