//! Turns "do these ships clash?" into a sum, so that all placements can be tested at once.
//!
//! A footprint is a rectangle of cells, with the edges and corners between them. In any rectangle,
//! cells less edges plus corners make 1. The part that footprints share is a rectangle or nothing,
//! so that sum over it is 1 if they all clash with each other, and 0 if not.

use std::sync::OnceLock;

use crate::{
    ai::weights::every_placement,
    rules::{Cell, Placement, Touching},
};

/// Cells and edges take turns along a side. Where ships may not touch, a footprint takes one more
/// cell to the right and below, so that ships clash just when their footprints meet.
const SIDE: usize = 2 * Cell::SIDE as usize + 1;

/// A number for each cell, edge and corner.
pub type Field = [f64; SIDE * SIDE];
pub const BLANK: Field = [0.0; SIDE * SIDE];

/// Places in a [`Field`].
#[derive(Default)]
pub struct Footprint {
    cells_and_corners: Vec<u16>,
    edges: Vec<u16>,
}

impl Footprint {
    /// By [`Placement::index`].
    pub fn all(touching: Touching) -> &'static [Self] {
        static TABLES: [OnceLock<Vec<Footprint>>; 2] = [OnceLock::new(), OnceLock::new()];
        let table = || {
            every_placement()
                .map(|at| Self::new(at, touching))
                .collect()
        };
        TABLES[touching as usize].get_or_init(table)
    }

    fn new(placement: Placement, touching: Touching) -> Self {
        let margin = u8::from(touching == Touching::Forbidden);
        let span = |first: u8, last: u8| u16::from(2 * first)..u16::from(2 * (last + margin) + 1);
        let (start, end) = (placement.start(), placement.end());
        let mut footprint = Self::default();
        for row in span(start.row(), end.row()) {
            for column in span(start.column(), end.column()) {
                let places = match (row + column) % 2 {
                    0 => &mut footprint.cells_and_corners,
                    _ => &mut footprint.edges,
                };
                places.push(row * SIDE as u16 + column);
            }
        }
        footprint
    }

    pub fn size(&self) -> usize {
        self.cells_and_corners.len() + self.edges.len()
    }

    /// Adds `weight` all over the footprint.
    #[inline]
    pub fn paint(&self, field: &mut Field, weight: f64) {
        for &place in &self.cells_and_corners {
            field[usize::from(place)] += weight;
        }
        for &place in &self.edges {
            field[usize::from(place)] += weight;
        }
    }

    /// The weight of the footprints painted on a field that meet this one.
    #[inline]
    pub fn meets(&self, field: &Field) -> f64 {
        let (mut added, mut taken) = (0.0, 0.0);
        for &place in &self.cells_and_corners {
            added += field[usize::from(place)];
        }
        for &place in &self.edges {
            taken += field[usize::from(place)];
        }
        added - taken
    }
}
