//! Where the ships may be, counted over whole layouts.
//!
//! Five ships have 30 billion layouts, too many to visit. So [`cases`] splits a position by which ship
//! took which hits. Within a case only clashes tie the ships together: [`count`] allows for them,
//! exactly where that is cheap and by [`clusters`] elsewhere. [`support`] settles
//! which placements are possible at all. Where the cases are too many or the ships too crowded,
//! [`sampler`] takes over: [`fitting`] chooses.

mod cases;
mod clusters;
mod count;
mod fitting;
mod footprint;
mod sampler;
mod support;

pub(crate) use fitting::Layouts;
use serde::{Deserialize, Serialize};
use serde_with::{As, Same};

use super::Weights;
use crate::rules::{Cell, CellSet, Knowledge, Touching};

/// How hard to work at some odds.
#[derive(Clone, Copy)]
pub struct Effort {
    /// For the expansion, in the units of [`clusters::cost`].
    work: f64,
    /// The most [doubt](clusters::Estimate::doubt) that the expansion may leave, as a share of all
    /// the layouts. With more, they are sampled.
    doubt: f64,
    /// The expansion can be out by 0.05 for many ships, even with little doubt.
    expands_many_ships: bool,
    /// How many layouts a sample has.
    samples: usize,
}

impl Effort {
    /// For odds that the Admiral plays by. It plays no better by a sample, which takes ten times as long.
    pub const ROUGH: Self = Self {
        work: 100_000.0,
        doubt: f64::INFINITY,
        expands_many_ships: true,
        samples: 1_000,
    };

    /// For odds that a player sees. Ships that may not touch get in each other's way far more.
    fn precise(touching: Touching) -> Self {
        let work = match touching {
            Touching::Allowed => 20_000_000.0,
            Touching::Forbidden => 36_000_000.0,
        };
        Self {
            work,
            doubt: 0.1,
            expands_many_ships: false,
            samples: 10_000,
        }
    }
}

/// The chance that a ship lies on each cell, with all layouts that fit equally likely.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Odds(#[serde(with = "As::<[Same; Cell::COUNT]>")] [f64; Cell::COUNT]);

impl Odds {
    pub fn new(knowledge: &Knowledge) -> Self {
        let chances = Layouts::fitting(knowledge).precise_chances();
        Self::from_chances(&chances, knowledge.hits())
    }

    pub(crate) fn from_chances(chances: &Weights, hits: CellSet) -> Self {
        let mut odds = chances.by_cell().map(|chance| chance.min(1.0));
        hits.iter().for_each(|hit| odds[hit.index()] = 1.0);
        Self(odds)
    }

    /// From 0, if and only if no ship can lie there, to 1. A hit has 1.
    pub fn at(&self, cell: Cell) -> f64 {
        self.0[cell.index()]
    }
}
