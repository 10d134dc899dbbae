//! Ways to hide that are common enough to expect of a stranger.

use std::sync::LazyLock;

use crate::{
    engines::computer::Weights,
    rules::{Cell, Placement, Rules, Shape, Ship, Touching},
};

/// How many times likelier a style makes the placements that it favours.
const FAVOUR: f64 = 20.0;
/// The chance that the Destroyer of a fleet on the rim lies inland instead, as a decoy.
const LEAVES_THE_RIM: f64 = 0.05;
/// The same for an inland fleet. Overlooking that costs more, since the rim is searched last.
const LEAVES_THE_MIDDLE: f64 = 0.22;
/// What each further cell of a ship does to those chances. A long decoy is soon found anyway.
const LONGER: f64 = 0.35;

/// How much real players like each cell of the top left quarter: `tests/cases/people.json`, which
/// is fitted to cliambrown/battleship-data (MIT), averaged over the grid's symmetries.
const LIKING: [[f64; 5]; 5] = [
    [1.96, 1.22, 1.05, 0.97, 1.06],
    [1.22, 1.07, 1.00, 1.01, 0.93],
    [1.05, 1.00, 0.96, 0.89, 0.86],
    [0.97, 1.01, 0.89, 0.88, 0.85],
    [1.06, 0.93, 0.86, 0.85, 0.89],
];

#[derive(Clone, Copy)]
pub enum Style {
    Anywhere,
    LikeMostPeople,
    AlongTheRim,
    OffTheRim,
}

impl Style {
    pub const ALL: [Self; 4] = [
        Self::Anywhere,
        Self::LikeMostPeople,
        Self::AlongTheRim,
        Self::OffTheRim,
    ];

    /// The share of strangers taken to hide so, as tuned in the arena. Where ships may not touch,
    /// the rule already spreads a fleet out, so less is put down to the player.
    /// With ten ships, the rim is the well-known advice.
    pub fn prevalence(self, rules: Rules) -> f64 {
        let (allowed, forbidden, ten_ships) = match self {
            Self::Anywhere => (0.37, 0.72, 0.73),
            Self::LikeMostPeople => (0.52, 0.24, 0.15),
            Self::AlongTheRim => (0.035, 0.02, 0.1),
            Self::OffTheRim => (0.075, 0.02, 0.02),
        };
        match (rules.shape, rules.touching) {
            (Shape::TEN, _) => ten_ships,
            (_, Touching::Allowed) => allowed,
            (_, Touching::Forbidden) => forbidden,
        }
    }

    /// The chance of each placement, for each ship taken alone.
    pub fn chances(self) -> &'static Weights {
        static ALL: LazyLock<[Weights; Style::ALL.len()]> =
            LazyLock::new(|| Style::ALL.map(Style::work_out));
        &ALL[self as usize]
    }

    fn work_out(self) -> Weights {
        let rim = || favouring(|placement| depths(placement).all(|depth| depth == 0));
        let inland = || favouring(|placement| depths(placement).all(|depth| depth > 0));
        match self {
            Self::Anywhere => Weights::filled(1.0).normalised(),
            Self::LikeMostPeople => Weights::from_fn(liking).normalised(),
            Self::AlongTheRim => mixed(&rim(), &inland(), LEAVES_THE_RIM),
            Self::OffTheRim => mixed(&inland(), &rim(), LEAVES_THE_MIDDLE),
        }
    }
}

/// A ship of one cell has no side to put along the rim, so no style binds it.
fn favouring(favours: fn(Placement) -> bool) -> Weights {
    let favours = |placement: Placement| placement.ship().length() > 1 && favours(placement);
    Weights::from_fn(|placement| if favours(placement) { FAVOUR } else { 1.0 }).normalised()
}

/// Each ship keeps to the fleet's `usual` way, or with the chance `departs` does the `contrary`.
fn mixed(usual: &Weights, contrary: &Weights, departs: f64) -> Weights {
    Weights::from_fn(|at| {
        let departs = (Ship::Destroyer.length()..at.ship().length())
            .fold(departs, |chance, _| chance * LONGER);
        (1.0 - departs) * usual[at] + departs * contrary[at]
    })
}

fn liking(placement: Placement) -> f64 {
    let of = |cell: Cell| LIKING[usize::from(inset(cell.row()))][usize::from(inset(cell.column()))];
    placement.cells().iter().map(of).product()
}

/// For each cell of a placement, how many cells lie between it and the nearest edge.
pub fn depths(placement: Placement) -> impl Iterator<Item = u8> {
    let depth = |cell: Cell| inset(cell.column()).min(inset(cell.row()));
    placement.cells().iter().map(depth)
}

/// How many columns or rows lie between this one and the nearer edge.
fn inset(line: u8) -> u8 {
    line.min(Cell::SIDE - 1 - line)
}
