//! Ways to hide that are common enough to suspect in a stranger.

use crate::{
    ai::Weights,
    rules::{Cell, Placement},
};

/// How many times likelier a style makes the placements that it favours.
const FAVOUR: f64 = 20.0;

#[derive(Clone, Copy)]
pub enum Style {
    Anywhere,
    AlongTheRim,
    OffTheRim,
}

impl Style {
    pub const ALL: [Self; 3] = [Self::Anywhere, Self::AlongTheRim, Self::OffTheRim];

    /// The share of strangers taken to hide so.
    pub fn prevalence(self) -> f64 {
        match self {
            Self::Anywhere => 0.79,
            Self::AlongTheRim => 0.12,
            Self::OffTheRim => 0.09,
        }
    }

    /// The chance of each placement, for each ship taken alone.
    pub fn chances(self) -> Weights {
        let favours = |placement| match self {
            Self::Anywhere => false,
            Self::AlongTheRim => depths(placement).all(|depth| depth == 0),
            Self::OffTheRim => depths(placement).all(|depth| depth > 0),
        };
        Weights::from_fn(|placement| if favours(placement) { FAVOUR } else { 1.0 }).normalised()
    }
}

/// For each cell of a placement, how many cells lie between it and the nearest edge.
pub fn depths(placement: Placement) -> impl Iterator<Item = u8> {
    let inset = |line: u8| line.min(Cell::SIDE - 1 - line);
    let depth = move |cell: Cell| inset(cell.column()).min(inset(cell.row()));
    placement.cells().iter().map(depth)
}
