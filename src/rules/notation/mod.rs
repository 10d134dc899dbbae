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

use super::{Draft, Fleet, Rules, Shape, Ship, Touching};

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

    /// Reads the form that a fleet displays as, with ships that may touch. It uses no regular
    /// expression, so a page that loads saved games need not compile any.
    pub(crate) fn parse_displayed(text: &str, shape: Shape) -> Option<Self> {
        let mut draft = Draft::new(shape, Touching::Allowed);
        for entry in text.split(';') {
            let (letter, ends) = entry.split_once(':')?;
            let (from, to) = ends.split_once('-').unwrap_or((ends, ends));
            let ship = Ship::from_word(letter)?;
            let placement = reading::between(ship, from.parse().ok()?, to.parse().ok()?).ok()?;
            draft.add(placement).ok()?;
        }
        draft.finish().ok()
    }
}

#[cfg(test)]
mod tests {
    use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};

    use super::*;

    #[test]
    fn a_displayed_fleet_is_read_as_the_full_syntax_reads_it() {
        let rng = &mut Xoshiro256PlusPlus::seed_from_u64(1);
        let custom: Shape = "7x7:BCDDP".parse().unwrap();
        for shape in Shape::NAMED.into_iter().chain([custom]) {
            let fleet = Fleet::random(shape, Touching::Allowed, rng);
            let text = fleet.to_string();
            assert_eq!(Fleet::parse_displayed(&text, shape), Some(fleet));
            for at in 0..text.len() {
                for slip in ["", "A", "K", "P", "0", "1", "9", "-", ":", ";", " "] {
                    let text = [&text[..at], slip, &text[at + 1..]].concat();
                    if let Some(read) = Fleet::parse_displayed(&text, shape) {
                        let in_full = Fleet::parse_under(&text, shape, Touching::Allowed);
                        assert_eq!(in_full, Ok(read), "{text}");
                    }
                }
            }
        }
    }
}
