//! Refusals of a fleet that has several ships of a class, where a name alone is not enough.

use super::refusals::legend;
use crate::{
    rules::{Draft, FleetError, Ship},
    shared::language::{Term, say, term},
};

/// `None` where the words for a fleet with one ship of each class will do.
pub fn refusal(error: &FleetError, placed: &Draft) -> Option<String> {
    let kind = placed.shape();
    if kind.classes().count() == kind.ships().len() {
        return None;
    }
    Some(match *error {
        FleetError::NotInFleet(ship) => say!(
            "This fleet has no {ship}. Use {letters}.",
            ship,
            letters = legend(kind)
        ),
        FleetError::OneTooMany(ship) if kind.count(ship) > 1 => say!(
            "This fleet has only {number} {ships}. Leave one out.",
            number = in_words(kind.count(ship)),
            ships = plural(ship)
        ),
        FleetError::Touch(ship, other, at) if ship != other => say!(
            "The {ship} touches the {other} at {at}. Leave water between them, even at the corners.",
            ship,
            other,
            at
        ),
        FleetError::Missing(_) => {
            let lacking = kind.classes().filter(|&it| placed.check_wanted(it).is_ok());
            let counts: String = lacking
                .map(|it| how_many_placed(it, placed) + " ")
                .collect();
            counts + say!("Place the rest, or press Shuffle.")
        }
        _ => return None,
    })
}

fn how_many_placed(ship: Ship, draft: &Draft) -> String {
    let (placed, all) = (draft.of_class(ship).count(), draft.shape().count(ship));
    let (ships, number) = (plural(ship), in_words(all));
    match (placed, all) {
        (_, 1) => say!("The {ship} is missing.", ship),
        (0, _) => say!("The {number} {ships} are missing.", number, ships),
        (1, _) => say!("One of the {number} {ships} is placed.", number, ships),
        _ => say!(
            "{some} of the {number} {ships} are placed.",
            some = in_words(placed),
            number,
            ships
        ),
    }
}

/// Only for the classes and numbers that a fleet repeats, so that no other needs translating.
fn plural(ship: Ship) -> Term {
    match ship {
        Ship::Cruiser => term!("Cruisers"),
        Ship::Destroyer => term!("Destroyers"),
        Ship::PatrolBoat => term!("Patrol Boats"),
        Ship::Carrier | Ship::Battleship | Ship::Submarine => ship.into(),
    }
}

fn in_words(number: usize) -> Term {
    match number {
        2 => term!("two"),
        3 => term!("three"),
        _ => term!("four"),
    }
}
