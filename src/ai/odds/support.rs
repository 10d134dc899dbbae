//! Which placements are part of some whole layout.

use crate::{
    ai::Weights,
    rules::{CellSet, Placement, Ship, Touching},
};

/// For each ship, the cells that it keeps the others from: none until it is placed.
type Claims = [CellSet; Ship::ALL.len()];

/// The placements for which a layout has been found.
pub struct Support {
    found: Weights,
    touching: Touching,
}

impl Support {
    pub fn new(touching: Touching) -> Self {
        let found = Weights::filled(0.0);
        Self { found, touching }
    }

    pub fn weights(&self) -> &Weights {
        &self.found
    }

    /// Adds what is possible when each ship takes one of its given placements, and says whether
    /// anything is.
    pub fn add(&mut self, ships: &[&[Placement]]) -> bool {
        let mut layout = Claims::default();
        if !complete(ships, &mut layout, self.touching) {
            return false;
        }
        for (ship, &placements) in ships.iter().enumerate() {
            let mut others = claimed_by_others(&layout, ship);
            for &placement in placements {
                if self.found[placement] > 0.0 {
                    continue;
                }
                // Most placements fit into the last layout found, and need no search.
                if placement.cells().intersects(others) {
                    let mut trial = Claims::default();
                    trial[ship] = placement.claim(self.touching);
                    if !complete(ships, &mut trial, self.touching) {
                        continue;
                    }
                    others = claimed_by_others(&trial, ship);
                }
                self.found[placement] = 1.0;
            }
        }
        true
    }
}

fn claimed_by_others(layout: &Claims, ship: usize) -> CellSet {
    let mut others = *layout;
    others[ship] = CellSet::EMPTY;
    others.into_iter().collect()
}

/// Places the ships that `layout` lacks, if that can be done, those with the least choice first.
fn complete(ships: &[&[Placement]], layout: &mut Claims, touching: Touching) -> bool {
    let unplaced = (0..ships.len()).filter(|&ship| layout[ship].is_empty());
    let Some(ship) = unplaced.min_by_key(|&ship| ships[ship].len()) else {
        return true;
    };
    let taken = claimed_by_others(layout, ship);
    for placement in ships[ship] {
        if !placement.cells().intersects(taken) {
            layout[ship] = placement.claim(touching);
            if complete(ships, layout, touching) {
                return true;
            }
        }
    }
    layout[ship] = CellSet::EMPTY;
    false
}
