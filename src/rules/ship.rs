//! The five ships.

use std::fmt;

/// A kind of ship. A fleet has at most one of each. It displays as its full name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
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
}

impl Ship {
    /// Every ship, longest first.
    pub const ALL: [Self; 5] = [
        Self::Carrier,
        Self::Battleship,
        Self::Cruiser,
        Self::Submarine,
        Self::Destroyer,
    ];

    /// How many cells it covers.
    pub fn length(self) -> u8 {
        match self {
            Self::Carrier => 5,
            Self::Battleship => 4,
            Self::Cruiser | Self::Submarine => 3,
            Self::Destroyer => 2,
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
        }
    }
}

#[doc(hidden)]
impl Ship {
    pub fn name(self) -> &'static str {
        match self {
            Self::Carrier => "Aircraft Carrier",
            Self::Battleship => "Battleship",
            Self::Cruiser => "Cruiser",
            Self::Submarine => "Submarine",
            Self::Destroyer => "Destroyer",
        }
    }

    /// Its place in [`Ship::ALL`], for tables with an entry for each ship.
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
