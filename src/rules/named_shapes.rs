//! The shapes that have a name. A new one is a name here, and a line of [`NAMED`].

use serde::{Deserialize, Serialize};

use super::{Grid, Hits, Shape, Ship, Touching, Turns};

/// The name of a [`Shape`], which it converts into.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum FleetKind {
    /// A Battleship, a Cruiser and a Destroyer, on 6 × 6.
    Quick,
    /// An Aircraft Carrier, a Battleship and a Submarine.
    Three,
    /// Those, a Cruiser and a Destroyer.
    Five,
    /// A Battleship, two Cruisers, three Destroyers and four Patrol Boats, which never touch.
    Ten,
    /// An Aircraft Carrier, two Battleships, three Cruisers and four Destroyers, which never touch.
    German,
}

/// All that there is to a named shape.
pub(super) struct Named {
    pub kind: FleetKind,
    /// In saves and flags. It never changes.
    pub word: &'static str,
    /// In links and live invitations. It never changes.
    pub code: u8,
    side: u8,
    /// For each of [`Ship::ALL`].
    counts: [u8; Ship::ALL.len()],
    pub customs: Customs,
    pub example: &'static str,
}

/// The rules that go with a shape.
#[derive(Clone, Copy)]
pub(super) struct Customs {
    pub fixed: Option<(Hits, Touching)>,
    pub turns: Turns,
    pub is_brisk: bool,
}

pub(super) const FREE: Customs = Customs {
    fixed: None,
    turns: Turns::Alternate,
    is_brisk: false,
};
const BRISK: Customs = Customs {
    is_brisk: true,
    ..FREE
};
const ON_PAPER: Customs = Customs {
    fixed: Some((Hits::Unnamed, Touching::Forbidden)),
    turns: Turns::ShootAgain,
    ..FREE
};

/// In the order of [`FleetKind`].
#[rustfmt::skip]
pub(super) const NAMED: &[Named] = &[
    Named { kind: FleetKind::Quick, word: "quick", code: 3, side: 6, counts: [0, 1, 1, 0, 1, 0], customs: BRISK,
        example: "B:A1-A4; C:C2-E2; D:E5-F5" },
    Named { kind: FleetKind::Three, word: "three", code: 0, side: 10, counts: [1, 1, 0, 1, 0, 0], customs: FREE,
        example: "A:A1-A5; B:B6-E6; S:H3-J3" },
    Named { kind: FleetKind::Five, word: "five", code: 1, side: 10, counts: [1, 1, 1, 1, 1, 0], customs: FREE,
        example: "A:A1-A5; B:B6-E6; C:C8-E8; S:H3-J3; D:I10-J10" },
    Named { kind: FleetKind::Ten, word: "ten", code: 2, side: 10, counts: [0, 1, 2, 0, 3, 4], customs: ON_PAPER,
        example: "B:A1-A4; C:C1-C3; C:E1-E3; D:G1-G2; D:I1-I2; D:A6-B6; P:D6; P:F6; P:H6; P:J10" },
    Named { kind: FleetKind::German, word: "german", code: 4, side: 10, counts: [1, 2, 3, 0, 4, 0], customs: ON_PAPER,
        example: "A:A1-A5; B:C1-C4; B:E1-E4; C:G1-G3; C:I1-I3; C:A7-C7; D:E7-F7; D:H7-I7; D:A9-B9; D:D9-E9" },
];

impl FleetKind {
    /// Every name, the smallest fleet first.
    pub const ALL: [Self; NAMED.len()] = {
        let (mut all, mut line) = ([Self::Five; NAMED.len()], 0);
        while line < NAMED.len() {
            assert!(NAMED[line].kind as usize == line);
            all[line] = NAMED[line].kind;
            line += 1;
        }
        all
    };

    /// The grid and the ships that it names.
    pub const fn shape(self) -> Shape {
        let named = self.named();
        Shape::unchecked(Some(self), Grid(named.side), named.counts)
    }

    /// How saves and flags spell it, such as `quick`.
    pub const fn word(self) -> &'static str {
        self.named().word
    }

    pub(super) const fn named(self) -> &'static Named {
        &NAMED[self as usize]
    }
}

impl From<FleetKind> for Shape {
    fn from(kind: FleetKind) -> Self {
        kind.shape()
    }
}

impl Shape {
    /// See [`FleetKind::Quick`].
    pub const QUICK: Self = FleetKind::Quick.shape();
    /// See [`FleetKind::Three`].
    pub const THREE: Self = FleetKind::Three.shape();
    /// See [`FleetKind::Five`].
    pub const FIVE: Self = FleetKind::Five.shape();
    /// See [`FleetKind::Ten`].
    pub const TEN: Self = FleetKind::Ten.shape();
    /// See [`FleetKind::German`].
    pub const GERMAN: Self = FleetKind::German.shape();

    /// Every named shape, the smallest fleet first.
    pub const NAMED: [Self; NAMED.len()] = {
        let (mut all, mut line) = ([Self::FIVE; NAMED.len()], 0);
        while line < NAMED.len() {
            all[line] = NAMED[line].kind.shape();
            line += 1;
        }
        all
    };
}
