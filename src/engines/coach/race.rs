//! The chance to win, if both sides play on as well as the Admiral.

use super::Need;
use crate::rules::Turns;

/// One side of a battle that is not over.
#[derive(Clone, Copy, Debug)]
pub struct Runner {
    pub need: Need,
    /// How many of its own ships are afloat.
    pub ships: usize,
}

/// No chance is given as smaller than this, since the bell below has no tails.
const LEAST_CHANCE: f64 = 0.002;
/// How far the bell reaches on either side, in standard deviations.
const BELL_REACH: f64 = 2.646;
/// Keeps the lead's deviation above 0 where both sides have only sure hits left.
const LEAST_VARIANCE: f64 = 0.01;

/// The chance of the side that fires next.
pub fn chance_to_win(turns: Turns, next: Runner, other: Runner) -> f64 {
    // The turns that a side needs: their mean, and their standard deviation.
    let time = |Runner { need, ships }| match turns {
        Turns::ShootAgain => (need.misses, need.spread),
        Turns::Salvo => {
            // A salvo shrinks towards one shot as the game goes on.
            let pace = (ships + 1) as f64 / 2.0;
            (need.shots() / pace, need.spread / pace)
        }
        Turns::Alternate => (need.shots(), need.spread),
    };
    let ((own, own_spread), (theirs, their_spread)) = (time(next), time(other));
    let variance = own_spread * own_spread + their_spread * their_spread + LEAST_VARIANCE;
    // The side that fires next wins a tie.
    let lead = (theirs - own + 0.5) / variance.sqrt();
    bell(lead).clamp(LEAST_CHANCE, 1.0 - LEAST_CHANCE)
}

/// Close to the normal distribution, in arithmetic that is the same on every device.
fn bell(deviations: f64) -> f64 {
    let x = (0.5 + deviations / (2.0 * BELL_REACH)).clamp(0.0, 1.0);
    x * x * x * (10.0 + x * (6.0 * x - 15.0))
}
