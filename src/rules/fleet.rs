//! A whole fleet.

use std::fmt;

use rand::{Rng, seq::IndexedRandom};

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
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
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

    /// A fleet with all legal layouts equally likely.
    pub fn random(shape: Shape, touching: Touching, rng: &mut impl Rng) -> Self {
        loop {
            let draw = |ship| Placement::of_class(ship).choose(rng).copied();
            if let Some(fleet) = Self::attempt(shape, touching, draw) {
                return fleet;
            }
        }
    }

    /// Draws a placement for each ship, and gives up at the first clash. The caller must then start
    /// the whole fleet again: redrawing only one ship would favour the earlier ones.
    pub(crate) fn attempt(
        shape: Shape,
        touching: Touching,
        mut draw: impl FnMut(Ship) -> Option<Placement>,
    ) -> Option<Self> {
        // Ten ships take about 3,900 attempts, so only one that succeeds is made into a draft.
        let (mut drawn, mut taken) = (
            Vec::with_capacity(shape.ships().len()),
            !shape.grid().cells(),
        );
        for &ship in shape.ships() {
            let placement = draw(ship).filter(|it| !it.cells().intersects(taken))?;
            taken |= placement.claim(touching);
            drawn.push(placement);
        }
        let mut draft = Draft::new(shape, touching);
        drawn.into_iter().try_for_each(|it| draft.add(it)).ok()?;
        draft.finish().ok()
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

    pub fn as_draft(&self) -> &Draft {
        &self.0
    }

    /// Its ships, longest first.
    pub fn placements(&self) -> impl Iterator<Item = Placement> + Clone + '_ {
        self.0.placements()
    }

    pub fn cells(&self) -> CellSet {
        self.placements().map(Placement::cells).collect()
    }
}

impl fmt::Display for Fleet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
