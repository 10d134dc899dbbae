//! What a side gave away in one game, beside what the three levels would have.

use serde::{Deserialize, Serialize};

use super::{Account, account, reason::ByHabit, yardstick};
use crate::{
    engines::computer::{self, Habits, Level},
    rules::{Log, Side, Volley},
};

/// Costs are in hundredths of a shot.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rating {
    pub shots: u8,
    pub habits: ByHabit<u16>,
    /// What each of [`Level::ALL`] gives away in as many shots, under the same rules.
    pub levels: [u16; Level::ALL.len()],
}

impl Rating {
    /// `None` for a side that never fired, and for a game that was resigned.
    pub fn of(log: &Log, side: Side) -> Option<Self> {
        let (known, volleys) = (log.known_to(side), account::volleys(log, side));
        if volleys.is_empty() || log.resigned().is_some() {
            return None;
        }
        // The Admiral's cost is the fit's own error, so it is taken in the same positions.
        let (stranger, mut admirals) = (Habits::default(), 0.0);
        let account = Account::watched(known, &volleys, &mut |before, prices| {
            let mut volley = Volley::of(prices.marked.len() + 1);
            for cell in prices.marked.iter() {
                volley.mark(cell);
            }
            let choices = computer::choices(Level::Admiral, before, &volley, &stranger, 0);
            admirals += yardstick::mean_cost(prices, choices);
        });
        let levels = Level::ALL.map(|level| match level {
            Level::Admiral => admirals,
            _ => yardstick::cost_of_level(level, log.rules(), known.shots().len()),
        });
        let hundredths = |shots: f64| (100.0 * shots).round() as u16;
        Some(Self {
            shots: known.shots().len() as u8,
            habits: account.cost_by_habit().map(hundredths),
            levels: levels.map(hundredths),
        })
    }

    /// In shots.
    pub fn cost(&self) -> f64 {
        self.habits.into_iter().map(f64::from).sum::<f64>() / 100.0
    }

    /// The cost as a share of what a level would have given away.
    pub fn share_of(&self, level: Level) -> f64 {
        100.0 * self.cost() / f64::from(self.levels[level as usize].max(1))
    }
}
