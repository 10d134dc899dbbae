//! Which placements are part of some whole layout.

use crate::{
    ai::Weights,
    rules::{CellSet, Placement, Ship},
};

type Layout = [CellSet; Ship::ALL.len()];

/// The placements for which a layout has been found.
pub struct Support(Weights);

impl Support {
    pub fn new() -> Self {
        Self(Weights::filled(0.0))
    }

    pub fn weights(&self) -> &Weights {
        &self.0
    }

    /// Adds what is possible when each ship takes one of its given placements, and says whether
    /// anything is.
    pub fn add(&mut self, ships: &[&[Placement]]) -> bool {
        let mut layout = Layout::default();
        if !complete(ships, &mut layout) {
            return false;
        }
        for (ship, &placements) in ships.iter().enumerate() {
            let mut others = taken(&layout) - layout[ship];
            for &placement in placements {
                if self.0[placement] > 0.0 {
                    continue;
                }
                // Most placements fit into the last layout found, and need no search.
                if placement.cells().intersects(others) {
                    let mut trial = Layout::default();
                    trial[ship] = placement.cells();
                    if !complete(ships, &mut trial) {
                        continue;
                    }
                    others = taken(&trial) - placement.cells();
                }
                self.0[placement] = 1.0;
            }
        }
        true
    }
}

fn taken(layout: &Layout) -> CellSet {
    layout.iter().copied().collect()
}

/// Places the ships that `layout` lacks, if that can be done, those with the least choice first.
fn complete(ships: &[&[Placement]], layout: &mut Layout) -> bool {
    let unplaced = (0..ships.len()).filter(|&ship| layout[ship].is_empty());
    let Some(ship) = unplaced.min_by_key(|&ship| ships[ship].len()) else {
        return true;
    };
    let taken = taken(layout);
    for placement in ships[ship] {
        if !placement.cells().intersects(taken) {
            layout[ship] = placement.cells();
            if complete(ships, layout) {
                return true;
            }
        }
    }
    layout[ship] = CellSet::EMPTY;
    false
}
