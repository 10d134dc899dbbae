//! The ships' names.

use super::{Argument, Slot, Term, term};
use crate::rules::Ship;

impl From<Ship> for Term {
    fn from(ship: Ship) -> Self {
        match ship {
            Ship::Carrier => term!("Aircraft Carrier"),
            Ship::Battleship => term!("Battleship"),
            Ship::Cruiser => term!("Cruiser"),
            Ship::Submarine => term!("Submarine"),
            Ship::Destroyer => term!("Destroyer"),
            Ship::PatrolBoat => term!("Patrol Boat"),
        }
    }
}

impl Argument for Ship {
    fn words(&self, slot: Slot<'_>) -> String {
        Term::from(*self).words(slot)
    }
}

/// A list that names each class once: "Cruiser and Patrol Boat ×2".
pub struct Ships(pub Vec<Ship>);

impl Argument for Ships {
    fn words(&self, slot: Slot<'_>) -> String {
        let mut classes: Vec<(Ship, usize)> = Vec::new();
        for &ship in &self.0 {
            match classes.iter_mut().find(|(class, _)| *class == ship) {
                Some((_, count)) => *count += 1,
                None => classes.push((ship, 1)),
            }
        }
        classes.words(slot)
    }
}

impl Argument for (Ship, usize) {
    fn words(&self, slot: Slot<'_>) -> String {
        match *self {
            (ship, 1) => ship.words(slot),
            (ship, count) => format!("{}\u{a0}×{count}", ship.words(slot)),
        }
    }
}
