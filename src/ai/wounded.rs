//! The ships that have been hit and are still afloat.

use super::Weights;
use crate::rules::{CellSet, Knowledge, Placement};

/// Every placement that a wounded ship may have.
pub struct Wounded {
    placements: Vec<Placement>,
    hits: CellSet,
}

impl Wounded {
    /// `None` unless some ship afloat is certain to have been hit. `possible` has weight on just
    /// the placements that are part of some layout.
    pub fn find(knowledge: &Knowledge, possible: &Weights) -> Option<Self> {
        let hits = knowledge.hits();
        let afloat = knowledge.afloat().flat_map(|ship| possible.possible(ship));
        let placements: Vec<Placement> = afloat
            .filter(|placement| placement.cells().intersects(hits))
            .collect();
        (!placements.is_empty()).then_some(Self { placements, hits })
    }

    pub fn placements(&self) -> &[Placement] {
        &self.placements
    }

    /// The hits within a placement.
    pub fn hits_in(&self, placement: Placement) -> CellSet {
        placement.cells() & self.hits
    }

    /// The untried cells of a placement that lie next to one of its hits.
    pub fn next_in(&self, placement: Placement) -> CellSet {
        self.hits_in(placement).neighbours() & placement.cells()
    }

    /// The cells next to a hit where the same ship may go on.
    pub fn targets(&self) -> CellSet {
        let placements = self.placements.iter();
        placements.map(|&place| self.next_in(place)).collect()
    }

    /// All the cells where a wounded ship may lie.
    pub fn reach(&self) -> CellSet {
        self.placements.iter().map(|place| place.cells()).collect()
    }
}
