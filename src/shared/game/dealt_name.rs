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

/// Each reader gets it in their own language, so links and saved games hold its places in the
/// lists. A typed name is never one of these, whatever it spells.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct AnimalName {
    quality: usize,
    animal: usize,
    english: String,
}

impl AnimalName {
    pub(super) fn dealt(name: DealtName) -> Self {
        Self::new(name.quality(), name.animal())
    }

    /// `None` if a place is past the end of its list.
    pub fn from_places(places: [u8; 2]) -> Option<Self> {
        let [quality, animal] = places.map(usize::from);
        (quality < QUALITIES.len() && animal < ANIMALS.len()).then(|| Self::new(quality, animal))
    }

    fn new(quality: usize, animal: usize) -> Self {
        Self {
            quality,
            animal,
            english: [QUALITIES[quality].0, ANIMALS[animal].0].join(" "),
        }
    }

    /// The quality's, then the animal's.
    pub fn places(&self) -> [u8; 2] {
        [self.quality as u8, self.animal as u8]
    }

    pub(super) fn as_str(&self) -> &str {
        &self.english
    }

    pub(super) fn translated(&self) -> String {
        let (quality, animal) = (QUALITIES[self.quality], ANIMALS[self.animal]);
        term!("{quality} {animal}").with(&[("quality", &quality), ("animal", &animal)], Slot::ALONE)
    }
}
