//! Placement strings: a regular expression checks the syntax, then geometry is checked.

mod alphabet;
mod english;
mod error;
mod reading;
mod stray;
mod syntax;
mod vocabulary;

pub use alphabet::Alphabet;
pub use error::{NotationError, mended, span};
pub use reading::{Reading, Reject};
pub use vocabulary::{Meaning, Vocabulary};

use super::{Fleet, Rules, Shape, Ship, Touching};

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
        Reading::of(text, shape, touching).finish()
    }
}
