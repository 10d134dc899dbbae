//! The exhaustive search, which says whether exactly one fleet fits some clues.
//!
//! It keeps every place that a ship could still take. It takes one, and after searching on from
//! there, strikes it off. So ships of one length are never tried in two orders.

use serde::{Deserialize, Serialize};

use super::{Clues, Marks, Puzzle};
use crate::rules::{Cell, CellSet, Direction, Placement, Ship};

/// The places and lines that one search may examine. It counts work and not time, so that clues
/// get the same answer on every device.
const MOST_WORK: usize = 20_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, Serialize, Deserialize)]
pub enum Unsolved {
    #[error("the puzzle has no solution")]
    NoSolution,
    /// With the cells in which two of the solutions differ.
    #[error("the puzzle has several solutions: two of them differ at {}", super::text::spaced(*.0))]
    Several(CellSet),
    #[error("the puzzle takes too long to check: give more of its cells")]
    TooMuchWork,
}

/// # Errors
/// Unless exactly one fleet fits, and the search can tell within its bound.
pub fn solve(clues: Clues) -> Result<Puzzle, Unsolved> {
    let fleet = Solver::run(&clues, MOST_WORK)?;
    Ok(Puzzle { clues, fleet })
}

struct Place {
    ship: Ship,
    cells: CellSet,
    around: CellSet,
    /// The line that it lies along, as an index into [`Clues::lines`].
    line: usize,
}

#[derive(Clone)]
struct PartFleet<'a> {
    placed: CellSet,
    /// Cells that are known to be ships, and that no placed ship covers.
    uncovered: CellSet,
    /// For each class, how many are still to place.
    left: [u8; Ship::ALL.len()],
    /// For each line, the ship cells that it lacks.
    needs: [u8; 2 * Cell::SIDE as usize],
    /// Longest first.
    places: Vec<&'a Place>,
}

struct Solver<'a> {
    clues: &'a Clues,
    work_left: usize,
    found: Option<CellSet>,
}

impl Solver<'_> {
    fn run(clues: &Clues, work_left: usize) -> Result<CellSet, Unsolved> {
        let mut marks = clues.start();
        for (cell, piece) in clues.pieces() {
            piece.ways(cell, marks).next().ok_or(Unsolved::NoSolution)?;
            marks = marks | piece.only_way(cell, marks).unwrap_or_default();
        }
        let places = places(clues, marks);
        let count = |class| clues.ships().iter().filter(|&&it| it == class).count() as u8;
        let root = PartFleet {
            placed: CellSet::EMPTY,
            uncovered: marks.ships(),
            left: Ship::ALL.map(count),
            needs: std::array::from_fn(|line| clues.lines().get(line).map_or(0, |it| it.count)),
            places: places.iter().collect(),
        };
        let mut search = Solver {
            clues,
            work_left,
            found: None,
        };
        search.explore(root)?;
        search.found.ok_or(Unsolved::NoSolution)
    }

    fn explore(&mut self, mut branch: PartFleet) -> Result<(), Unsolved> {
        while self.narrow(&mut branch)? {
            if branch.places.is_empty() {
                let fleet = branch.placed;
                return match self.found.replace(fleet) {
                    Some(other) => Err(Unsolved::Several((other - fleet) | (fleet - other))),
                    None => Ok(()),
                };
            }
            let covering =
                (branch.places.iter()).position(|it| it.cells.intersects(branch.uncovered));
            let place = branch.places.remove(covering.unwrap_or(0));
            self.explore(self.with(&branch, place))?;
        }
        Ok(())
    }

    fn with<'p>(&self, branch: &PartFleet<'p>, place: &Place) -> PartFleet<'p> {
        let (mut left, mut needs) = (branch.left, branch.needs);
        let mut taken = place.cells | place.around;
        left[place.ship.index()] -= 1;
        for (index, line) in self.clues.lines().iter().enumerate() {
            if line.cells.intersects(place.cells) {
                needs[index] -= if index == place.line {
                    place.ship.length()
                } else {
                    1
                };
                if needs[index] == 0 {
                    taken |= line.cells;
                }
            }
        }
        let mut places = branch.places.clone();
        places.retain(|other| {
            !other.cells.intersects(taken)
                && left[other.ship.index()] > 0
                && other.ship.length() <= needs[other.line]
        });
        PartFleet {
            placed: branch.placed | place.cells,
            uncovered: branch.uncovered - place.cells,
            left,
            needs,
            places,
        }
    }

    /// Strikes off the places that the counts rule out. False if the branch has no solution.
    fn narrow(&mut self, branch: &mut PartFleet) -> Result<bool, Unsolved> {
        loop {
            let work = branch.places.len() + self.clues.lines().len();
            self.work_left = (self.work_left.checked_sub(work)).ok_or(Unsolved::TooMuchWork)?;
            let (mut room, mut lacking) = (CellSet::EMPTY, branch.left);
            for place in &branch.places {
                room |= place.cells;
                lacking[place.ship.index()] = lacking[place.ship.index()].saturating_sub(1);
            }
            if lacking != [0; Ship::ALL.len()] || !branch.uncovered.is_subset(room) {
                return Ok(false);
            }
            for (line, &needs) in self.clues.lines().iter().zip(&branch.needs) {
                if needs > 0 {
                    match (line.cells & room).len().checked_sub(needs.into()) {
                        None => return Ok(false),
                        Some(0) => branch.uncovered |= line.cells & room,
                        Some(_) => {}
                    }
                }
            }
            let (before, uncovered) = (branch.places.len(), branch.uncovered);
            branch.places.retain(|it| !it.around.intersects(uncovered));
            if branch.places.len() == before {
                return Ok(true);
            }
        }
    }
}

/// Every place that the clues alone allow a ship, longest first.
fn places(clues: &Clues, marks: Marks) -> Vec<Place> {
    let classes = Ship::ALL
        .into_iter()
        .filter(|it| clues.ships().contains(it));
    let fits =
        |it: &&Placement| !it.cells().intersects(marks.water()) && clues.has_room(**it, marks);
    let place = |it: &Placement| Place {
        ship: it.ship(),
        cells: it.cells(),
        around: it.cells().surroundings(),
        line: usize::from(match it.direction() {
            Direction::Horizontal => it.start().row(),
            Direction::Vertical => clues.side() + it.start().column(),
        }),
    };
    let all = classes.flat_map(Placement::of_class);
    all.filter(fits).map(place).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_search_stops_at_its_bound() {
        let clues = "4332221111 2433241100 0502231322 cJ7,wF1".parse().unwrap();
        assert_eq!(Solver::run(&clues, 500), Err(Unsolved::TooMuchWork));
        assert_eq!(Solver::run(&clues, MOST_WORK).unwrap().len(), 20);
    }
}
