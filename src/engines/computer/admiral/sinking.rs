//! The cheapest way to sink one wounded ship, found by trying every order of shots.

use super::ByCell;
use crate::rules::{Cell, CellSet};

/// A placement that the ship may have.
#[derive(Clone, Copy)]
pub struct Alternative {
    pub cells: CellSet,
    pub chance: f32,
}

/// Some of the alternatives, a bit for each. They share a hit, and at most 34 placements share a cell.
type AlternativeSet = u64;

pub struct SinkingPlan {
    alternatives: Vec<Alternative>,
    /// What a shot at each cell costs if the ship is not there.
    miss_costs: ByCell,
    solved: Vec<(AlternativeSet, f32)>,
}

impl SinkingPlan {
    pub fn new(alternatives: Vec<Alternative>, miss_costs: ByCell) -> Self {
        Self {
            alternatives,
            miss_costs,
            solved: Vec::new(),
        }
    }

    /// The expected cost of all the misses, if the first shot is at `cell` and the rest are ideal.
    pub fn cost_starting_at(&mut self, cell: Cell) -> f32 {
        self.cost_of_shot((1 << self.alternatives.len()) - 1, cell)
    }

    fn cost_of_shot(&mut self, left: AlternativeSet, cell: Cell) -> f32 {
        let (mut elsewhere, mut chance_of_miss) = (0, 0.0);
        for (bit, alternative) in self.members(left) {
            if !alternative.cells.contains(cell) {
                elsewhere |= bit;
                chance_of_miss += alternative.chance;
            }
        }
        let later = self.least_cost(elsewhere) + self.least_cost(left ^ elsewhere);
        chance_of_miss * self.miss_costs[cell.index()] + later
    }

    /// The least cost once only these are left, times the chance of its coming to that.
    fn least_cost(&mut self, left: AlternativeSet) -> f32 {
        if left.count_ones() < 2 {
            return 0.0;
        }
        if let Some(&(_, cost)) = self.solved.iter().find(|&&(known, _)| known == left) {
            return cost;
        }
        let (mut sure, mut possible) = (CellSet::ALL, CellSet::EMPTY);
        for (_, alternative) in self.members(left) {
            sure &= alternative.cells;
            possible |= alternative.cells;
        }
        // Sure hits cost nothing, and settle any alternative that they would sink.
        let sunk = self.members(left).find(|(_, ship)| ship.cells == sure);
        let cost = if let Some((bit, _)) = sunk {
            self.least_cost(left ^ bit)
        } else {
            let shots = (sure.neighbours() & possible).iter();
            let costs = shots.map(|cell| self.cost_of_shot(left, cell));
            costs.fold(f32::INFINITY, f32::min)
        };
        self.solved.push((left, cost));
        cost
    }

    fn members(
        &self,
        mut set: AlternativeSet,
    ) -> impl Iterator<Item = (AlternativeSet, Alternative)> + '_ {
        std::iter::from_fn(move || {
            let index = set.trailing_zeros();
            let &alternative = self.alternatives.get(index as usize)?;
            set ^= 1 << index;
            Some((1 << index, alternative))
        })
    }
}
