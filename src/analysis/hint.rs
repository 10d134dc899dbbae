//! Advice on the next shot.

use super::{Odds, position::Position};
use crate::{
    ai::Wounded,
    rules::{Cell, CellSet, Knowledge, Ship, Volley},
};

/// Why a cell is the one to fire at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Advice {
    /// Every layout that still fits has a ship there.
    SureHit,
    /// A wounded ship most likely goes on there. It is named if only one can.
    Finish(Option<Ship>),
    /// It has the most room for the ships afloat. One is named if it is the last.
    Search(Option<Ship>),
    /// It adds most to the cells already marked in this salvo.
    Spread,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Hint {
    pub odds: Odds,
    /// The cell to fire at, or to mark next.
    pub best: Cell,
    pub advice: Advice,
}

/// `None` once every ship is sunk, or no cell is left to mark.
pub fn hint(knowledge: &Knowledge, volley: &Volley) -> Option<Hint> {
    let position = Position::of(knowledge)?;
    let best = position.worth(volley.cells()).best_of(CellSet::ALL)?;
    let pursued = position
        .wounded
        .as_ref()
        .filter(|_| position.pursued_by(best.into()));
    let advice = match pursued {
        _ if position.chance(best).is_certain() => Advice::SureHit,
        Some(wounded) => Advice::Finish(wounded_ship_at(best, wounded)),
        None if volley.marked().is_empty() => Advice::Search(only(knowledge.afloat())),
        None => Advice::Spread,
    };
    Some(Hint {
        odds: position.odds,
        best,
        advice,
    })
}

fn wounded_ship_at(cell: Cell, wounded: &Wounded) -> Option<Ship> {
    let placements = wounded.placements().iter();
    let covering = placements.filter(|placement| placement.cells().contains(cell));
    only(covering.map(|placement| placement.ship()))
}

fn only(mut ships: impl Iterator<Item = Ship>) -> Option<Ship> {
    ships
        .next()
        .filter(|&ship| ships.all(|other| other == ship))
}
