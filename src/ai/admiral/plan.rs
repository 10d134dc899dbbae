//! Orders in which to search all the water that is left, and what each would cost.

use super::{
    ByCell, patterns,
    quarry::{ByLength, Lair, Quarry, SHORTEST},
};
use crate::rules::{Cell, CellSet};

/// Chances below this are what rounding leaves of 0.
const NOTHING: f32 = 1e-6;
/// The turn of a cell that a plan never fires at.
const NEVER: u8 = u8::MAX;
/// How much a plan favours the cells of its pattern: one for the Destroyer, and any other.
const LOYALTY: (f32, f32) = (1.7, 1.3);
/// What a ship counts for in a plan's next shot, beside one a cell shorter. Long ships tend to be
/// found on the way.
const LONGER: f32 = 0.6;

/// A plan for each promising pattern. A cost is the expected number of shots until every ship has
/// been found, plus the misses in sinking them.
pub struct Plans<'a> {
    quarry: &'a Quarry,
    plans: Vec<Plan>,
    least: f32,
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
    pub fn new(quarry: &'a Quarry) -> Self {
        let patterns = patterns::for_quarry(quarry).into_iter();
        let plans: Vec<Plan> = patterns.map(|cells| Plan::along(cells, quarry)).collect();
        let costs = plans.iter().map(|plan| cost(&plan.finds, quarry));
        Self {
            least: costs.fold(f32::INFINITY, f32::min),
            quarry,
            plans,
        }
    }

    pub fn least(&self) -> f32 {
        self.least
    }

    /// The costs if `cell` is fired at first, and the plans skip whatever that makes needless.
    pub fn starting_at(&self, cell: Cell) -> Costs {
        let (mut least, mut total) = (f32::INFINITY, 0.0);
        let mut finds = Vec::with_capacity(Cell::COUNT);
        for plan in &self.plans {
            finds.clear();
            finds.push(ByLength::default());
            finds.extend_from_slice(&plan.finds);
            for lair in self.quarry.through(cell) {
                finds[0][lair.class()] += lair.chance;
                if let Some(later) = finds.get_mut(1 + usize::from(plan.turn_of(lair))) {
                    later[lair.class()] -= lair.chance;
                }
            }
            let cost = cost(&finds, self.quarry);
            least = least.min(cost);
            total += cost;
        }
        let mean = total / self.plans.len() as f32;
        Costs { least, mean }
    }

    /// How much cheaper the search would be after a free shot at `cell`.
    pub fn saving(&self, cell: Cell) -> f32 {
        let finds = self.quarry.worth_of(cell, [1.0; 4]);
        if finds < NOTHING {
            return 0.0;
        }
        let refund = self.quarry.any_left(self.quarry.unfound);
        self.least - (self.starting_at(cell).least - refund)
    }
}

impl Plan {
    /// Always fires where it finds most, favouring the cells of `pattern`.
    fn along(pattern: CellSet, quarry: &Quarry) -> Self {
        let loyalty = match quarry.shortest() {
            SHORTEST => LOYALTY.0,
            _ => LOYALTY.1,
        };
        let favour = |cell| if pattern.contains(cell) { loyalty } else { 1.0 };
        let mut open: Vec<(Cell, f32)> = quarry.cells.iter().map(|c| (c, favour(c))).collect();
        let worth = quarry.for_all_ships([1.0, LONGER, LONGER * LONGER, LONGER * LONGER * LONGER]);
        let mut values = [0.0; Cell::COUNT];
        for &(cell, _) in &open {
            values[cell.index()] = quarry.worth_of(cell, worth);
        }
        let mut plan = Self {
            turns: [NEVER; Cell::COUNT],
            finds: Vec::with_capacity(open.len()),
        };
        while let Some(cell) = take_best(&mut open, &values) {
            let mut finds = ByLength::default();
            for lair in quarry.through(cell) {
                if plan.turn_of(lair) == NEVER {
                    finds[lair.class()] += lair.chance;
                    for cell in lair.cells() {
                        values[cell.index()] -= worth[lair.class()] * lair.chance;
                    }
                }
            }
            plan.turns[cell.index()] = plan.finds.len() as u8;
            plan.finds.push(finds);
        }
        plan
    }

    /// When a ship in this lair would be found.
    #[inline]
    fn turn_of(&self, lair: &Lair) -> u8 {
        let mut first = NEVER;
        for cell in lair.cells() {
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
fn cost(finds: &[ByLength], quarry: &Quarry) -> f32 {
    let (mut left, mut cost) = (quarry.unfound, 0.0);
    for &found in finds {
        if (found[0] + found[1]) + (found[2] + found[3]) > NOTHING {
            cost += quarry.any_left(left) + quarry.misses_to_sink(found);
            left = [
                left[0] - found[0],
                left[1] - found[1],
                left[2] - found[2],
                left[3] - found[3],
            ];
        }
    }
    cost
}
