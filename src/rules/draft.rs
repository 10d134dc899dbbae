//! A fleet while it is being laid out.

use std::fmt;

use tinyvec::ArrayVec;

use super::{Cell, Grid, Placement, PlacementSet, Shape, Ship, Touching};

/// Why some ships do not make a fleet.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum FleetError {
    /// The shape has no ship of this class.
    #[error("This fleet has no {0}. Leave it out.")]
    NotInFleet(Ship),
    /// Every ship of this class is placed already.
    #[error("There is one {0} too many. Leave it out.")]
    OneTooMany(Ship),
    /// The ship would end at this cell, which lies beyond this grid.
    #[error("{} is off the grid, which runs from A1 to {}. Move the {} inside it.", .1, .2.last_cell(), .0)]
    OffGrid(Ship, Cell, Grid),
    /// Two ships share a cell.
    #[error("The {ship} overlaps the {other} at {at}. Move one of them.")]
    Overlap {
        /// The ship placed later.
        ship: Ship,
        /// The ship that was there.
        other: Ship,
        /// The first cell that they share.
        at: Cell,
    },
    /// Two ships share a side or a corner, in a game where they may not. The cell is the first
    /// of the second ship's that is touched.
    #[error("The {0} touches the {1} at {2}. Leave water between them, even at the corners.")]
    Touch(Ship, Ship, Cell),
    /// These ships have no place yet.
    #[error("Still to place: {}.", .0.iter().map(|ship| ship.name()).collect::<Vec<_>>().join(", "))]
    Missing(Vec<Ship>),
}

/// Some ships of a fleet, none in another's way. It displays as a placement string.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Draft {
    shape: Shape,
    pub(super) touching: Touching,
    /// Each ship's [`Placement::index`], sorted by class and then by first cell, so that the
    /// order of placing makes no difference.
    placed: ArrayVec<[u16; Shape::MOST_SHIPS]>,
}

impl Draft {
    /// With no ship placed.
    pub fn new(shape: Shape, touching: Touching) -> Self {
        let placed = ArrayVec::new();
        Self {
            shape,
            touching,
            placed,
        }
    }

    /// The grid, and the ships that the whole fleet will have.
    pub fn shape(&self) -> Shape {
        self.shape
    }

    /// Puts one more ship on the grid.
    ///
    /// # Errors
    /// If the fleet has no such ship left, or another is in the way. Nothing changes then.
    pub fn add(&mut self, placement: Placement) -> Result<(), FleetError> {
        let ship = placement.ship();
        self.check_wanted(ship)?;
        self.check_room(placement)?;
        let is_earlier =
            |other: &Placement| (other.ship(), other.start()) < (ship, placement.start());
        let rank = self.placements().filter(is_earlier).count();
        self.placed.insert(rank, placement.index() as u16);
        Ok(())
    }

    /// Whether a ship of a class may be added.
    ///
    /// # Errors
    /// Unless a ship of this class is still to place.
    pub fn check_wanted(&self, ship: Ship) -> Result<(), FleetError> {
        match self.shape.count(ship) {
            0 => Err(FleetError::NotInFleet(ship)),
            all if self.of_class(ship).count() == all => Err(FleetError::OneTooMany(ship)),
            _ => Ok(()),
        }
    }

    /// Whether a ship could lie there.
    ///
    /// # Errors
    /// If it runs off the grid, or another ship is in the way.
    pub fn check_room(&self, placement: Placement) -> Result<(), FleetError> {
        let (ship, claim) = (placement.ship(), placement.claim(self.touching));
        let grid = self.shape.grid();
        if !grid.contains(placement.end()) {
            return Err(FleetError::OffGrid(ship, placement.end(), grid));
        }
        for other in self.placements() {
            if let Some(at) = (other.cells() & placement.cells()).first() {
                let other = other.ship();
                return Err(FleetError::Overlap { ship, other, at });
            }
        }
        for other in self.placements() {
            if let Some(at) = (other.cells() & claim).first() {
                return Err(FleetError::Touch(ship, other.ship(), at));
            }
        }
        Ok(())
    }

    /// Where one more ship of a class would have room.
    pub fn room_for(&self, ship: Ship) -> PlacementSet {
        let claims = self.placements().map(|it| it.claim(self.touching));
        self.shape
            .grid()
            .placements(ship)
            .avoiding(claims.collect())
    }

    /// The rule that its ships are placed under.
    pub fn touching(&self) -> Touching {
        self.touching
    }

    /// With the ship that lies there, if one does, off the grid.
    pub fn without(mut self, placement: Placement) -> Self {
        self.placed
            .retain(|&index| usize::from(index) != placement.index());
        self
    }

    /// The ship that covers a cell.
    pub fn at(&self, cell: Cell) -> Option<Placement> {
        self.placements().find(|ship| ship.cells().contains(cell))
    }

    /// The ships on the grid, longest first.
    pub fn placements(&self) -> impl Iterator<Item = Placement> + Clone + '_ {
        let table = Placement::table();
        self.placed.iter().map(|&index| table[usize::from(index)])
    }

    /// The ships of one class that are on the grid.
    pub fn of_class(&self, class: Ship) -> impl Iterator<Item = Placement> + Clone + '_ {
        self.placements().filter(move |it| it.ship() == class)
    }

    /// Whether no ship is placed.
    pub fn is_empty(&self) -> bool {
        self.placed.is_empty()
    }

    /// The ships still to place, longest first.
    pub fn missing(&self) -> impl Iterator<Item = Ship> + '_ {
        let of_class = |&ship: &Ship| self.shape.count(ship) - self.of_class(ship).count();
        self.shape
            .classes()
            .flat_map(move |ship| std::iter::repeat_n(ship, of_class(&ship)))
    }
}

impl fmt::Display for Draft {
    /// The alternate form, `{:#}`, puts a space between ships.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let ships: Vec<String> = self.placements().map(|ship| ship.to_string()).collect();
        let separator = if f.alternate() { "; " } else { ";" };
        f.write_str(&ships.join(separator))
    }
}
