//! What a shot is worth in a search for several ships of one cell, where ships may not touch.
//!
//! Nearly all the open water must be searched then, except what sinkings clear. So the only misses
//! that can be avoided are those beside a ship, which its sinking would have cleared. A shot is
//! judged by the misses that a hit would save, over the chance that it is such a miss itself.

use super::{Beliefs, ByCell};
use crate::rules::{Cell, CellSet, Direction, Placement, Ship};

/// What a hit is worth for showing which way the ship goes on, which saves misses in sinking it.
const CLEAR_DIRECTION: f32 = 1.4;
/// Added to every shot's waste, since the game may end before a cell has to be searched.
const LEAST_WASTE: f32 = 0.15;

/// What a placement counts for, by the class of its ship. These were tuned in the arena.
struct Prices {
    /// For finding the ship.
    find: f32,
    /// For each open cell that its sinking clears.
    cleared_cell: f32,
    /// For a miss beside it.
    miss_beside: f32,
}

fn prices(ship: Ship) -> Prices {
    let (find, cleared_cell, miss_beside) = match ship {
        Ship::Carrier | Ship::Battleship => (1.5, 0.2, 0.9),
        Ship::Cruiser | Ship::Submarine => (1.9, 0.15, 0.9),
        Ship::Destroyer => (2.2, 0.3, 1.0),
        Ship::PatrolBoat => (0.0, 0.45, 0.7),
    };
    Prices {
        find,
        cleared_cell,
        miss_beside,
    }
}

/// For each cell, what a shot there is expected to save for each miss that it wastes.
pub fn worth(beliefs: &Beliefs) -> ByCell {
    let water = beliefs.knowledge.open_cells() - beliefs.marked;
    let (mut saved, mut wasted) = ([0.0; Cell::COUNT], [LEAST_WASTE; Cell::COUNT]);
    // For each cell, the chance that a ship lies on it and goes on: left, right, up and down.
    let mut goes_on = [[[0.0; 2]; Direction::BOTH.len()]; Cell::COUNT];
    for placement in Placement::all() {
        let chance = beliefs.chance_unfound(placement);
        if chance == 0.0 {
            continue;
        }
        let prices = prices(placement.ship());
        let beside: CellSet = placement.cells().surroundings() & water;
        let mut saving = prices.find + prices.cleared_cell * beside.len() as f32;
        if placement.start() != placement.end() {
            // At a typical hit, the best guess at the way on is right half the time.
            saving -= 0.5 * CLEAR_DIRECTION;
        }
        for cell in placement.cell_indices() {
            saved[cell] += chance * saving;
            let [back, on] = &mut goes_on[cell][placement.direction() as usize];
            *back += chance * f32::from(cell != placement.start().index());
            *on += chance * f32::from(cell != placement.end().index());
        }
        for cell in beside.iter() {
            wasted[cell.index()] += chance * prices.miss_beside;
        }
    }
    std::array::from_fn(|cell| {
        let likeliest_way = goes_on[cell]
            .as_flattened()
            .iter()
            .copied()
            .fold(0.0, f32::max);
        (saved[cell] + CLEAR_DIRECTION * likeliest_way) / wasted[cell]
    })
}
