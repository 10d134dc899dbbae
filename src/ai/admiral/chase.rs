//! Where to fire while a ship is wounded.
//!
//! Misses beside a wounded ship are not all wasted: some rule out water that the search would have
//! had to cover anyway. So each is priced by the search's plans.

use super::{
    cheapest,
    plan::Plans,
    quarry::Quarry,
    sinking::{Sinking, Suspect},
};
use crate::{
    ai::{Weights, Wounded},
    rules::{Cell, CellSet, Knowledge, Placement},
};

/// Shots this close to the best count as equal.
const TOLERANCE: f32 = 1e-4;
/// A cell with these odds needs no thought.
const SURE: f32 = 0.999;
/// What stumbling on another ship is worth, in shots.
const STUMBLE: f32 = 2.0;
/// Of shots that cost the same, the likelier goes first: it costs less if the odds are wrong.
const HASTE: f32 = 0.01;

pub fn choices(knowledge: &Knowledge, chances: &Weights, wounded: &Wounded) -> CellSet {
    let odds = chances.by_cell().map(|chance| chance as f32);
    let likeliest = cheapest(wounded.targets(), TOLERANCE, &mut |cell| {
        -odds[cell.index()]
    });
    let Some(lead) = likeliest.first().filter(|cell| odds[cell.index()] < SURE) else {
        return likeliest;
    };

    // One ship at a time: the one most likely to go on into that cell.
    let covering = |cells: CellSet| {
        let placements = wounded.placements().iter().copied();
        placements.filter(move |placement| cells.is_subset(placement.cells()))
    };
    let chance_of_covering = |cells| covering(cells).map(|at| chances[at] as f32).sum::<f32>();
    let beside = CellSet::from(lead).neighbours() & knowledge.hits();
    let hits = cheapest(beside, 0.0, &mut |hit| {
        -chance_of_covering(CellSet::from(hit) | lead.into())
    });
    let hit: CellSet = hits.first().into_iter().collect();

    let quarry = Quarry::new(knowledge, chances, 0);
    let plans = Plans::new(&quarry);
    let reach: CellSet = covering(hit).map(Placement::cells).collect();
    let mut miss_costs = [0.0; Cell::COUNT];
    for cell in (reach - knowledge.hits()).iter() {
        let this_ship = chance_of_covering(hit | cell.into());
        let any_wounded = chance_of_covering(cell.into());
        let unfound = odds[cell.index()] - any_wounded;
        let saving = plans.saving(cell) + STUMBLE * unfound + (any_wounded - this_ship);
        // The saving comes only when this ship is not there.
        miss_costs[cell.index()] = (1.0 - saving / (1.0 - this_ship).max(0.05)).max(0.0);
    }

    let suspect = |placement: Placement| Suspect {
        cells: placement.cells(),
        chance: chances[placement] as f32,
    };
    let mut sinking = Sinking::new(covering(hit).map(suspect).collect(), miss_costs);
    let targets = covering(hit).map(|at| wounded.next_in(at)).collect();
    cheapest(targets, TOLERANCE, &mut |cell| {
        sinking.cost_starting_at(cell) - HASTE * odds[cell.index()]
    })
}
