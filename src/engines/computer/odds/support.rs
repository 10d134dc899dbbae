//! Which placements are part of some whole layout.

use crate::rules::{CellSet, Placement, PlacementSet, Ship, Touching, layouts};

/// The placements for which a layout has been found.
pub struct Support {
    /// By [`Ship::index`].
    found: [PlacementSet; Ship::ALL.len()],
    touching: Touching,
}

impl Support {
    pub fn new(touching: Touching) -> Self {
        let found = Ship::ALL.map(PlacementSet::empty);
        Self { found, touching }
    }

    pub fn of(&self, ship: Ship) -> PlacementSet {
        self.found[ship.index()]
    }

    /// Adds what is possible when each ship takes one of its given placements, and says whether
    /// anything is.
    pub fn add(&mut self, ships: &[PlacementSet]) -> bool {
        if !self.search(ships, ships) {
            return false;
        }
        for (ship, &set) in ships.iter().enumerate() {
            if ships[..ship].contains(&set) {
                continue;
            }
            // One search serves all the placements still in doubt, and shows when none is possible.
            let mut narrowed = ships.to_vec();
            narrowed[ship] = set - self.of(set.ship());
            while !narrowed[ship].is_empty() && self.search(&narrowed, ships) {
                narrowed[ship] = set - self.of(set.ship());
            }
        }
        true
    }

    /// Looks for a layout among `narrowed`. If there is one, every placement of `ships` that one
    /// of its ships could move to is possible too.
    fn search(&mut self, narrowed: &[PlacementSet], ships: &[PlacementSet]) -> bool {
        let Some(layout) = layouts::find(narrowed, CellSet::EMPTY, self.touching) else {
            return false;
        };
        for (&moved, set) in layout.iter().zip(ships) {
            let others = layout.iter().copied().filter(|&other| other != moved);
            let taken = self.touching.claim(others.map(Placement::cells).collect());
            self.found[set.ship().index()] |= set.avoiding(taken);
        }
        true
    }
}
