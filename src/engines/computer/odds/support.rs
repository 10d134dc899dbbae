//! Which placements are part of some whole layout.

use super::sampler::moves;
use crate::{
    engines::computer::Weights,
    rules::{
        CellSet, Placement, PlacementSet, Ship, Touching,
        layouts::{self, Undecided},
    },
};

/// The placements for which a layout has been found, or could not be ruled out in the steps allowed.
pub struct Support {
    /// By [`Ship::index`].
    found: [PlacementSet; Ship::ALL.len()],
    touching: Touching,
    steps: usize,
}

impl Support {
    pub fn new(touching: Touching, steps: usize) -> Self {
        let found = Ship::ALL.map(PlacementSet::empty);
        Self {
            found,
            touching,
            steps,
        }
    }

    pub fn of(&self, ship: Ship) -> PlacementSet {
        self.found[ship.index()]
    }

    /// Takes the placements that have any weight as possible.
    pub fn take_known(&mut self, known: &Weights) {
        for placement in Ship::ALL.into_iter().flat_map(|ship| known.possible(ship)) {
            self.found[placement.ship().index()] |= placement.into();
        }
    }

    /// Adds what is possible when each ship takes one of its given placements and `hits` are
    /// covered, and says whether anything is.
    pub fn add(&mut self, ships: &[PlacementSet], hits: CellSet) -> bool {
        self.search_all(ships, hits).unwrap_or_else(|Undecided| {
            ships
                .iter()
                .for_each(|&set| self.found[set.ship().index()] |= set);
            true
        })
    }

    fn search_all(&mut self, ships: &[PlacementSet], hits: CellSet) -> Result<bool, Undecided> {
        if !self.search(ships, ships, hits)? {
            return Ok(false);
        }
        for (ship, &set) in ships.iter().enumerate() {
            if ships[..ship].contains(&set) {
                continue;
            }
            // One search serves all the placements still in doubt, and shows when none is possible.
            let mut narrowed = ships.to_vec();
            narrowed[ship] = set - self.of(set.ship());
            while !narrowed[ship].is_empty() && self.search(&narrowed, ships, hits)? {
                narrowed[ship] = set - self.of(set.ship());
            }
        }
        Ok(true)
    }

    /// Looks for a layout among `narrowed`. If there is one, every placement of `ships` that one
    /// of its ships could move to is possible too.
    fn search(
        &mut self,
        narrowed: &[PlacementSet],
        ships: &[PlacementSet],
        hits: CellSet,
    ) -> Result<bool, Undecided> {
        let found = layouts::find_within(narrowed, hits, self.touching, &mut self.steps)?;
        let Some(layout) = found else {
            return Ok(false);
        };
        let cells = layout.iter().copied().map(Placement::cells).collect();
        for (&moved, &set) in layout.iter().zip(ships) {
            self.found[set.ship().index()] |= moves(moved, set, cells, hits, self.touching);
        }
        Ok(true)
    }
}
