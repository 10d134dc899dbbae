//! What a player is called.

use super::{Key, crypto};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Nickname<'a> {
    /// As it was sent, so it may be anything. It is empty if they gave none.
    Typed(&'a str),
    Dealt(DealtName),
}

/// A stranger's name, as two numbers that each page puts into its own language. It follows from
/// their public key, so no message between strangers has room for a text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DealtName {
    quality: u8,
    animal: u8,
}

impl DealtName {
    /// How many qualities there are, and how many animals.
    pub const CHOICES: usize = 12;

    pub(super) fn of(key: &Key) -> Self {
        let hash = crypto::hash("name", &[key]);
        let [quality, animal] = crypto::shortened(&hash).map(|it| it % Self::CHOICES as u8);
        Self { quality, animal }
    }

    /// With the next animal, if the other player has this very name.
    pub(super) fn unlike(self, other: Self) -> Self {
        let animal = (self.animal + u8::from(self == other)) % Self::CHOICES as u8;
        Self { animal, ..self }
    }

    /// `None` unless both are below [`DealtName::CHOICES`].
    pub fn from_places([quality, animal]: [u8; 2]) -> Option<Self> {
        (usize::from(quality.max(animal)) < Self::CHOICES).then_some(Self { quality, animal })
    }

    /// The quality's, then the animal's.
    pub fn places(self) -> [u8; 2] {
        [self.quality, self.animal]
    }
}
