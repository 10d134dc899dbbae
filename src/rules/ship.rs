//! The classes of ship.

use std::fmt;

use serde::{Deserialize, Serialize};

/// A class of ship, of which a fleet may have several. It displays as its English name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Ship {
    /// `A`, five cells.
    Carrier,
    /// `B`, four cells.
    Battleship,
    /// `C`, three cells.
    Cruiser,
    /// `S`, three cells.
    Submarine,
    /// `D`, two cells.
    Destroyer,
    /// `P`, one cell.
    PatrolBoat,
}

impl Ship {
    /// Every class, longest first.
    pub const ALL: [Self; 6] = [
        Self::Carrier,
        Self::Battleship,
        Self::Cruiser,
        Self::Submarine,
        Self::Destroyer,
        Self::PatrolBoat,
    ];

    /// The length of the longest class.
    pub const LONGEST: usize = Self::ALL[0].length() as usize;

    /// How many cells it covers.
    #[inline(always)]
    pub const fn length(self) -> u8 {
        match self {
            Self::Carrier => 5,
            Self::Battleship => 4,
            Self::Cruiser | Self::Submarine => 3,
            Self::Destroyer => 2,
            Self::PatrolBoat => 1,
        }
    }

    /// Its letter in placement strings.
    pub fn letter(self) -> char {
        match self {
            Self::Carrier => 'A',
            Self::Battleship => 'B',
            Self::Cruiser => 'C',
            Self::Submarine => 'S',
            Self::Destroyer => 'D',
            Self::PatrolBoat => 'P',
        }
    }

    /// Its name in English.
    pub fn name(self) -> &'static str {
        match self {
            Self::Carrier => "Aircraft Carrier",
            Self::Battleship => "Battleship",
            Self::Cruiser => "Cruiser",
            Self::Submarine => "Submarine",
            Self::Destroyer => "Destroyer",
            Self::PatrolBoat => "Patrol Boat",
        }
    }

    /// Its place in [`Ship::ALL`], for tables with an entry for each class.
    #[inline]
    pub fn index(self) -> usize {
        self as usize
    }

    /// The ship with this letter or name, in any letter case.
    pub fn from_word(word: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|ship| {
            word.eq_ignore_ascii_case(ship.letter().encode_utf8(&mut [0; 4]))
                || word.eq_ignore_ascii_case(ship.name())
        })
    }
}

impl fmt::Display for Ship {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}
