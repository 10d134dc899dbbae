//! The fleet that everyone hunts on a date.
//!
//! A date's fleet never changes, so every step from the date to the fleet is written out here,
//! and none is borrowed from `rand` or from a table whose order could change.

use crate::{
    calendar::Day,
    rules::{Cell, Direction, Draft, Fleet, Hits, Placement, Rules, Shape, Ship, Touching},
};

/// The same for everyone, on every day.
pub const DAILY_RULES: Rules = Rules::standard(Shape::FIVE, Hits::Named);

const SHIPS: &[Ship] = &[
    Ship::Carrier,
    Ship::Battleship,
    Ship::Cruiser,
    Ship::Submarine,
    Ship::Destroyer,
];

impl Day {
    /// Five ships that may touch, with all legal layouts equally likely.
    pub fn fleet(self) -> Fleet {
        let mut numbers = SplitMix64(self.number().into());
        // A misfit starts the whole fleet again: redrawing one ship would favour the earlier ones.
        loop {
            if let Some(fleet) = attempt(&mut numbers) {
                return fleet;
            }
        }
    }
}

fn attempt(numbers: &mut SplitMix64) -> Option<Fleet> {
    let mut draft = Draft::new(Shape::FIVE, Touching::Allowed);
    for &ship in SHIPS {
        draft.add(placement(ship, numbers.draw())?).ok()?;
    }
    draft.finish().ok()
}

/// Any cell and either direction, so the ship may run off the grid. The remainders' bias is under
/// one part in 10¹⁶.
fn placement(ship: Ship, number: u64) -> Option<Placement> {
    let start = Cell::new((number % 10) as u8, (number / 10 % 10) as u8)?;
    let direction = match number / 100 % 2 {
        0 => Direction::Horizontal,
        _ => Direction::Vertical,
    };
    Placement::new(ship, start, direction)
}

/// The generator of that name, whose output is well mixed even for consecutive seeds.
struct SplitMix64(u64);

impl SplitMix64 {
    fn draw(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        mixed ^ (mixed >> 31)
    }
}
