//! Where to fire while a ship is wounded.
//!
//! Misses beside a wounded ship are not all wasted: some rule out water that the search would have
//! had to cover anyway. So each is priced by the search's plans.

use super::{
    Beliefs, ByCell, ROUNDING, SURE, cheapest, likeliest,
    plan::Plans,
    sinking::{Alternative, SinkingPlan},
    unfound::Unfound,
};
use crate::{
    engines::computer::Wounded,
    rules::{Cell, CellSet, Placement, Touching},
};

/// What hitting another ship by chance is worth, in shots.
const OTHER_SHIP_FOUND: f32 = 2.0;
/// Of shots that cost the same, the likelier goes first: it costs less if the odds are wrong.
const LIKELIER_FIRST: f32 = 0.01;
/// A shot with under half the odds of another looks like a fault, whatever it does for the search.
/// The bar is a little higher, because the odds that the Admiral plays by are rough.
const SENSIBLE_SHARE: f32 = 0.55;
/// A miss is taken to be at least this likely, or a near-sure hit would divide by almost nothing.
const LEAST_DOUBT: f32 = 0.05;

pub fn choices(beliefs: &Beliefs, wounded: &Wounded) -> CellSet {
    let follow_up = FollowUp { beliefs, wounded };
    let odds = |cell: Cell| beliefs.odds[cell.index()];
    let sensible = sensible(wounded.targets(), beliefs);
    let likeliest_cells = likeliest(sensible, &beliefs.odds);
    let next = likeliest_cells.first().filter(|&cell| odds(cell) < SURE);
    // One ship at a time: the one most likely to go on into the likeliest cell.
    let Some(hit) = next.and_then(|next| follow_up.hit_leading_to(next)) else {
        return likeliest_cells;
    };
    let placements = follow_up.covering(hit.into());
    let alternatives = placements.clone().map(|placement| Alternative {
        cells: placement.cells(),
        chance: beliefs.chances[placement] as f32,
    });
    let mut sinking = SinkingPlan::new(alternatives.collect(), follow_up.miss_costs(hit));
    let targets: CellSet = placements.map(|at| wounded.next_in(at)).collect();
    cheapest(targets & sensible, ROUNDING, &mut |cell| {
        sinking.cost_starting_at(cell) - LIKELIER_FIRST * odds(cell)
    })
}

/// The targets that are not far less likely than another: by its own odds and, where they agree, by a hint's.
fn sensible(targets: CellSet, beliefs: &Beliefs) -> CellSet {
    let near_the_best = |odds: &ByCell| {
        let best = targets
            .iter()
            .map(|cell| odds[cell.index()])
            .fold(0.0, f32::max);
        let short_by = &mut |cell: Cell| best - odds[cell.index()];
        cheapest(targets, (1.0 - SENSIBLE_SHARE) * best, short_by)
    };
    let own = near_the_best(&beliefs.odds);
    let agreed = own & near_the_best(&beliefs.plain_odds);
    if agreed.is_empty() { own } else { agreed }
}

struct FollowUp<'a> {
    beliefs: &'a Beliefs<'a>,
    wounded: &'a Wounded,
}

impl FollowUp<'_> {
    /// The placements of wounded ships that cover all these cells.
    fn covering(&self, cells: CellSet) -> impl Iterator<Item = Placement> + Clone {
        let placements = self.wounded.placements.iter().copied();
        placements.filter(move |placement| cells.is_subset(placement.cells()))
    }

    fn chance_of_covering(&self, cells: CellSet) -> f32 {
        self.covering(cells)
            .map(|at| self.beliefs.chances[at] as f32)
            .sum()
    }

    /// The hit beside a cell that is most likely to be the same ship.
    fn hit_leading_to(&self, cell: Cell) -> Option<Cell> {
        let cell = CellSet::from(cell);
        let beside = cell.neighbours() & self.wounded.hits;
        let doubt = &mut |hit: Cell| -self.chance_of_covering(cell | hit.into());
        cheapest(beside, 0.0, doubt).first()
    }

    /// What a shot at each cell in reach costs if the ship at `hit` is not there.
    fn miss_costs(&self, hit: Cell) -> ByCell {
        if self.beliefs.knowledge.rules().touching == Touching::Forbidden {
            // Every miss will lie beside the wreck, in water that the rule clears at no cost.
            return [1.0; Cell::COUNT];
        }
        let hit = CellSet::from(hit);
        let others = Unfound::new(self.beliefs, 0);
        let plans = Plans::new(&others);
        let reach: CellSet = self.covering(hit).map(Placement::cells).collect();
        let mut costs = [0.0; Cell::COUNT];
        for cell in (reach - self.wounded.hits).iter() {
            let this_ship = self.chance_of_covering(hit | cell.into());
            let any_wounded = self.chance_of_covering(cell.into());
            let unfound = self.beliefs.odds[cell.index()] - any_wounded;
            let saving =
                plans.saving(cell) + OTHER_SHIP_FOUND * unfound + (any_wounded - this_ship);
            // All of the saving falls to the layouts in which this ship is not there.
            costs[cell.index()] = (1.0 - saving / (1.0 - this_ship).max(LEAST_DOUBT)).max(0.0);
        }
        costs
    }
}
