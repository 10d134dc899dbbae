//! Where to search while no ship is wounded.
//!
//! A plan never reacts to what it finds, but the Admiral will. The weights here make up for that.
//! They are in shots, and were tuned in the arena.

use super::{
    Outlook, cheapest,
    plan::Plans,
    quarry::{ByLength, Quarry},
};
use crate::rules::CellSet;

/// Shots this close to the best count as equal, which keeps the search unpredictable.
const TOLERANCE: f32 = 0.005;
/// The first shots matter little, and set the pattern for the rest, so they vary more.
const OPENING_SHOTS: usize = 2;
const OPENING_TOLERANCE: f32 = 0.04;
/// The weight of the mean plan beside the best one. A find may favour another pattern.
const HEDGE: f32 = 0.2;
/// The weight of the search that would be left if the shortest ships turned up early.
const LONGER_SHIPS: f32 = 0.2;
/// What finding a ship is worth while others remain: sinking it clears water for nothing.
const EARLY_FIND: ByLength = [2.5, 2.2, 2.0, 1.4];
/// The cost of a plan for which that holds. A find is worth less as the search gets shorter.
const TYPICAL_COST: f32 = 20.0;

pub fn choices(outlook: &Outlook) -> CellSet {
    let quarry = Quarry::new(outlook, 0);
    let plans = Plans::new(&quarry);
    if quarry.ships <= 1 {
        return cheapest(quarry.cells, TOLERANCE, &mut |cell| {
            plans.starting_at(cell).least
        });
    }
    let longer = Quarry::new(outlook, quarry.shortest());
    let longer_plans = Plans::new(&longer);
    let eagerness = 0.5 + 0.5 * plans.least() / TYPICAL_COST;
    let worth = quarry.for_all_ships(EARLY_FIND);
    let opening = outlook.knowledge.shots().len() + outlook.marked.len() < OPENING_SHOTS;
    let tolerance = if opening {
        OPENING_TOLERANCE
    } else {
        TOLERANCE
    };
    cheapest(quarry.cells, tolerance, &mut |cell| {
        let cost = plans.starting_at(cell);
        let hedged = cost.least + HEDGE * (cost.mean - cost.least);
        let for_longer = LONGER_SHIPS * longer_plans.starting_at(cell).least;
        hedged + for_longer - eagerness * quarry.worth_of(cell, worth)
    })
}
