//! Where to search while no ship is wounded.
//!
//! A plan never reacts to what it finds, but the Admiral will. The weights here make up for that.
//! They are in shots, and were tuned in the arena.

use super::{
    Beliefs, cheapest, clearing, likeliest,
    plan::Plans,
    unfound::{Unfound, by_length},
};
use crate::{
    engines::computer::hiding::rewards_the_coast,
    rules::{CellSet, Ship},
};

/// Shots this close to the best count as equal, which keeps the search unpredictable.
const TOLERANCE: f32 = 0.005;
/// The first shots matter little, and set the pattern for the rest, so they vary more.
const OPENING_SHOTS: usize = 2;
const OPENING_TOLERANCE: f32 = 0.04;
/// The weight of the mean plan beside the best one. A find may favour another pattern.
const HEDGE: f32 = 0.2;
/// The weight of the search that would be left if the shortest ships turned up early.
const LONGER_SHIPS: f32 = 0.2;
/// The cost of a plan for which [`early_find`] holds. A find is worth less in a shorter search.
const TYPICAL_COST: f32 = 20.0;

/// What finding a ship is worth while others remain: the shots that sink it search water too.
fn early_find(ship: Ship) -> f32 {
    match ship {
        Ship::Carrier => 1.4,
        Ship::Battleship => 2.0,
        Ship::Cruiser | Ship::Submarine => 2.2,
        Ship::Destroyer | Ship::PatrolBoat => 2.5,
    }
}

pub fn choices(beliefs: &Beliefs) -> CellSet {
    let unfound = Unfound::new(beliefs, 0);
    let opening = beliefs.knowledge.shots().len() + beliefs.marked.len() < OPENING_SHOTS;
    let tolerance = if opening {
        OPENING_TOLERANCE
    } else {
        TOLERANCE
    };
    if unfound.shortest() == 1 {
        // No pattern shortens the search for a ship of one cell, so there is nothing to plan.
        if !rewards_the_coast(beliefs.knowledge.rules()) {
            return likeliest(unfound.cells, &beliefs.odds);
        }
        let worth = clearing::worth(beliefs);
        return cheapest(unfound.cells, tolerance, &mut |cell| -worth[cell.index()]);
    }
    let plans = Plans::new(&unfound);
    if unfound.ships() == 1 {
        return cheapest(unfound.cells, TOLERANCE, &mut |cell| {
            plans.starting_at(cell).least
        });
    }
    let longer = Unfound::new(beliefs, unfound.shortest());
    let longer_plans = Plans::new(&longer);
    let eagerness = 0.5 + 0.5 * plans.least / TYPICAL_COST;
    let worth = unfound.for_all_ships(by_length(early_find));
    cheapest(unfound.cells, tolerance, &mut |cell| {
        let cost = plans.starting_at(cell);
        let hedged = cost.least + HEDGE * (cost.mean - cost.least);
        let for_longer = LONGER_SHIPS * longer_plans.starting_at(cell).least;
        hedged + for_longer - eagerness * unfound.worth_of(cell, worth)
    })
}
