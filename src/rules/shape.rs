//! A game's grid and fleet, as one value.

use std::{fmt, str::FromStr};

use serde_with::{DeserializeFromStr, SerializeDisplay};

use super::{
    CellSet, FleetKind, Grid, Hits, PlacementSet, ShapeError, Ship, Touching, Turns, layouts,
    named_shapes::{Customs, FREE},
};

/// A grid, and the ships that each side hides on it.
///
/// It is either named by a [`FleetKind`], or custom. A custom shape is never equal to a named one,
/// and fixes no rule. It displays, parses and is saved as its name, or as `7x7:BCDD`.
///
/// ```
/// use battleship::rules::{Grid, Shape, Ship};
///
/// let shape: Shape = "7x7:BCDD".parse()?;
/// assert_eq!((shape.grid().side(), shape.count(Ship::Destroyer)), (7, 2));
/// assert_eq!(Shape::TEN.grid(), Grid::FULL);
/// # Ok::<(), battleship::rules::ShapeError>(())
/// ```
#[derive(
    Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, SerializeDisplay, DeserializeFromStr,
)]
pub struct Shape {
    kind: Option<FleetKind>,
    grid: Grid,
    ship_count: u8,
    /// Longest first. Those after `ship_count` are always Patrol Boats.
    ships: [Ship; Self::MOST_SHIPS],
}

impl Shape {
    /// The most ships in a fleet.
    pub const MOST_SHIPS: usize = 12;
    /// The most ships of one class.
    pub const MOST_OF_A_CLASS: usize = 4;

    /// A shape with no name. The ships may come in any order.
    ///
    /// # Errors
    /// If there are no ships or too many, or they cover more than 40% of the grid.
    pub fn custom(grid: Grid, ships: &[Ship]) -> Result<Self, ShapeError> {
        ShapeError::check(grid, ships)?;
        let count = |class| ships.iter().filter(|&&ship| ship == class).count() as u8;
        Ok(Self::unchecked(None, grid, Ship::ALL.map(count)))
    }

    /// The same, from a side and the ships' letters, such as `BCDD`.
    ///
    /// # Errors
    /// As [`Self::custom`], or if there is no such grid or ship.
    pub fn from_letters(side: u8, letters: &str) -> Result<Self, ShapeError> {
        let grid = Grid::new(side).ok_or(ShapeError::Side)?;
        let ship = |letter: char| {
            Ship::from_word(letter.encode_utf8(&mut [0; 4])).ok_or(ShapeError::Letter(letter))
        };
        let letters = letters.chars().filter(|&it| it != ',' && it != ' ');
        Self::custom(grid, &letters.map(ship).collect::<Result<Vec<_>, _>>()?)
    }

    pub(super) const fn unchecked(
        kind: Option<FleetKind>,
        grid: Grid,
        mut counts: [u8; Ship::ALL.len()],
    ) -> Self {
        let (mut ships, mut ship_count, mut class) = ([Ship::PatrolBoat; Self::MOST_SHIPS], 0, 0);
        while class < counts.len() {
            if counts[class] == 0 {
                class += 1;
            } else {
                ships[ship_count as usize] = Ship::ALL[class];
                (counts[class], ship_count) = (counts[class] - 1, ship_count + 1);
            }
        }
        Self {
            kind,
            grid,
            ship_count,
            ships,
        }
    }

    /// The same grid and ships, with no name and so no fixed rule.
    pub fn as_custom(self) -> Self {
        Self { kind: None, ..self }
    }

    /// Its name. A custom shape has none.
    pub const fn kind(self) -> Option<FleetKind> {
        self.kind
    }

    /// The grid that each side has.
    pub const fn grid(self) -> Grid {
        self.grid
    }

    /// Its ships, longest first. A class comes once for each ship of it.
    pub fn ships(&self) -> &[Ship] {
        &self.ships[..usize::from(self.ship_count)]
    }

    /// How many ships of a class it has.
    pub fn count(self, class: Ship) -> usize {
        self.ships().iter().filter(|&&ship| ship == class).count()
    }

    /// Each of its classes once, longest first.
    pub fn classes(self) -> impl Iterator<Item = Ship> + Clone {
        let classes = Ship::ALL.into_iter();
        classes.filter(move |&ship| self.count(ship) > 0)
    }

    /// How many cells its ships cover.
    pub fn cell_count(self) -> u8 {
        self.ships().iter().map(|ship| ship.length()).sum()
    }

    /// For each of [`Self::ships`], its placements on the empty grid.
    pub fn placements(self) -> Vec<PlacementSet> {
        let ships = self.ships().iter();
        ships.map(|&ship| self.grid.placements(ship)).collect()
    }

    /// Whether its ships have room to keep apart, so that it can be played with no touching.
    pub fn fits_apart(self) -> bool {
        super::limits::fit_apart(self.grid, self.ships())
    }

    /// The rules on hits and touching that it is always played by, if it leaves no choice.
    pub const fn fixed_rules(self) -> Option<(Hits, Touching)> {
        self.customs().fixed
    }

    /// How the turns go, unless the players choose otherwise.
    pub const fn usual_turns(self) -> Turns {
        self.customs().turns
    }

    /// Whether it is meant for a short, easy game, which starts with named hits and, between two
    /// players, a shared screen.
    pub const fn is_brisk(self) -> bool {
        self.customs().is_brisk
    }

    const fn customs(self) -> Customs {
        match self.kind {
            Some(kind) => kind.named().customs,
            None => FREE,
        }
    }

    /// A legal placement string.
    pub fn example(self) -> String {
        if let Some(kind) = self.kind {
            return kind.named().example.to_owned();
        }
        let touching = match self.fits_apart() {
            true => Touching::Forbidden,
            false => Touching::Allowed,
        };
        let layout = layouts::find(&self.placements(), CellSet::EMPTY, touching);
        let ships = layout.iter().flatten().map(|ship| ship.to_string());
        ships.collect::<Vec<_>>().join("; ")
    }
}

impl FromStr for Shape {
    type Err = ShapeError;

    fn from_str(text: &str) -> Result<Self, ShapeError> {
        if let Some(kind) = FleetKind::ALL.into_iter().find(|it| it.word() == text) {
            return Ok(kind.shape());
        }
        let (size, letters) = text.split_once(':').ok_or(ShapeError::Unreadable)?;
        let square = size.split_once('x').filter(|(across, down)| across == down);
        let side = square.and_then(|(side, _)| side.parse().ok());
        Self::from_letters(side.ok_or(ShapeError::Side)?, letters)
    }
}

impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(kind) = self.kind {
            return f.write_str(kind.word());
        }
        let letters: String = self.ships().iter().map(|ship| ship.letter()).collect();
        write!(f, "{0}x{0}:{letters}", self.grid.side())
    }
}

impl fmt::Debug for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
