//! What a side gave away in one game, beside what the three levels would have.

use serde::{Deserialize, Serialize};

use super::{Account, Habit, Prices, account};
use crate::{
    engines::computer::{self, Habits, Level},
    rules::{CellSet, Knowledge, Log, Side, Volley},
};

/// Enough seeds for the Captain to take each colour of the checkerboard.
const CAPTAINS_SEEDS: u64 = 8;

/// Costs are in hundredths of a shot.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rating {
    pub shots: u8,
    /// In the order of [`Habit::ALL`].
    pub habits: [u16; Habit::ALL.len()],
    /// What each of [`Level::ALL`] would have given away in the same positions. That scales any
    /// shape and any rule, with no table.
    pub levels: [u16; Level::ALL.len()],
}

impl Rating {
    /// `None` for a side that never fired, and for a game that was resigned.
    pub fn of(log: &Log, side: Side) -> Option<Self> {
        let (known, volleys) = (log.known_to(side), account::volleys(log, side));
        if volleys.is_empty() || log.resigned().is_some() {
            return None;
        }
        let (stranger, mut levels) = (Habits::default(), [0.0; Level::ALL.len()]);
        let seed = captains_seed(known, &stranger);
        let account = Account::watched(known, &volleys, &mut |before, prices| {
            let mut volley = Volley::of(prices.marked().len() + 1);
            for cell in prices.marked().iter() {
                volley.mark(cell);
            }
            for (total, level) in levels.iter_mut().zip(Level::ALL) {
                let choices = computer::choices(level, before, &volley, &stranger, seed);
                *total += mean_cost(prices, choices);
            }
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

/// The Captain is given the colour that the player favoured, as it keeps to one in its own games.
fn captains_seed(known: &Knowledge, stranger: &Habits) -> u64 {
    let start = known.after(0);
    let colour = |seed| computer::choices(Level::Captain, &start, &Volley::SINGLE, stranger, seed);
    let agreement = |&seed: &u64| (colour(seed) & known.misses()).len();
    (0..CAPTAINS_SEEDS).max_by_key(agreement).unwrap_or(0)
}

fn mean_cost(prices: &Prices, cells: CellSet) -> f64 {
    let Some(best) = prices.best() else {
        return 0.0;
    };
    let total: f64 = cells
        .iter()
        .map(|cell| prices.cost_beside(cell, best))
        .sum();
    total / cells.len().max(1) as f64
}
