//! A whole fleet.

use super::{
    Announcement, Cell, CellSet, Draft, FleetError, Hits, Placement, Rules, Shape, Ship, Touching,
};

impl Draft {
    /// The one way to make a [`Fleet`].
    ///
    /// # Errors
    /// If a ship is missing.
    pub fn finish(mut self) -> Result<Fleet, FleetError> {
        let missing: Vec<Ship> = self.missing().collect();
        if !missing.is_empty() {
            return Err(FleetError::Missing(missing));
        }
        // A fleet is the same fleet under either rule.
        self.touching = Touching::Allowed;
        Ok(Fleet(self))
    }
}

/// A whole, legal fleet. It displays as the placement string `A:A1-A5;B:B6-E6;S:H3-J3`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, derive_more::Display)]
pub struct Fleet(Draft);

impl Fleet {
    /// Its grid, and which ships it has.
    pub fn shape(&self) -> Shape {
        self.0.shape()
    }

    /// The ship that covers a cell.
    pub fn ship_at(&self, cell: Cell) -> Option<Ship> {
        self.0.at(cell).map(Placement::ship)
    }

    /// What is announced for a shot at an untried cell, after shots at these earlier ones.
    pub fn answer(&self, cell: Cell, earlier: CellSet, hits: Hits) -> Announcement {
        match self.0.at(cell) {
            None => Announcement::Miss,
            Some(ship) if ship.cells().is_subset(earlier | cell.into()) => {
                Announcement::Sunk(ship.ship())
            }
            Some(ship) => Announcement::Hit((hits == Hits::Named).then_some(ship.ship())),
        }
    }

    /// Whether it is legal in a game with these rules.
    pub fn obeys(&self, rules: Rules) -> bool {
        let mut draft = Draft::new(rules.shape, rules.touching);
        self.shape() == rules.shape && self.placements().all(|ship| draft.add(ship).is_ok())
    }

    /// For moving its ships again.
    pub fn as_draft(&self) -> &Draft {
        &self.0
    }

    /// Its ships, longest first.
    pub fn placements(&self) -> impl Iterator<Item = Placement> + Clone + '_ {
        self.0.placements()
    }

    /// The cells that its ships cover.
    pub fn cells(&self) -> CellSet {
        self.placements().map(Placement::cells).collect()
    }
}
