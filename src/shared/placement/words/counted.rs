//! Refusals of a fleet that has several ships of a class, where a name alone is not enough.

use crate::{
    rules::{Draft, FleetError, Ship},
    shared::language::{ShipNames, Term, say, term},
};

/// `None` where the words for a fleet with one ship of each class will do.
pub fn refusal(error: &FleetError, placed: &Draft) -> Option<String> {
    let (shape, names) = (placed.shape(), ShipNames::of(placed.shape()));
    if shape.classes().count() == shape.ships().len() {
        return None;
    }
    Some(match *error {
        FleetError::OneTooMany(ship) if shape.count(ship) > 1 => say!(
            "This fleet has only {number} {ships}. Leave one out.",
            number = in_words(shape.count(ship)),
            ships = names.several(ship)
        ),
        FleetError::Touch(ship, other, at) if ship != other => say!(
            "The {ship} touches the {other} at {at}. Leave water between them, even at the corners.",
            ship = names.one(ship),
            other = names.one(other),
            at
        ),
        FleetError::Missing(_) => {
            let lacking = shape
                .classes()
                .filter(|&it| placed.check_wanted(it).is_ok());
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
    let names = ShipNames::of(draft.shape());
    let (ships, number) = (names.several(ship), in_words(all));
    match (placed, all) {
        (_, 1) => say!("The {ship} is missing.", ship = names.one(ship)),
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

fn in_words(number: usize) -> Term {
    match number {
        2 => term!("two"),
        3 => term!("three"),
        _ => term!("four"),
    }
}
