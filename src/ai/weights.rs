//! A number for each placement of each ship.

use std::ops::{Index, IndexMut};

use crate::rules::{Cell, Fleet, Placement, Ship};

/// How likely each placement is: before a game, in any unit; or as a chance, given what is known.
#[derive(Clone, Debug, PartialEq)]
pub struct Weights(Vec<f64>);

impl Weights {
    pub fn filled(weight: f64) -> Self {
        Self(vec![weight; Placement::COUNT])
    }

    pub fn from_fn(mut weight: impl FnMut(Placement) -> f64) -> Self {
        let mut weights = Self::filled(0.0);
        for placement in every_placement() {
            weights[placement] = weight(placement);
        }
        weights
    }

    /// The weight of some placements together.
    pub fn total(&self, placements: &[Placement]) -> f64 {
        placements.iter().map(|&placement| self[placement]).sum()
    }

    /// The product of its ships' weights.
    pub fn of_fleet(&self, fleet: &Fleet) -> f64 {
        fleet
            .placements()
            .map(|placement| self[placement])
            .product()
    }

    /// Scales each ship's weights to add up to 1, unless they are all 0.
    pub fn normalised(mut self) -> Self {
        for placements in Ship::ALL.map(Placement::all) {
            let total = self.total(placements);
            if total > 0.0 {
                placements.iter().for_each(|&place| self[place] /= total);
            }
        }
        self
    }

    /// A ship's placements that have any weight.
    pub fn possible(&self, ship: Ship) -> impl Iterator<Item = Placement> + Clone + '_ {
        let placements = Placement::all(ship).iter().copied();
        placements.filter(|&placement| self[placement] > 0.0)
    }

    /// For each cell, the weight of all the placements that cover it.
    pub fn by_cell(&self) -> [f64; Cell::COUNT] {
        let mut cells = [0.0; Cell::COUNT];
        for placement in Ship::ALL.into_iter().flat_map(|ship| self.possible(ship)) {
            for cell in placement.cell_indices() {
                cells[cell] += self[placement];
            }
        }
        cells
    }
}

pub fn every_placement() -> impl Iterator<Item = Placement> {
    Ship::ALL.into_iter().flat_map(Placement::all).copied()
}

impl Index<Placement> for Weights {
    type Output = f64;

    #[inline]
    fn index(&self, placement: Placement) -> &f64 {
        &self.0[placement.index()]
    }
}

impl IndexMut<Placement> for Weights {
    #[inline]
    fn index_mut(&mut self, placement: Placement) -> &mut f64 {
        &mut self.0[placement.index()]
    }
}
