//! Players and their ships, as arguments of messages.

use crate::{
    engines::computer::Level,
    shared::{
        game::Player,
        language::{Argument, Ships, Slot, Term, term},
    },
};

/// With its article: "the Admiral".
impl Argument for Level {
    fn words(&self, slot: Slot<'_>) -> String {
        let term = match self {
            Self::Cadet => term!("the Cadet"),
            Self::Captain => term!("the Captain"),
            Self::Admiral => term!("the Admiral"),
        };
        term.words(slot)
    }
}

impl Argument for Player {
    fn words(&self, slot: Slot<'_>) -> String {
        match self {
            Self::Person(name) => name.words(slot),
            Self::Computer(level) => level.words(slot),
        }
    }
}

/// A side of a game.
pub enum Who {
    Player(Player),
    Unnamed(Term),
}

impl Argument for Who {
    fn words(&self, slot: Slot<'_>) -> String {
        match self {
            Self::Player(player) => player.words(slot),
            Self::Unnamed(term) => term.words(slot),
        }
    }
}

/// The ships that were hit, with whose they are: "your Cruiser", "Bob's Cruiser and Submarine".
pub struct Target {
    pub term: Term,
    pub owner: Who,
    pub ships: Ships,
}

impl Argument for Target {
    fn words(&self, slot: Slot<'_>) -> String {
        self.term
            .with(&[("owner", &self.owner), ("ship", &self.ships)], slot)
    }
}
