//! The ships that have not been hit yet, in the form that planning a search needs.

use super::Outlook;
use crate::rules::{Cell, CellSet, Placement, Ship};

/// The Destroyer's length.
pub const SHORTEST: u8 = 2;
/// The Carrier's.
const LONGEST: usize = 5;

/// A number for each length of ship, shortest first.
pub type ByLength = [f32; LONGEST + 1 - SHORTEST as usize];

/// The misses in sinking a ship, for each of its placements through the first hit.
const MISSES_PER_LAIR: ByLength = [0.5, 0.3, 0.22, 0.17];
/// What such a miss costs while other ships remain, for it helps to find them.
const SHARED_MISS: f32 = 0.8;
/// An expected number of unfound ships that is nearer two than one.
const SEVERAL_SHIPS: f32 = 1.5;
/// Rarer placements are taken to have this chance, so that no plan overlooks them.
const RAREST: f32 = 1e-5;

/// One place where an unfound ship may lie.
#[derive(Clone, Copy)]
pub struct Lair {
    cells: [Cell; LONGEST],
    length: u8,
    pub chance: f32,
}

/// The Cruiser and the Submarine are hunted as one, since they fit the same lairs.
pub struct Quarry {
    /// How many ships may be unfound.
    pub ships: usize,
    /// The cells that some lair covers.
    pub cells: CellSet,
    /// The cells that some lair of the shortest ship covers.
    pub cells_of_shortest: CellSet,
    /// The chance that a ship of each length is unfound.
    pub unfound: ByLength,
    /// That chance for the second ship of three cells, as a share of the first one's.
    twin: f32,
    /// The misses in sinking a ship, for each unit of the chance with which it was found.
    misses_per_chance: ByLength,
    by_cell: Vec<Vec<Lair>>,
}

impl Quarry {
    /// Only the ships with more cells than `longer_than`. One that lies on a cell marked for this
    /// salvo is as good as found.
    pub fn new(outlook: &Outlook, longer_than: u8) -> Self {
        let (chances, found) = (&outlook.chances, outlook.knowledge.hits() | outlook.marked);
        let chance = |placement: Placement| {
            let unhit = !placement.cells().intersects(found);
            if unhit && chances[placement] > 0.0 && placement.ship().length() > longer_than {
                RAREST.max(chances[placement] as f32)
            } else {
                0.0
            }
        };
        let total = |ship| Placement::all(ship).iter().map(|&at| chance(at)).sum();
        let totals: [f32; Ship::ALL.len()] = Ship::ALL.map(total);
        let [_, _, cruiser, submarine, _] = totals;
        let mut quarry = Self {
            ships: totals.iter().filter(|&&total| total > 0.0).count(),
            cells: CellSet::EMPTY,
            cells_of_shortest: CellSet::EMPTY,
            unfound: ByLength::default(),
            twin: cruiser.min(submarine) / cruiser.max(submarine).max(RAREST),
            misses_per_chance: ByLength::default(),
            by_cell: vec![Vec::new(); Cell::COUNT],
        };
        let mut squares = ByLength::default();
        for ship in [
            Ship::Destroyer,
            Ship::Submarine,
            Ship::Battleship,
            Ship::Carrier,
        ] {
            for (index, &placement) in Placement::all(ship).iter().enumerate() {
                let mut lair = Lair::new(placement, chance(placement));
                if ship == Ship::Submarine {
                    let cruiser = chance(Placement::all(Ship::Cruiser)[index]);
                    lair.chance = (lair.chance + cruiser) / (1.0 + quarry.twin);
                }
                if lair.chance > 0.0 {
                    squares[lair.class()] += lair.chance * lair.chance;
                    quarry.add(lair);
                }
            }
            if quarry.cells_of_shortest.is_empty() {
                quarry.cells_of_shortest = quarry.cells;
            }
        }
        let several = totals.iter().sum::<f32>() >= SEVERAL_SHIPS;
        let price = if several { SHARED_MISS } else { 1.0 };
        quarry.misses_per_chance = quarry.for_all_ships(std::array::from_fn(|class| {
            let typical_lair = squares[class] / quarry.unfound[class].max(RAREST);
            price * MISSES_PER_LAIR[class] / typical_lair.max(RAREST)
        }));
        quarry
    }

    fn add(&mut self, lair: Lair) {
        self.unfound[lair.class()] += lair.chance;
        for &cell in lair.cells() {
            self.cells.insert(cell);
            self.by_cell[cell.index()].push(lair);
        }
    }

    /// The length of the shortest ship that may be unfound, or [`SHORTEST`] if there is none.
    pub fn shortest(&self) -> u8 {
        let class = self.unfound.iter().position(|&chance| chance > 0.0);
        SHORTEST + class.unwrap_or(0) as u8
    }

    /// The lairs that cover a cell.
    #[inline]
    pub fn through(&self, cell: Cell) -> &[Lair] {
        &self.by_cell[cell.index()]
    }

    /// Turns a figure for one ship of each length into one for all the ships of that length.
    pub fn for_all_ships(&self, [two, three, four, five]: ByLength) -> ByLength {
        [two, three * (1.0 + self.twin), four, five]
    }

    /// The expected worth of what a shot at `cell` finds.
    pub fn worth_of(&self, cell: Cell, worth: ByLength) -> f32 {
        let lairs = self.through(cell).iter();
        lairs.map(|lair| worth[lair.class()] * lair.chance).sum()
    }

    /// The chance that the search goes on, when each length has this chance of being unfound.
    #[inline]
    pub fn any_left(&self, [two, three, four, five]: ByLength) -> f32 {
        let threes = (1.0 - three) * (1.0 - self.twin * three);
        1.0 - (1.0 - two) * threes * ((1.0 - four) * (1.0 - five))
    }

    /// The expected misses in sinking what a shot with these chances finds. The more lairs meet at
    /// a hit, the more guesses it takes to tell them apart.
    #[inline]
    pub fn misses_to_sink(&self, finds: ByLength) -> f32 {
        let misses = |class: usize| self.misses_per_chance[class] * finds[class] * finds[class];
        (misses(0) + misses(1)) + (misses(2) + misses(3))
    }
}

impl Lair {
    fn new(placement: Placement, chance: f32) -> Self {
        let mut cells = [placement.start(); LONGEST];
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
    pub fn class(&self) -> usize {
        usize::from(self.length - SHORTEST)
    }

    #[inline]
    pub fn cells(&self) -> &[Cell] {
        &self.cells[..usize::from(self.length)]
    }
}
