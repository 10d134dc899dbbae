//! The one rounding of odds to percentages, so that a sentence and the grid always agree.

/// Odds closer than this differ only by rounding.
pub const TIE: f64 = 1e-9;

/// A share from 0 to 1, rounded. Only none is 0, and only all is 100.
pub fn percent(share: f64) -> u8 {
    let rounded = (share * 100.0).round() as u8;
    if share > 0.0 && !is_certain(share) {
        rounded.clamp(1, 99)
    } else {
        rounded
    }
}

pub fn is_certain(odds: f64) -> bool {
    odds > 1.0 - TIE
}
