//! Odds from a sample of whole layouts, for positions that the cluster expansion cannot weigh.
//! The seed is fixed, so a position always gets the same odds.

use rand::RngExt;

use crate::{
    engines::computer::{Weights, random},
    rules::{
        CellSet, Placement, PlacementSet, Touching,
        layouts::{self, Bias, Even, Layout},
    },
};

pub struct LayoutSample<'a> {
    ships: &'a [PlacementSet],
    hits: CellSet,
    touching: Touching,
    prior: &'a Weights,
    /// The same, in a form that is much faster if all layouts are equally likely.
    bias: &'a dyn Bias,
    rng: random::Rng,
    layouts: Vec<Layout>,
    /// A small sample is likely to be every layout there is.
    is_large: bool,
}

impl<'a> LayoutSample<'a> {
    pub fn draw(
        ships: &'a [PlacementSet],
        hits: CellSet,
        touching: Touching,
        prior: &'a Weights,
        size: usize,
    ) -> Self {
        let bias: &dyn Bias = if *prior == Weights::filled(1.0) {
            &Even
        } else {
            prior
        };
        let mut rng = random::for_odds();
        let layouts = layouts::sample(ships, hits, touching, (bias, size), &mut rng);
        Self {
            is_large: 2 * layouts.len() > size,
            layouts,
            ships,
            hits,
            touching,
            prior,
            bias,
            rng,
        }
    }

    /// The weight of all the layouts.
    pub fn weight(&self) -> f64 {
        self.layouts.iter().map(|layout| layout.weight).sum()
    }

    /// For each placement, the weight of the layouts that hold it.
    ///
    /// Each ship's share goes to all the placements that it could move to, with the others left
    /// where they are. That is far less noisy than counting only where it happens to lie. In a large
    /// sample it then does move, so that layouts with a common ancestor drift apart.
    pub fn totals(&self) -> Weights {
        let (mut totals, rng) = (Weights::filled(0.0), &mut self.rng.clone());
        for layout in &self.layouts {
            let mut cells: CellSet = layout.placements().map(Placement::cells).collect();
            for (placement, &set) in layout.placements().zip(self.ships) {
                let free = moves(placement, set, cells, self.hits, self.touching);
                let total = self.bias.total(free);
                totals.add(free, layout.weight / total);
                if self.is_large
                    && let Some(moved) = self.bias.at(free, total * rng.random::<f64>())
                {
                    cells = (cells - placement.cells()) | moved.cells();
                }
            }
        }
        totals.times(self.prior)
    }

    /// The ways in which its layouts share the hits: each ship's placements, and a weight.
    pub fn cases(&self) -> Vec<(Vec<PlacementSet>, f64)> {
        let mut cases: Vec<(Vec<PlacementSet>, f64)> = Vec::new();
        for layout in &self.layouts {
            let with_same_hits = |(placement, set): (Placement, &PlacementSet)| {
                let own = placement.cells() & self.hits;
                set.covering(own).avoiding(self.hits - own)
            };
            let ships = Vec::from_iter(layout.placements().zip(self.ships).map(with_same_hits));
            match cases.iter_mut().find(|(known, _)| *known == ships) {
                Some((_, weight)) => *weight += layout.weight,
                None => cases.push((ships, layout.weight)),
            }
        }
        cases
    }
}

/// Where one ship of a layout that covers `cells` could lie instead, among its own placements.
#[inline]
pub fn moves(
    ship: Placement,
    own: PlacementSet,
    cells: CellSet,
    hits: CellSet,
    touching: Touching,
) -> PlacementSet {
    let free = own.avoiding(touching.claim(cells - ship.cells()));
    free.covering(ship.cells() & hits)
}
