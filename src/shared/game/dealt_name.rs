//! The names that strangers are dealt, such as "Brave Penguin".

use crate::{
    engines::live::DealtName,
    shared::language::{Slot, Term, term},
};

// A name is its places in these lists, on every page. Each language needs animals of one gender.
const QUALITIES: [Term; DealtName::CHOICES] = [
    term!("Brave"),
    term!("Swift"),
    term!("Clever"),
    term!("Merry"),
    term!("Quiet"),
    term!("Lucky"),
    term!("Proud"),
    term!("Gentle"),
    term!("Curious"),
    term!("Patient"),
    term!("Mighty"),
    term!("Golden"),
];
const ANIMALS: [Term; DealtName::CHOICES] = [
    term!("Dolphin"),
    term!("Penguin"),
    term!("Pelican"),
    term!("Albatross"),
    term!("Octopus"),
    term!("Beaver"),
    term!("Crab"),
    term!("Lobster"),
    term!("Salmon"),
    term!("Narwhal"),
    term!("Swan"),
    term!("Flamingo"),
];

/// Each reader gets it in their own language. Links and saved games spell it in English.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct AnimalName {
    quality: Term,
    animal: Term,
    english: String,
}

impl AnimalName {
    pub(super) fn dealt(name: DealtName) -> Self {
        Self::new(QUALITIES[name.quality()], ANIMALS[name.animal()])
    }

    pub(super) fn spelled(english: &str) -> Option<Self> {
        let find = |terms: &[Term], word| terms.iter().find(|term| term.0 == word).copied();
        let (quality, animal) = english.split_once(' ')?;
        Some(Self::new(
            find(&QUALITIES, quality)?,
            find(&ANIMALS, animal)?,
        ))
    }

    fn new(quality: Term, animal: Term) -> Self {
        Self {
            quality,
            animal,
            english: format!("{} {}", quality.0, animal.0),
        }
    }

    pub(super) fn as_str(&self) -> &str {
        &self.english
    }

    pub(super) fn translated(&self) -> String {
        term!("{quality} {animal}").with(
            &[("quality", &self.quality), ("animal", &self.animal)],
            Slot::ALONE,
        )
    }
}
