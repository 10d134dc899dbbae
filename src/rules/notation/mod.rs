//! Placement strings: a regular expression checks the syntax, then geometry is checked.

mod error;
mod stray;
mod syntax;

pub use error::{NotationError, mended, span};
use syntax::{Entry, Piece, opening_ship, pieces, ship_called};

use super::{Cell, Direction, Draft, Fleet, FleetError, Placement, Rules, Shape, Ship, Touching};
use crate::text::typed::{excerpt, to_plain};

const MAX_CHARACTERS: usize = 1000;

impl Shape {
    /// A ship of the five is "not in this fleet" where there are three. Any other that a fleet
    /// lacks is "not a ship".
    fn has_a_word_for(self, ship: Ship) -> bool {
        self.count(ship) + Self::FIVE.count(ship) > 0
    }
}

impl Fleet {
    /// Reads a placement string, as people type and paste them. Ships may touch, unless the shape
    /// forbids it.
    ///
    /// # Errors
    /// The first thing that is wrong with it, from the left.
    ///
    /// ```
    /// use battleship::rules::{Fleet, FleetKind};
    ///
    /// let fleet = Fleet::parse("b(e6 – b6), Submarine: H3-J3, A:A1-A5.", FleetKind::Three)?;
    /// assert_eq!(fleet.to_string(), "A:A1-A5;B:B6-E6;S:H3-J3");
    /// # Ok::<(), battleship::rules::NotationError>(())
    /// ```
    pub fn parse(text: &str, shape: impl Into<Shape>) -> Result<Self, NotationError> {
        let shape = shape.into();
        Self::parse_under(text, shape, Rules::usual(shape).touching)
    }

    /// The same under a rule on touching.
    ///
    /// # Errors
    /// The first thing that is wrong with it, from the left.
    pub fn parse_under(
        text: &str,
        shape: Shape,
        touching: Touching,
    ) -> Result<Self, NotationError> {
        let Reading { draft, rejects } = Reading::of(text, shape, touching);
        match rejects.into_iter().next() {
            Some(reject) => Err(reject.fault),
            None if draft.is_empty() => Err(NotationError::Empty(shape)),
            None => Ok(draft.finish()?),
        }
    }
}

/// As much as can be made of a placement string, which may be half typed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reading {
    /// Every ship that is well formed and has room.
    pub draft: Draft,
    /// Every other piece, from the left.
    pub rejects: Vec<Reject>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reject {
    pub text: String,
    pub fault: NotationError,
}

impl Reject {
    /// The ship that it seems to be about.
    pub fn ship(&self) -> Option<Ship> {
        opening_ship(&self.text).map(|(ship, _)| ship)
    }
}

impl Reading {
    pub fn of(text: &str, shape: Shape, touching: Touching) -> Self {
        let mut reading = Self {
            draft: Draft::new(shape, touching),
            rejects: Vec::new(),
        };
        if text.chars().nth(MAX_CHARACTERS).is_some() {
            reading.reject(text, NotationError::TooLong);
            return reading;
        }
        for piece in pieces(&to_plain(text)) {
            match piece {
                Piece::Stray(text) => reading.reject(text, stray::fault_of(text, shape)),
                Piece::Entry(entry) => {
                    if let Err(fault) = reading.place(&entry, shape) {
                        reading.reject(&entry.text, fault);
                    }
                }
            }
        }
        reading
    }

    fn reject(&mut self, text: &str, fault: NotationError) {
        let text = text.to_owned();
        self.rejects.push(Reject { text, fault });
    }

    fn place(&mut self, entry: &Entry<'_>, shape: Shape) -> Result<(), NotationError> {
        let Entry {
            name,
            ends: [from, to],
            ..
        } = entry;
        let ship = ship_called(name)
            .filter(|&ship| shape.has_a_word_for(ship))
            .ok_or_else(|| NotationError::UnknownShip(excerpt(name), shape))?;
        if let Err(fault @ FleetError::OneTooMany(_)) = self.draft.check_wanted(ship) {
            return Err(fault.into());
        }
        let end = |text: &str| {
            let cell = shape.grid().parse_cell(&excerpt(text));
            cell.map_err(|fault| NotationError::OffGrid(ship, fault))
        };
        Ok(self.draft.add(between(ship, end(from)?, end(to)?)?)?)
    }
}

fn between(ship: Ship, from: Cell, to: Cell) -> Result<Placement, NotationError> {
    let direction = if from.row() == to.row() {
        Direction::Horizontal
    } else if from.column() == to.column() {
        Direction::Vertical
    } else {
        return Err(NotationError::Diagonal(ship, from, to));
    };
    Placement::new(ship, from.min(to), direction)
        .filter(|placement| placement.end() == from.max(to))
        .ok_or(NotationError::WrongLength(ship, from, to))
}
