//! Advice on the next shot.

use super::{Odds, position::Position};
use crate::{
    ai::Wounded,
    rules::{Cell, Knowledge},
};

#[derive(Clone, Debug, PartialEq)]
pub struct Hint {
    pub odds: Odds,
    /// The untried cell most likely to hold a ship.
    pub best: Cell,
    /// One plain sentence.
    pub reason: String,
}

/// `None` once every ship is sunk.
pub fn hint(knowledge: &Knowledge) -> Option<Hint> {
    let position = Position::of(knowledge)?;
    let best = position.best;
    let chance = position.chance(best);
    let pursued = position.wounded.as_ref().filter(|_| position.pursues(best));
    let reason = match pursued.map(|wounded| wounded_ship_at(best, wounded)) {
        _ if chance.is_certain() => {
            format!("{best} is a sure hit: every layout that still fits has a ship there.")
        }
        Some(ship) => format!(
            "{best} is the likeliest place for the rest of {ship}, and its chance of a hit is {chance}."
        ),
        None => format!(
            "No cell has more room for {} than {best}, where the chance of a hit is {chance}.",
            ships_afloat(knowledge)
        ),
    };
    Some(Hint {
        odds: position.odds,
        best,
        reason,
    })
}

/// The wounded ship that may cover a cell, by name if only one can.
fn wounded_ship_at(cell: Cell, wounded: &Wounded) -> String {
    let placements = wounded.placements().iter();
    let covering = placements.filter(|placement| placement.cells().contains(cell));
    let mut ships = covering.map(|placement| placement.ship());
    match ships.next() {
        Some(ship) if ships.all(|other| other == ship) => format!("the wounded {ship}"),
        _ => "a wounded ship".to_owned(),
    }
}

fn ships_afloat(knowledge: &Knowledge) -> String {
    let mut afloat = knowledge.afloat();
    match (afloat.next(), afloat.next()) {
        (Some(last), None) => format!("the {last}"),
        _ => "the ships still afloat".to_owned(),
    }
}
