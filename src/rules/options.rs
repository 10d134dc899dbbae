//! What a game may be played with. Each choice binds both sides alike.

use serde::{Deserialize, Serialize};

use super::{CellSet, Shape, Turns};

/// What the announcement of a hit gives away.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Hits {
    /// Each hit names the ship.
    Named,
    /// A ship is named only when it sinks.
    Unnamed,
}

/// Whether ships may lie side by side, or corner to corner.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Touching {
    /// Ships only have to keep from overlapping.
    #[default]
    Allowed,
    /// Every ship has water all round it.
    Forbidden,
}

impl Touching {
    /// The other rule.
    pub fn toggled(self) -> Self {
        match self {
            Self::Allowed => Self::Forbidden,
            Self::Forbidden => Self::Allowed,
        }
    }

    /// The cells that a ship on `cells` keeps all others from.
    #[inline(always)]
    pub fn claim(self, cells: CellSet) -> CellSet {
        match self {
            Self::Allowed => cells,
            Self::Forbidden => cells | cells.surroundings(),
        }
    }
}

/// Everything that the two sides agree on before a battle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Rules {
    /// The grid and the ships.
    pub shape: Shape,
    /// Whether a hit names its ship.
    pub hits: Hits,
    /// Whether ships may touch.
    pub touching: Touching,
    /// Who fires next, and how many shots.
    pub turns: Turns,
}

impl Rules {
    /// With no house rule.
    pub const fn standard(shape: Shape, hits: Hits) -> Self {
        Self {
            shape,
            hits,
            touching: Touching::Allowed,
            turns: Turns::Alternate,
        }
    }

    /// The rules that a shape starts with: whatever it fixes, its usual turns, and named hits.
    pub const fn usual(shape: Shape) -> Self {
        let (hits, touching) = match shape.fixed_rules() {
            Some(fixed) => fixed,
            None => (Hits::Named, Touching::Allowed),
        };
        let turns = shape.usual_turns();
        Self {
            shape,
            hits,
            touching,
            turns,
        }
    }

    /// With another shape, and its usual turns if they differ from this shape's.
    pub fn with_shape(mut self, shape: Shape) -> Self {
        if shape.usual_turns() != self.shape.usual_turns() {
            self.turns = shape.usual_turns();
        }
        Self { shape, ..self }
    }

    /// These choices, overruled by whatever the shape fixes. Ships with no room to keep apart may
    /// touch.
    pub fn in_force(mut self) -> Self {
        if let Some((hits, touching)) = self.shape.fixed_rules() {
            (self.hits, self.touching) = (hits, touching);
        } else if !self.shape.fits_apart() {
            self.touching = Touching::Allowed;
        }
        self
    }

    /// `None` if the shape overrules them, so that no game can have had them.
    pub fn checked(self) -> Option<Self> {
        (self == self.in_force()).then_some(self)
    }
}
