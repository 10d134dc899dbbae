//! A fleet being laid out, and a finished one.

use std::fmt;

use rand::{Rng, seq::IndexedRandom};

use super::{Cell, CellSet, FleetKind, Options, Placement, Ship, Touching};

/// Why some ships do not make a fleet.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum FleetError {
    /// The ship belongs to the five-ship fleet only.
    #[error("This fleet has no {0}. Leave it out: this game has three ships.")]
    NotInFleet(Ship),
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
    /// Two ships share a side or a corner, in a game where they may not.
    #[doc(hidden)]
    #[error("The {0} touches the {1}. Leave water between them, even at the corners.")]
    Touch(Ship, Ship),
    /// These ships have no place yet.
    #[error("{}", missing_message(.0))]
    Missing(Vec<Ship>),
}

fn missing_message(ships: &[Ship]) -> String {
    let names: Vec<&str> = ships.iter().map(|ship| ship.name()).collect();
    match names.as_slice() {
        [others @ .., last] if !others.is_empty() => format!(
            "The {} and the {last} are missing. Place them, or press Shuffle.",
            others.join(", the ")
        ),
        _ => format!(
            "The {} is missing. Place it, or press Shuffle.",
            names.concat()
        ),
    }
}

/// Some ships of a fleet, none in another's way. It displays as a placement string.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Draft {
    kind: FleetKind,
    touching: Touching,
    placed: [Option<Placement>; Ship::ALL.len()],
}

impl Draft {
    pub fn new(kind: FleetKind, touching: Touching) -> Self {
        let placed = [None; Ship::ALL.len()];
        Self {
            kind,
            touching,
            placed,
        }
    }

    /// Puts a ship on the grid, or moves it if it is there already.
    ///
    /// # Errors
    /// If the fleet has no such ship or another is in the way. Nothing changes then.
    pub fn place(&mut self, placement: Placement) -> Result<(), FleetError> {
        let ship = placement.ship();
        if !self.kind.ships().contains(&ship) {
            return Err(FleetError::NotInFleet(ship));
        }
        let others = || self.placements().filter(|other| other.ship() != ship);
        for other in others() {
            if let Some(at) = (other.cells() & placement.cells()).first() {
                let other = other.ship();
                return Err(FleetError::Overlap { ship, other, at });
            }
        }
        let claim = placement.claim(self.touching);
        if let Some(other) = others().find(|other| other.cells().intersects(claim)) {
            return Err(FleetError::Touch(ship, other.ship()));
        }
        self.placed[ship.index()] = Some(placement);
        Ok(())
    }

    pub fn remove(&mut self, ship: Ship) {
        self.placed[ship.index()] = None;
    }

    pub fn get(&self, ship: Ship) -> Option<Placement> {
        self.placed[ship.index()]
    }

    /// The ship that covers a cell.
    pub fn at(&self, cell: Cell) -> Option<Placement> {
        self.placements().find(|ship| ship.cells().contains(cell))
    }

    /// The ships on the grid, longest first.
    pub fn placements(&self) -> impl Iterator<Item = Placement> + Clone + '_ {
        self.placed.iter().flatten().copied()
    }

    /// The ships still to place, longest first.
    pub fn missing(&self) -> impl Iterator<Item = Ship> + '_ {
        let ships = self.kind.ships().iter().copied();
        ships.filter(|&ship| self.get(ship).is_none())
    }

    /// The one way to make a [`Fleet`].
    ///
    /// # Errors
    /// If a ship is missing.
    pub fn finish(self) -> Result<Fleet, FleetError> {
        let missing: Vec<Ship> = self.missing().collect();
        if missing.is_empty() {
            // A fleet is the same fleet under either rule.
            let touching = Touching::Allowed;
            Ok(Fleet(Self { touching, ..self }))
        } else {
            Err(FleetError::Missing(missing))
        }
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

/// A whole, legal fleet. It displays as the placement string `A:A1-A5;B:B6-E6;S:H3-J3`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Fleet(Draft);

impl Fleet {
    /// Which ships it has.
    pub fn kind(&self) -> FleetKind {
        self.0.kind
    }

    /// The ship that covers a cell.
    pub fn ship_at(&self, cell: Cell) -> Option<Ship> {
        self.0.at(cell).map(Placement::ship)
    }
}

#[doc(hidden)]
impl Fleet {
    /// A fleet with all legal layouts equally likely.
    pub fn random(kind: FleetKind, touching: Touching, rng: &mut impl Rng) -> Self {
        Self::drawn(kind, touching, |ship| {
            Placement::all(ship).choose(rng).copied()
        })
    }

    /// Draws a placement for each ship until they make a fleet. A clash starts the whole fleet
    /// again: redrawing only one ship would favour the earlier ones.
    pub(crate) fn drawn(
        kind: FleetKind,
        touching: Touching,
        mut draw: impl FnMut(Ship) -> Option<Placement>,
    ) -> Self {
        loop {
            let mut draft = Draft::new(kind, touching);
            let mut ships = kind.ships().iter();
            let all_fit = ships.all(|&ship| draw(ship).is_some_and(|at| draft.place(at).is_ok()));
            if all_fit && let Ok(fleet) = draft.finish() {
                return fleet;
            }
        }
    }

    /// Whether it is legal in a game with these options.
    pub fn obeys(&self, options: Options) -> bool {
        let mut draft = Draft::new(options.fleet, options.touching);
        self.kind() == options.fleet && self.placements().all(|ship| draft.place(ship).is_ok())
    }

    pub fn as_draft(&self) -> &Draft {
        &self.0
    }

    /// Its ships, longest first.
    pub fn placements(&self) -> impl Iterator<Item = Placement> + Clone + '_ {
        self.0.placements()
    }

    pub fn cells(&self) -> CellSet {
        self.placements().map(Placement::cells).collect()
    }
}

impl fmt::Display for Fleet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
