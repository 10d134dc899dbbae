//! A number for each placement of each class of ship.

use std::ops::{Index, IndexMut};

use crate::rules::{Cell, Fleet, Grid, Placement, PlacementSet, Ship, layouts::Bias};

/// How likely each placement is: before a game, in any unit; or as the chance that a ship of its
/// class lies there, given what is known.
#[derive(Clone, Debug, PartialEq)]
pub struct Weights(Vec<f64>);

impl Weights {
    pub fn filled(weight: f64) -> Self {
        Self(vec![weight; Placement::COUNT])
    }

    pub fn from_fn(weight: impl FnMut(Placement) -> f64) -> Self {
        Self(Placement::all().map(weight).collect())
    }

    /// With 0 for each placement that runs off the grid.
    pub fn on_grid(grid: Grid, mut weight: impl FnMut(Placement) -> f64) -> Self {
        Self::from_fn(|at| {
            if grid.contains(at.end()) {
                weight(at)
            } else {
                0.0
            }
        })
    }

    /// The weight of some placements together.
    pub fn total(&self, placements: PlacementSet) -> f64 {
        let (weights, mut total) = (self.of_class(placements.ship()), 0.0);
        placements.for_each_rank(|rank| total += weights[rank]);
        total
    }

    /// By [`Placement::rank`].
    fn of_class(&self, ship: Ship) -> &[f64] {
        &self.0[Placement::indices(ship)]
    }

    /// Each weight times the other's for the same placement.
    pub fn times(&self, other: &Self) -> Self {
        let mut product = self.clone();
        for (weight, factor) in product.0.iter_mut().zip(&other.0) {
            *weight *= factor;
        }
        product
    }

    /// Adds a multiple of the other's weights for one class.
    pub fn add_class(&mut self, ship: Ship, factor: f64, other: &Self) {
        for index in Placement::indices(ship) {
            self.0[index] += factor * other.0[index];
        }
    }

    /// Adds the same weight to each of some placements.
    pub fn add(&mut self, placements: PlacementSet, weight: f64) {
        let of_class = &mut self.0[Placement::indices(placements.ship())];
        placements.for_each_rank(|rank| of_class[rank] += weight);
    }

    /// The product of its ships' weights.
    pub fn of_fleet(&self, fleet: &Fleet) -> f64 {
        fleet
            .placements()
            .map(|placement| self[placement])
            .product()
    }

    /// Scales each class's weights to add up to 1, unless they are all 0.
    pub fn normalised(mut self) -> Self {
        for ship in Ship::ALL {
            let weights = &mut self.0[Placement::indices(ship)];
            let total: f64 = weights.iter().sum();
            if total > 0.0 {
                weights.iter_mut().for_each(|weight| *weight /= total);
            }
        }
        self
    }

    /// The placements of a class that have any weight.
    pub fn possible(&self, ship: Ship) -> impl Iterator<Item = Placement> + Clone + '_ {
        let placements = Placement::of_class(ship).iter().copied();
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

impl Bias for Weights {
    fn total(&self, placements: PlacementSet) -> f64 {
        Self::total(self, placements)
    }

    fn at(&self, placements: PlacementSet, mut point: f64) -> Option<Placement> {
        let (weights, mut found) = (self.of_class(placements.ship()), None);
        placements.for_each_rank(|rank| {
            if point >= 0.0 && weights[rank] > 0.0 {
                (point, found) = (point - weights[rank], Some(rank));
            }
        });
        Placement::of_class(placements.ship()).get(found?).copied()
    }
}

/// By multiplying: `powi` may round differently from platform to platform.
#[inline]
pub fn power(base: f64, exponent: usize) -> f64 {
    match exponent {
        1 => base,
        _ => (0..exponent).fold(1.0, |product, _| product * base),
    }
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
