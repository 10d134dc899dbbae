//! Why a cell is likely or unlikely to hold a ship.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::position::Position;
use crate::rules::{Cell, CellSet, Direction, Placement};

/// A fact about an untried cell. A "way" is a placement that some fitting layout has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Reason {
    /// No way covers it.
    NoRoom,
    /// Some ways cover both it and another shot of the salvo.
    Covered,
    /// It is next to a hit, on ways that hold two hits or more.
    AlongLine,
    /// It is next to a hit, on ways that hold that hit.
    NextToHit,
    /// It is on ways that hold a hit, but is next to none of their hits.
    WithinReach,
    /// It is on no way that holds a hit, and the best cell is.
    OutOfReach,
    /// No cell that is left to choose has more ways.
    WidestWater,
    /// Its longest way has this length, and a longer ship is afloat.
    OnlyShortShips(u8),
    /// It has some ways, and another cell has more.
    SomeRoom,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Explanation {
    pub reason: Reason,
    /// How many ways through the cell the reason is about.
    pub ways: usize,
    /// Those of them that reach furthest left, right, up and down.
    pub examples: Vec<Placement>,
}

impl Explanation {
    /// Explains `cell` beside the `best` one, which it may be, with `marked` in the same salvo.
    pub(super) fn of(position: &Position, marked: CellSet, cell: Cell, best: Cell) -> Self {
        let all = position.ways();
        let those = |test: &dyn Fn(CellSet) -> bool| -> Vec<Placement> {
            let wanted = |way: &Placement| way.cells().contains(cell) && test(way.cells());
            all.iter().copied().filter(wanted).collect()
        };
        let hits = position.hits;
        let beside = CellSet::from(cell).neighbours() & hits;
        let is_crowded = cell != best && position.is_crowded(cell, marked);
        let tests: [(Reason, &dyn Fn(CellSet) -> bool); 4] = [
            (Reason::Covered, &|way| is_crowded && way.intersects(marked)),
            (Reason::AlongLine, &|way| {
                way.intersects(beside) && (way & hits).len() > 1
            }),
            (Reason::NextToHit, &|way| way.intersects(beside)),
            (Reason::WithinReach, &|way| way.intersects(hits)),
        ];
        for (reason, test) in tests {
            let ways = those(test);
            if !ways.is_empty() {
                return Self::new(reason, &ways);
            }
        }
        let ways = those(&|_| true);
        let reason = if ways.is_empty() {
            Reason::NoRoom
        } else if position.pursued_by(best.into()) {
            Reason::OutOfReach
        } else if ways.len() >= most_ways(&all, position.open - marked) {
            Reason::WidestWater
        } else if cell != best && longest(&ways) < position.longest_afloat {
            Reason::OnlyShortShips(longest(&ways))
        } else {
            Reason::SomeRoom
        };
        Self::new(reason, &ways)
    }

    fn new(reason: Reason, ways: &[Placement]) -> Self {
        let mut examples = Vec::new();
        for direction in Direction::BOTH {
            let lying = || ways.iter().filter(|way| way.direction() == direction);
            // Of two that reach as far, the shorter overlaps the opposite example less.
            let first = lying().min_by_key(|way| (way.start(), way.end()));
            let last = lying().min_by_key(|way| Reverse((way.end(), way.start())));
            examples.extend(first);
            examples.extend(last.filter(|way| Some(way.cells()) != first.map(|it| it.cells())));
        }
        Self {
            reason,
            ways: ways.len(),
            examples,
        }
    }
}

fn most_ways(ways: &[Placement], among: CellSet) -> usize {
    let mut counts = [0; Cell::COUNT];
    for cell in ways.iter().flat_map(|way| (way.cells() & among).iter()) {
        counts[cell.index()] += 1;
    }
    counts.into_iter().max().unwrap_or(0)
}

fn longest(ways: &[Placement]) -> u8 {
    let lengths = ways.iter().map(|way| way.ship().length());
    lengths.max().unwrap_or(0)
}
