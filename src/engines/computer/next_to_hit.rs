//! The rule that binds every level: while a ship that it has hit is afloat, the computer fires next
//! to an earlier hit. In a salvo, the first shot does.

use super::Weights;
use crate::rules::{CellSet, Knowledge, Placement};

/// Every placement that a wounded ship may have.
pub struct Wounded {
    pub placements: Vec<Placement>,
    pub hits: CellSet,
}

impl Wounded {
    /// `None` unless some ship afloat is certain to have been hit. `possible` has weight on just
    /// the placements that are part of some layout.
    pub fn find(knowledge: &Knowledge, possible: &Weights) -> Option<Self> {
        let hits = knowledge.hits();
        let placements = Placement::all().filter(|&placement| {
            let cells = placement.cells();
            possible[placement] > 0.0 && cells.intersects(hits) && !cells.is_subset(hits)
        });
        Self::among(placements.collect(), hits)
    }

    fn among(placements: Vec<Placement>, hits: CellSet) -> Option<Self> {
        (!placements.is_empty()).then_some(Self { placements, hits })
    }

    /// The ships of which a salvo will tell nothing, with its `sure` shots counted as hits. It
    /// tells of one that those may sink, or that one of its `guesses` may hit.
    pub fn neglected_by(&self, sure: CellSet, guesses: CellSet) -> Option<Self> {
        let hits = self.hits | sure;
        let tested = |cells: &CellSet| cells.intersects(guesses) || cells.is_subset(hits);
        let cells = self.placements.iter().map(|place| place.cells());
        let attended = cells.filter(tested).collect::<CellSet>() & self.hits;
        let mut placements = self.placements.clone();
        placements.retain(|place| !place.cells().intersects(attended));
        Self::among(placements, hits)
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
