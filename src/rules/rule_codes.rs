//! Rules as the four bytes that links and live invitations carry.

use super::{FleetKind, Hits, Rules, Touching, Turns};

// A rule is written as its place in one of these lists. Links are for ever: add only at the end.
const FLEETS: [FleetKind; 3] = [FleetKind::Three, FleetKind::Five, FleetKind::Ten];
const HITS: [Hits; 2] = [Hits::Named, Hits::Unnamed];
const TOUCHING: [Touching; 2] = [Touching::Allowed, Touching::Forbidden];
const TURNS: [Turns; 3] = [Turns::Alternate, Turns::ShootAgain, Turns::Salvo];

impl Rules {
    pub fn to_codes(self) -> [u8; 4] {
        [
            code_in(&FLEETS, self.fleet),
            code_in(&HITS, self.hits),
            code_in(&TOUCHING, self.touching),
            code_in(&TURNS, self.turns),
        ]
    }

    /// `None` unless a game can have had them.
    pub fn from_codes([fleet, hits, touching, turns]: [u8; 4]) -> Option<Self> {
        Self {
            fleet: *FLEETS.get(usize::from(fleet))?,
            hits: *HITS.get(usize::from(hits))?,
            touching: *TOUCHING.get(usize::from(touching))?,
            turns: *TURNS.get(usize::from(turns))?,
        }
        .checked()
    }
}

/// A value's place in its list. One that is missing gets a code that no reader accepts.
pub fn code_in<T: PartialEq>(list: &[T], value: T) -> u8 {
    list.iter().take_while(|it| **it != value).count() as u8
}
