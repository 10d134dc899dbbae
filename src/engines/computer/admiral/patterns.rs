//! Small sets of cells that the shortest unfound ship cannot avoid.

use std::sync::LazyLock;

use super::unfound::Unfound;
use crate::rules::{Cell, CellSet, Ship};

/// The length for which a matching of neighbours gives the smallest pattern.
pub const MATCHED_CELLS: u8 = 2;

/// For each cell of one colour, the neighbour that it is matched with.
type Partners = [Option<Cell>; Cell::COUNT];

/// The patterns of diagonals that lie `length` apart: one for each offset and either slope.
pub fn diagonals(length: u8) -> &'static [CellSet] {
    static PATTERNS: LazyLock<Vec<Vec<CellSet>>> = LazyLock::new(|| {
        let of_length = |length: u8| {
            // On a checkerboard, both slopes give the same patterns.
            let slopes = [1, length - 1]
                .into_iter()
                .take(if length > 2 { 2 } else { 1 });
            let lines = slopes.flat_map(|slope| (0..length).map(move |offset| (slope, offset)));
            let cells = |(slope, offset): (u8, u8)| {
                let on = |cell: &Cell| (cell.column() + slope * cell.row()) % length == offset;
                Cell::all().filter(on).collect()
            };
            lines.map(cells).collect()
        };
        (1..=Ship::LONGEST as u8).map(of_length).collect()
    });
    &PATTERNS[usize::from(length) - 1]
}

pub fn for_shortest(unfound: &Unfound) -> Vec<CellSet> {
    let mut patterns = diagonals(unfound.shortest()).to_vec();
    if unfound.shortest() == MATCHED_CELLS {
        for &colour in diagonals(MATCHED_CELLS) {
            let cover = smallest_cover(unfound.cells_of_shortest, colour);
            if !patterns.iter().any(|&pattern| cover.is_subset(pattern)) {
                patterns.push(cover);
            }
        }
    }
    patterns
}

/// The fewest cells that leave no two neighbours of `water` unsearched, keeping to one `colour` of
/// the checkerboard wherever that costs nothing.
///
/// Neighbours differ in colour, so Kőnig's theorem gives these cells from a maximum matching.
fn smallest_cover(water: CellSet, colour: CellSet) -> CellSet {
    let mut partners = [None; Cell::COUNT];
    let stays_single = |&cell: &Cell| !find_partner(cell, &mut (water - colour), &mut partners);
    let mut spared: CellSet = (water & colour).iter().filter(stays_single).collect();
    loop {
        let instead = spared.neighbours() & water;
        let their_partners = instead.iter().filter_map(|cell| partners[cell.index()]);
        let more = spared | their_partners.collect();
        if more == spared {
            return instead | ((water & colour) - spared);
        }
        spared = more;
    }
}

/// Matches a cell with a neighbour in `unasked`, rematching others if need be.
fn find_partner(cell: Cell, unasked: &mut CellSet, partners: &mut Partners) -> bool {
    let neighbours = CellSet::from(cell).neighbours() & *unasked;
    *unasked -= neighbours;
    for neighbour in neighbours.iter() {
        let rival = partners[neighbour.index()];
        if rival.is_none_or(|rival| find_partner(rival, unasked, partners)) {
            partners[neighbour.index()] = Some(cell);
            return true;
        }
    }
    false
}
