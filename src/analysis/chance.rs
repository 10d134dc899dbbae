//! The one rounding of odds to percentages, so that a sentence and the grid always agree.

use std::fmt;

/// Odds closer than this differ only by rounding.
pub const TIE: f64 = 1e-9;

/// A share from 0 to 1, rounded. Only none is 0, and only all is 100.
pub fn percent(share: f64) -> u8 {
    let rounded = (share * 100.0).round() as u8;
    if share > 0.0 && !Chance(share).is_certain() {
        rounded.clamp(1, 99)
    } else {
        rounded
    }
}

/// Displays as a [`percent`], and says so where the odds lie beyond 1% or 99%.
pub struct Chance(pub f64);

impl Chance {
    pub fn is_certain(&self) -> bool {
        self.0 > 1.0 - TIE
    }
}

impl fmt::Display for Chance {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match percent(self.0) {
            1 if self.0 < 0.005 => f.write_str("under 1%"),
            99 if self.0 >= 0.995 => f.write_str("over 99%"),
            percent => write!(f, "{percent}%"),
        }
    }
}
