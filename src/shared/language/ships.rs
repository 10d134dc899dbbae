//! The ships' names.

use super::{Argument, Slot, Term, say, term};
use crate::rules::{FleetKind, Shape, Ship};

/// What a game calls its ships. A message about a game takes its ships through this.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum ShipNames {
    #[default]
    Usual,
    /// In German, each class of the German fleet goes by the name of another.
    German,
}

impl ShipNames {
    pub fn of(shape: Shape) -> Self {
        match shape.kind() {
            Some(FleetKind::German) => Self::German,
            _ => Self::Usual,
        }
    }

    /// "Cruiser", as an argument of a message or as a label.
    pub fn one(self, ship: Ship) -> Term {
        singular(self.namesake(ship))
    }

    /// "Cruisers".
    pub fn several(self, ship: Ship) -> Term {
        plural(self.namesake(ship))
    }

    /// "Cruiser and Patrol Boat ×2".
    pub fn list(self, ships: impl IntoIterator<Item = Ship>) -> Ships {
        Ships(ships.into_iter().map(|it| self.namesake(it)).collect())
    }

    /// The class whose usual name a ship goes by.
    pub(super) fn namesake(self, ship: Ship) -> Ship {
        let namesake = || {
            let place = Shape::GERMAN.classes().position(|it| it == ship)?;
            let letters = say!("ABCD", context = "namesakes in the German fleet");
            Ship::from_word(letters.get(place..=place)?)
        };
        match self {
            Self::Usual => ship,
            Self::German => namesake().unwrap_or(ship),
        }
    }
}

pub(super) fn singular(ship: Ship) -> Term {
    match ship {
        Ship::Carrier => term!("Aircraft Carrier"),
        Ship::Battleship => term!("Battleship"),
        Ship::Cruiser => term!("Cruiser"),
        Ship::Submarine => term!("Submarine"),
        Ship::Destroyer => term!("Destroyer"),
        Ship::PatrolBoat => term!("Patrol Boat"),
    }
}

pub(super) fn plural(ship: Ship) -> Term {
    match ship {
        Ship::Carrier => term!("Aircraft Carriers"),
        Ship::Battleship => term!("Battleships"),
        Ship::Cruiser => term!("Cruisers"),
        Ship::Submarine => term!("Submarines"),
        Ship::Destroyer => term!("Destroyers"),
        Ship::PatrolBoat => term!("Patrol Boats"),
    }
}

impl Argument for Ship {
    fn words(&self, slot: Slot<'_>) -> String {
        singular(*self).words(slot)
    }
}

/// A list that names each class once: "Cruiser and Patrol Boat ×2".
#[derive(Clone, Debug, PartialEq, Eq)]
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
