//! Turns "do these ships clash?" into a sum, so that all placements can be tested at once.
//!
//! A footprint is a rectangle of cells, with the edges and corners between them. In any rectangle,
//! cells less edges plus corners make 1. The part that footprints share is a rectangle or nothing,
//! so that sum over it is 1 if they all clash with each other, and 0 if not.
//!
//! Where ships may not touch, a footprint takes one more cell to the right and below, so that ships
//! clash just when their footprints meet. Those are too large to walk over. Only their four corners
//! are visited, and running sums over the whole field do the rest.

use std::sync::OnceLock;

use crate::rules::{Cell, Placement, Ship, Touching};

/// Cells and edges take turns along a side, which has room for the margin and a corner past it.
const SIDE: usize = 2 * (Cell::SIDE as usize + 1);

/// A number for each cell, edge and corner.
pub type Field = [f64; SIDE * SIDE];
pub const BLANK: Field = [0.0; SIDE * SIDE];

/// The points in a [`Field`] that count for and against a placement.
#[derive(Default)]
pub struct Footprint {
    added: Vec<u16>,
    taken: Vec<u16>,
    only_corners: bool,
}

impl Footprint {
    /// By [`Placement::index`].
    pub fn all(touching: Touching) -> &'static [Self] {
        static TABLES: [OnceLock<Vec<Footprint>>; 2] = [OnceLock::new(), OnceLock::new()];
        let table = || Placement::all().map(|at| Self::new(at, touching)).collect();
        TABLES[touching as usize].get_or_init(table)
    }

    fn new(placement: Placement, touching: Touching) -> Self {
        let point = |row: u8, column: u8| u16::from(row) * SIDE as u16 + u16::from(column);
        let (start, end) = (placement.start(), placement.end());
        let (top, left) = (2 * start.row(), 2 * start.column());
        let (bottom, right) = (2 * end.row(), 2 * end.column());
        if touching == Touching::Forbidden {
            // Over an edge and the margin's cell, to the first point outside.
            let (below, beyond) = (bottom + 3, right + 3);
            return Self {
                added: vec![point(top, left), point(below, beyond)],
                taken: vec![point(top, beyond), point(below, left)],
                only_corners: true,
            };
        }
        let mut footprint = Self::default();
        for row in top..bottom + 1 {
            for column in left..right + 1 {
                match is_edge(row.into(), column.into()) {
                    true => footprint.taken.push(point(row, column)),
                    false => footprint.added.push(point(row, column)),
                }
            }
        }
        footprint
    }

    /// How many points are visited for a placement of a ship.
    pub fn size(ship: Ship, touching: Touching) -> usize {
        match touching {
            Touching::Allowed => 2 * usize::from(ship.length()) - 1,
            Touching::Forbidden => 4,
        }
    }

    /// Adds `weight` all over the footprint, once the field has been [filled in](fill_in).
    #[inline]
    pub fn paint(&self, field: &mut Field, weight: f64) {
        for &point in &self.added {
            field[usize::from(point)] += weight;
        }
        let weight = if self.only_corners { -weight } else { weight };
        for &point in &self.taken {
            field[usize::from(point)] += weight;
        }
    }

    /// The weight of the footprints that meet this one, on a field that is [summed up](sum_up).
    #[inline]
    pub fn meets(&self, field: &Field) -> f64 {
        let (mut added, mut taken) = (0.0, 0.0);
        for &point in &self.added {
            added += field[usize::from(point)];
        }
        for &point in &self.taken {
            taken += field[usize::from(point)];
        }
        added - taken
    }
}

#[inline]
fn is_edge(row: usize, column: usize) -> bool {
    (row + column) % 2 == 1
}

/// Spreads what was painted on corners over their rectangles.
pub fn fill_in(field: &mut Field, touching: Touching) {
    if touching == Touching::Forbidden {
        let mut above = [0.0; SIDE];
        for row in field.as_chunks_mut::<SIDE>().0 {
            let mut before = 0.0;
            for column in 0..SIDE {
                before += row[column];
                above[column] += before;
            }
            *row = above;
        }
    }
}

/// Gives each point the sum of all above and left of it, so that four corners give a rectangle's.
pub fn sum_up(field: &mut Field, touching: Touching) {
    if touching == Touching::Forbidden {
        let mut above = [0.0; SIDE];
        for (row, points) in field.as_chunks_mut::<SIDE>().0.iter_mut().enumerate() {
            let mut before = 0.0;
            for column in 0..SIDE {
                let own = std::mem::replace(&mut points[column], above[column]);
                above[column] += before;
                before += if is_edge(row, column) { -own } else { own };
            }
        }
    }
}
