//! Ways to hide that are common enough to expect of a stranger.

use std::sync::Arc;

use crate::{
    engines::computer::{
        Weights,
        hiding::rewards_the_coast,
        memo::Memo,
        odds::{Effort, Layouts},
    },
    rules::{Cell, Grid, Knowledge, Placement, Rules, Ship, Touching},
};

pub const STYLES: usize = Theory::ALL.len();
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
pub enum Theory {
    Anywhere,
    LikeMostPeople,
    AlongTheRim,
    OffTheRim,
}

impl Theory {
    pub const ALL: [Self; 4] = [
        Self::Anywhere,
        Self::LikeMostPeople,
        Self::AlongTheRim,
        Self::OffTheRim,
    ];

    /// The share of strangers taken to hide so, as tuned in the arena. Where ships may not touch,
    /// the rule already spreads a fleet out, so less is put down to the player.
    /// Where it rewards the coast, that is the well-known advice.
    pub fn prevalence(self, rules: Rules) -> f64 {
        let (allowed, forbidden, coast) = match self {
            Self::Anywhere => (0.37, 0.72, 0.73),
            Self::LikeMostPeople => (0.52, 0.24, 0.15),
            Self::AlongTheRim => (0.035, 0.02, 0.1),
            Self::OffTheRim => (0.075, 0.02, 0.02),
        };
        match rules.touching {
            _ if rewards_the_coast(rules) => coast,
            Touching::Allowed => allowed,
            Touching::Forbidden => forbidden,
        }
    }

    /// For each style, the chance of each placement, for each ship taken alone.
    pub fn chances(grid: Grid) -> Arc<[Weights; STYLES]> {
        static CHANCES: Memo<Grid, [Weights; STYLES]> = Memo::new();
        CHANCES.get(grid, || Self::ALL.map(|style| style.work_out(grid)))
    }

    /// For each style, how its ships get in each other's way.
    pub fn crowding(rules: Rules) -> Arc<[Crowding; STYLES]> {
        static CROWDING: Memo<Rules, [Crowding; STYLES]> = Memo::new();
        CROWDING.get(rules, || {
            let layouts = Layouts::fitting(&Knowledge::new(rules));
            Self::chances(rules.shape.grid())
                .each_ref()
                .map(|alone| Crowding {
                    legal_share: layouts.weight(alone),
                    chances: layouts.chances(alone, Effort::ROUGH),
                })
        })
    }

    fn work_out(self, grid: Grid) -> Weights {
        let rim = || favouring(grid, |depth| depth == 0);
        let inland = || favouring(grid, |depth| depth > 0);
        match self {
            Self::Anywhere => Weights::on_grid(grid, |_| 1.0).normalised(),
            Self::LikeMostPeople => Weights::on_grid(grid, |at| liking(at, grid)).normalised(),
            Self::AlongTheRim => mixed(&rim(), &inland(), LEAVES_THE_RIM),
            Self::OffTheRim => mixed(&inland(), &rim(), LEAVES_THE_MIDDLE),
        }
    }
}

/// What the rules make of a style. Ships push each other outwards, the more so where they may not
/// touch, and that must not be taken for the player's liking.
pub struct Crowding {
    /// How often ships drawn in the style make a legal fleet.
    pub legal_share: f64,
    /// The chance of each placement in such a fleet.
    pub chances: Weights,
}

/// A ship of one cell has no side to put along the rim, so no style binds it.
fn favouring(grid: Grid, depth: fn(u8) -> bool) -> Weights {
    let favours = |at: Placement| at.ship().length() > 1 && depths(at, grid).all(depth);
    Weights::on_grid(grid, |at| if favours(at) { FAVOUR } else { 1.0 }).normalised()
}

/// Each ship keeps to the fleet's `usual` way, or with the chance `departs` does the `contrary`.
fn mixed(usual: &Weights, contrary: &Weights, departs: f64) -> Weights {
    Weights::from_fn(|at| {
        let departs = (Ship::Destroyer.length()..at.ship().length())
            .fold(departs, |chance, _| chance * LONGER);
        (1.0 - departs) * usual[at] + departs * contrary[at]
    })
}

fn liking(placement: Placement, grid: Grid) -> f64 {
    let inset = |line| usize::from(inset(line, grid));
    let of = |cell: Cell| LIKING[inset(cell.row())][inset(cell.column())];
    placement.cells().iter().map(of).product()
}

/// For each cell of a placement on the grid, how many cells lie between it and the nearest edge.
pub fn depths(placement: Placement, grid: Grid) -> impl Iterator<Item = u8> {
    let depth = move |cell: Cell| inset(cell.column(), grid).min(inset(cell.row(), grid));
    placement.cells().iter().map(depth)
}

/// How many columns or rows lie between this one and the nearer edge.
fn inset(line: u8, grid: Grid) -> u8 {
    line.min(grid.side() - 1 - line)
}
