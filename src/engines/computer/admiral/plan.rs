//! Orders in which to search all the water that is left, and what each would cost.

use super::{
    ByCell, patterns,
    unfound::{ByLength, Candidate, Unfound, pairwise, sum},
};
use crate::{
    engines::computer::weights::power,
    rules::{Cell, CellSet},
};

/// Chances below this are what rounding leaves of 0.
const NOTHING: f32 = 1e-6;
/// The turn of a cell that a plan never fires at.
const NEVER: u8 = u8::MAX;
/// How much a plan favours the cells of its pattern: one for a ship of two cells, and any other.
const PATTERN_FAVOUR: (f32, f32) = (1.7, 1.3);
/// What a ship counts for in a plan's next shot, beside one a cell shorter. Long ships tend to be
/// found on the way.
const LONGER: f64 = 0.6;

/// A plan for each promising pattern. A cost is the expected number of shots until every ship has
/// been found, plus the misses in sinking them.
pub struct Plans<'a> {
    unfound: &'a Unfound,
    plans: Vec<Plan>,
    pub least: f32,
}

/// Over all the plans.
pub struct Costs {
    pub least: f32,
    pub mean: f32,
}

struct Plan {
    /// When each cell is fired at.
    turns: [u8; Cell::COUNT],
    /// For each turn, the chance that it is the first to hit a ship of each length.
    finds: Vec<ByLength>,
}

impl<'a> Plans<'a> {
    pub fn new(unfound: &'a Unfound) -> Self {
        let patterns = patterns::for_shortest(unfound).into_iter();
        let plans: Vec<Plan> = patterns.map(|cells| Plan::along(cells, unfound)).collect();
        let costs = plans.iter().map(|plan| cost(&plan.finds, unfound));
        Self {
            least: costs.fold(f32::INFINITY, f32::min),
            unfound,
            plans,
        }
    }

    /// The costs if `cell` is fired at first, and the plans skip whatever that makes needless.
    pub fn starting_at(&self, cell: Cell) -> Costs {
        let (mut least, mut total) = (f32::INFINITY, 0.0);
        let mut finds = Vec::with_capacity(Cell::COUNT);
        for plan in &self.plans {
            finds.clear();
            finds.push(ByLength::default());
            finds.extend_from_slice(&plan.finds);
            for candidate in self.unfound.through(cell) {
                finds[0][candidate.entry()] += candidate.chance;
                if let Some(later) = finds.get_mut(1 + usize::from(plan.turn_of(candidate))) {
                    later[candidate.entry()] -= candidate.chance;
                }
            }
            let cost = cost(&finds, self.unfound);
            least = least.min(cost);
            total += cost;
        }
        let mean = total / self.plans.len() as f32;
        Costs { least, mean }
    }

    /// How much cheaper the search would be after a free shot at `cell`.
    pub fn saving(&self, cell: Cell) -> f32 {
        let finds = self
            .unfound
            .worth_of(cell, ByLength::default().map(|_| 1.0));
        if finds < NOTHING {
            return 0.0;
        }
        let refund = self.unfound.any_left(&self.unfound.chances);
        self.least - (self.starting_at(cell).least - refund)
    }
}

impl Plan {
    /// Always fires where it finds most, favouring the cells of `pattern`.
    fn along(pattern: CellSet, unfound: &Unfound) -> Self {
        let favoured = match unfound.shortest() {
            patterns::MATCHED_CELLS => PATTERN_FAVOUR.0,
            _ => PATTERN_FAVOUR.1,
        };
        let favour = |cell| {
            if pattern.contains(cell) {
                favoured
            } else {
                1.0
            }
        };
        let mut open: Vec<(Cell, f32)> = unfound.cells.iter().map(|c| (c, favour(c))).collect();
        let worth = std::array::from_fn(|entry| power(LONGER, entry) as f32);
        let worth = unfound.for_all_ships(worth);
        let mut values = [0.0; Cell::COUNT];
        for &(cell, _) in &open {
            values[cell.index()] = unfound.worth_of(cell, worth);
        }
        let mut plan = Self {
            turns: [NEVER; Cell::COUNT],
            finds: Vec::with_capacity(open.len()),
        };
        while let Some(cell) = take_best(&mut open, &values) {
            let mut finds = ByLength::default();
            for candidate in unfound.through(cell) {
                if plan.turn_of(candidate) == NEVER {
                    finds[candidate.entry()] += candidate.chance;
                    for cell in candidate.cells() {
                        values[cell.index()] -= worth[candidate.entry()] * candidate.chance;
                    }
                }
            }
            plan.turns[cell.index()] = plan.finds.len() as u8;
            plan.finds.push(finds);
        }
        plan
    }

    /// When a ship at this candidate would be found.
    #[inline]
    fn turn_of(&self, candidate: &Candidate) -> u8 {
        let mut first = NEVER;
        for cell in candidate.cells() {
            first = first.min(self.turns[cell.index()]);
        }
        first
    }
}

/// Removes the cell with the most value times favour, unless none has any.
fn take_best(open: &mut Vec<(Cell, f32)>, values: &ByCell) -> Option<Cell> {
    let (mut best, mut most) = (None, NOTHING);
    for (at, &(cell, favour)) in open.iter().enumerate() {
        let value = values[cell.index()] * favour;
        if value > most {
            (best, most) = (Some(at), value);
        }
    }
    Some(open.swap_remove(best?).0)
}

/// The cost of shots with these finds. Each is fired only if some ship is still unfound.
fn cost(finds: &[ByLength], unfound: &Unfound) -> f32 {
    let (mut left, mut cost) = (unfound.chances, 0.0);
    for found in finds {
        if sum(*found) > NOTHING {
            cost += unfound.any_left(&left) + unfound.misses_to_sink(found);
            left = pairwise(left, *found, |left, found| left - found);
        }
    }
    cost
}
