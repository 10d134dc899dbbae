//! The ships that have not been hit yet, in the form that planning a search needs.

use super::Beliefs;
use crate::rules::{Cell, CellSet, Placement, Ship};

/// A number for each length of ship, from 1.
pub type ByLength = [f32; Ship::LONGEST];

/// What a miss in sinking a ship costs while other ships remain, for it helps to find them.
const SHARED_MISS: f32 = 0.8;
/// An expected number of unfound ships that is nearer two than one.
const SEVERAL_SHIPS: f32 = 1.5;
/// Rarer placements are taken to have this chance, so that no plan overlooks them.
const RAREST: f32 = 1e-5;
/// A line of each length crosses a cell in twice that many ways.
const MOST_THROUGH_A_CELL: usize = Ship::LONGEST * (Ship::LONGEST + 1);

/// The misses in sinking a ship, for each of its placements through the first hit.
fn misses_per_placement(ship: Ship) -> f32 {
    match ship {
        Ship::Carrier => 0.17,
        Ship::Battleship => 0.22,
        Ship::Cruiser | Ship::Submarine => 0.3,
        Ship::Destroyer => 0.5,
        Ship::PatrolBoat => 0.0,
    }
}

/// A line of cells where an unfound ship of that length may lie.
#[derive(Clone, Copy)]
pub struct Candidate {
    cells: [Cell; Ship::LONGEST],
    length: u8,
    /// For the ship of that length that is likeliest to be unfound.
    pub chance: f32,
}

/// Ships of one length are searched for together, since they fit the same candidates.
pub struct Unfound {
    /// The cells that some candidate covers.
    pub cells: CellSet,
    /// The cells that some candidate of the shortest ship covers.
    pub cells_of_shortest: CellSet,
    /// For each length, the highest chance that one ship has of being unfound.
    pub chances: ByLength,
    /// Each further ship: its entry in `chances`, and its own chance as a share of that.
    further: Vec<(usize, f32)>,
    /// The misses in sinking a ship, for each unit of the chance with which it was found.
    misses_per_chance: ByLength,
    by_cell: Vec<Vec<Candidate>>,
}

impl Unfound {
    /// Only the ships with more cells than `longer_than`.
    pub fn new(beliefs: &Beliefs, longer_than: u8) -> Self {
        let mut unfound = Self {
            cells: CellSet::EMPTY,
            cells_of_shortest: CellSet::EMPTY,
            chances: ByLength::default(),
            further: Vec::new(),
            misses_per_chance: ByLength::default(),
            by_cell: Cell::all()
                .map(|_| Vec::with_capacity(MOST_THROUGH_A_CELL))
                .collect(),
        };
        for length in longer_than + 1..=Ship::LONGEST as u8 {
            unfound.add_length(length, beliefs);
            if unfound.cells_of_shortest.is_empty() {
                unfound.cells_of_shortest = unfound.cells;
            }
        }
        if unfound.for_all_ships(unfound.chances).iter().sum::<f32>() >= SEVERAL_SHIPS {
            unfound.misses_per_chance = unfound.misses_per_chance.map(|it| SHARED_MISS * it);
        }
        unfound.misses_per_chance = unfound.for_all_ships(unfound.misses_per_chance);
        unfound
    }

    fn add_length(&mut self, length: u8, beliefs: &Beliefs) {
        let chance = |placement: Placement| match beliefs.chance_unfound(placement) {
            0.0 => 0.0,
            chance => chance.max(RAREST),
        };
        let classes = Ship::ALL.into_iter().filter(|it| it.length() == length);
        let mut ships = Vec::new();
        let mut by_rank = Vec::new();
        for class in classes.clone() {
            let placements = Placement::of_class(class);
            by_rank.resize(placements.len(), 0.0);
            // A class that is expected to have 1.4 ships unfound has one for sure, and one maybe.
            let mut left: f32 = 0.0;
            for (&placement, of_length) in placements.iter().zip(&mut by_rank) {
                let chance = chance(placement);
                left += chance;
                *of_length += chance;
            }
            for _ in beliefs.knowledge.afloat().filter(|&ship| ship == class) {
                ships.extend((left > 0.0).then_some(left.min(1.0)));
                left -= 1.0;
            }
        }
        let likeliest = (0..ships.len()).reduce(|a, b| if ships[b] > ships[a] { b } else { a });
        let (Some(likeliest), Some(class)) = (likeliest, classes.clone().next()) else {
            return;
        };
        let (entry, highest) = (usize::from(length - 1), ships[likeliest]);
        let share = highest / ships.iter().sum::<f32>();
        ships.swap_remove(likeliest);
        self.further
            .extend(ships.iter().map(|ship| (entry, ship / highest)));

        let mut squares = 0.0;
        for (&placement, chance) in Placement::of_class(class).iter().zip(by_rank) {
            if share * chance > 0.0 {
                let candidate = Candidate::new(placement, share * chance);
                squares += candidate.chance * candidate.chance;
                self.add(candidate);
            }
        }
        let typical_chance = squares / self.chances[entry].max(RAREST);
        self.misses_per_chance[entry] = misses_per_placement(class) / typical_chance.max(RAREST);
    }

    fn add(&mut self, candidate: Candidate) {
        self.chances[candidate.entry()] += candidate.chance;
        for &cell in candidate.cells() {
            self.cells.insert(cell);
            self.by_cell[cell.index()].push(candidate);
        }
    }

    /// How many ships may be unfound.
    pub fn ships(&self) -> usize {
        self.further.len() + self.chances.iter().filter(|&&it| it > 0.0).count()
    }

    /// The length of the shortest ship that may be unfound, or 1 if there is none.
    pub fn shortest(&self) -> u8 {
        let entry = self.chances.iter().position(|&chance| chance > 0.0);
        1 + entry.unwrap_or(0) as u8
    }

    /// The candidates that cover a cell.
    #[inline]
    pub fn through(&self, cell: Cell) -> &[Candidate] {
        &self.by_cell[cell.index()]
    }

    /// Turns a figure for one ship of each length into one for all the ships of that length.
    pub fn for_all_ships(&self, one: ByLength) -> ByLength {
        let mut all = one;
        for &(entry, share) in &self.further {
            all[entry] += share * one[entry];
        }
        all
    }

    /// The expected worth of what a shot at `cell` finds.
    pub fn worth_of(&self, cell: Cell, worth: ByLength) -> f32 {
        let candidates = self.through(cell).iter();
        candidates.map(|it| worth[it.entry()] * it.chance).sum()
    }

    /// The chance that the search goes on, when each length has this chance of being unfound.
    #[inline]
    pub fn any_left(&self, chances: &ByLength) -> f32 {
        let [a, b, c, d, e] = *chances;
        let mut none = (1.0 - a) * (1.0 - b) * (1.0 - c) * (1.0 - d) * (1.0 - e);
        for &(entry, share) in &self.further {
            none *= 1.0 - share * chances[entry];
        }
        1.0 - none
    }

    /// The expected misses in sinking what a shot with these chances finds. The more candidates
    /// meet at a hit, the more guesses it takes to tell them apart.
    #[inline]
    pub fn misses_to_sink(&self, finds: &ByLength) -> f32 {
        sum(pairwise(
            self.misses_per_chance,
            *finds,
            |misses, chance| misses * chance * chance,
        ))
    }
}

// These two are written out, because a build for size unrolls no loop and planning is mostly this.
#[inline(always)]
pub fn sum([a, b, c, d, e]: ByLength) -> f32 {
    a + b + c + d + e
}

#[inline(always)]
pub fn pairwise(one: ByLength, other: ByLength, join: impl Fn(f32, f32) -> f32) -> ByLength {
    let ([a, b, c, d, e], [v, w, x, y, z]) = (one, other);
    [join(a, v), join(b, w), join(c, x), join(d, y), join(e, z)]
}

/// A figure for each length, from the figure for a class of that length.
pub fn by_length(figure: fn(Ship) -> f32) -> ByLength {
    let mut figures = ByLength::default();
    for ship in Ship::ALL {
        figures[usize::from(ship.length() - 1)] = figure(ship);
    }
    figures
}

impl Candidate {
    fn new(placement: Placement, chance: f32) -> Self {
        let mut cells = [placement.start(); Ship::LONGEST];
        for (slot, index) in cells.iter_mut().zip(placement.cell_indices()) {
            *slot = Cell::from_index(index).unwrap_or(*slot);
        }
        let length = placement.ship().length();
        Self {
            cells,
            length,
            chance,
        }
    }

    /// Its entry in a [`ByLength`].
    #[inline]
    pub fn entry(&self) -> usize {
        usize::from(self.length - 1)
    }

    #[inline]
    pub fn cells(&self) -> &[Cell] {
        &self.cells[..usize::from(self.length)]
    }
}
