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

impl DealtName {
    fn terms(self) -> [Term; 2] {
        let [quality, animal] = self.places().map(usize::from);
        [QUALITIES[quality], ANIMALS[animal]]
    }

    pub(super) fn in_english(self) -> String {
        self.terms().map(|term| term.0).join(" ")
    }

    pub(super) fn translated(self) -> String {
        let [quality, animal] = self.terms();
        term!("{quality} {animal}").with(&[("quality", &quality), ("animal", &animal)], Slot::ALONE)
    }
}
