//! A custom shape, changed a step at a time.

use crate::{
    rules::{Grid, Rules, Shape, ShapeError, Ship, Touching},
    shared::{language::say, rulebook::grid_size},
};

/// One of the numbers that make a custom shape.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dial {
    Side,
    Count(Ship),
}

impl Dial {
    pub fn value(self, shape: Shape) -> usize {
        match self {
            Self::Side => shape.grid().side().into(),
            Self::Count(class) => shape.count(class),
        }
    }

    /// The shape of these rules, with this number changed by `step`. `None` past the dial's end.
    pub fn turned(self, rules: Rules, step: isize) -> Option<Result<Shape, ShapeError>> {
        let value = self.value(rules.shape).checked_add_signed(step)?;
        let (mut grid, mut ships) = (rules.shape.grid(), rules.shape.ships().to_vec());
        match self {
            Self::Side => grid = Grid::new(value.try_into().ok()?)?,
            Self::Count(_) if value > Shape::MOST_OF_A_CLASS => return None,
            Self::Count(class) => {
                ships.retain(|&ship| ship != class);
                ships.extend(std::iter::repeat_n(class, value));
            }
        }
        Some(
            Shape::custom(grid, &ships).and_then(|shape| match rules.touching {
                Touching::Allowed => Ok(shape),
                Touching::Forbidden => shape.check_apart().map(|()| shape),
            }),
        )
    }
}

/// Why a shape was refused, and what would fit.
pub fn shape_refusal(error: ShapeError) -> String {
    let (cause, fits) = match error {
        ShapeError::Crowded { cells, most, fits } => (
            say!(
                "Too crowded: those ships need {cells} cells, and that grid takes {most} at most.",
                cells,
                most
            ),
            fits,
        ),
        ShapeError::Tight { ships, fits } => (
            say!(
                "Too tight for ships that may not touch: that grid has room for only {ships} of them.",
                ships
            ),
            fits,
        ),
        _ => (
            say!(
                "A fleet has from 1 to {most} ships.",
                most = Shape::MOST_SHIPS
            ),
            None,
        ),
    };
    match fits {
        Some(grid) => say!(
            "{cause} They would fit on {grid}.",
            cause,
            grid = grid_size(grid)
        ),
        None => cause,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn turned(shape: &str, touching: Touching, dial: Dial, step: isize) -> Option<String> {
        let rules = Rules {
            touching,
            ..Rules::usual(shape.parse().unwrap())
        };
        let result = dial.turned(rules, step)?;
        Some(
            result
                .map_or_else(shape_refusal, |shape| shape.to_string())
                .replace('\u{a0}', " "),
        )
    }

    #[test]
    fn a_dial_changes_one_number_and_stops_at_its_ends() {
        let destroyers = Dial::Count(Ship::Destroyer);
        for (shape, dial, step, then) in [
            ("6x6:BCD", Dial::Side, 1, Some("7x7:BCD")),
            ("6x6:BCD", destroyers, 1, Some("6x6:BCDD")),
            ("6x6:BCD", destroyers, -1, Some("6x6:BC")),
            ("6x6:BC", destroyers, -1, None),
            ("9x9:DDDD", destroyers, 1, None),
            ("5x5:D", Dial::Side, -1, None),
            ("10x10:D", Dial::Side, 1, None),
        ] {
            assert_eq!(
                turned(shape, Touching::Allowed, dial, step).as_deref(),
                then
            );
        }
    }

    #[test]
    fn a_refusal_says_what_would_fit() {
        let said = |shape, touching, dial, step| turned(shape, touching, dial, step).unwrap();
        assert_eq!(
            said("7x7:ABCSD", Touching::Allowed, Dial::Side, -1),
            "Too crowded: those ships need 17 cells, and that grid takes 14 at most. They would fit on 7 × 7."
        );
        let boats = Dial::Count(Ship::PatrolBoat);
        assert_eq!(said("5x5:DDDD", Touching::Allowed, boats, 1), "5x5:DDDDP");
        assert_eq!(
            said("5x5:DDDD", Touching::Forbidden, boats, 1),
            "Too tight for ships that may not touch: that grid has room for only 4 of them. They would fit on 6 × 6."
        );
        assert_eq!(
            said("5x5:P", Touching::Allowed, boats, -1),
            "A fleet has from 1 to 12 ships."
        );
    }
}
