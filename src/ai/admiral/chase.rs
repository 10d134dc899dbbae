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
    let chase = Chase {
        knowledge,
        chances,
        wounded,
        odds: chances.by_cell().map(|chance| chance as f32),
    };
    let odds = |cell: Cell| chase.odds[cell.index()];
    let likeliest = cheapest(wounded.targets(), TOLERANCE, &mut |cell| -odds(cell));
    let lead = likeliest.first().filter(|&cell| odds(cell) < SURE);
    // One ship at a time: the one most likely to go on into the likeliest cell.
    let Some(hit) = lead.and_then(|lead| chase.hit_leading_to(lead)) else {
        return likeliest;
    };
    let placements = chase.covering(hit.into());
    let suspects = placements.clone().map(|placement| Suspect {
        cells: placement.cells(),
        chance: chances[placement] as f32,
    });
    let mut sinking = Sinking::new(suspects.collect(), chase.miss_costs(hit));
    let targets = placements.map(|at| wounded.next_in(at)).collect();
    cheapest(targets, TOLERANCE, &mut |cell| {
        sinking.cost_starting_at(cell) - HASTE * odds(cell)
    })
}

struct Chase<'a> {
    knowledge: &'a Knowledge,
    chances: &'a Weights,
    wounded: &'a Wounded,
    odds: [f32; Cell::COUNT],
}

impl Chase<'_> {
    /// The placements of wounded ships that cover all these cells.
    fn covering(&self, cells: CellSet) -> impl Iterator<Item = Placement> + Clone {
        let placements = self.wounded.placements().iter().copied();
        placements.filter(move |placement| cells.is_subset(placement.cells()))
    }

    fn chance_of_covering(&self, cells: CellSet) -> f32 {
        self.covering(cells).map(|at| self.chances[at] as f32).sum()
    }

    /// The hit beside a cell that is most likely to be the same ship.
    fn hit_leading_to(&self, cell: Cell) -> Option<Cell> {
        let cell = CellSet::from(cell);
        let beside = cell.neighbours() & self.knowledge.hits();
        let doubt = &mut |hit: Cell| -self.chance_of_covering(cell | hit.into());
        cheapest(beside, 0.0, doubt).first()
    }

    /// What a shot at each cell in reach costs if the ship at `hit` is not there.
    fn miss_costs(&self, hit: Cell) -> [f32; Cell::COUNT] {
        let hit = CellSet::from(hit);
        let quarry = Quarry::new(self.knowledge, self.chances, 0);
        let plans = Plans::new(&quarry);
        let reach: CellSet = self.covering(hit).map(Placement::cells).collect();
        let mut costs = [0.0; Cell::COUNT];
        for cell in (reach - self.knowledge.hits()).iter() {
            let this_ship = self.chance_of_covering(hit | cell.into());
            let any_wounded = self.chance_of_covering(cell.into());
            let unfound = self.odds[cell.index()] - any_wounded;
            let saving = plans.saving(cell) + STUMBLE * unfound + (any_wounded - this_ship);
            // All of the saving falls to the layouts in which this ship is not there.
            costs[cell.index()] = (1.0 - saving / (1.0 - this_ship).max(0.05)).max(0.0);
        }
        costs
    }
}
