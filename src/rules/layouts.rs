//! Whether any whole layout fits what was announced, by backtracking.

use super::{CellSet, Knowledge, Placement, Ship, Touching};

/// Whether some layout fits, with one ship fixed if `including` is given.
pub fn any_fits(knowledge: &Knowledge, including: Option<Placement>) -> bool {
    let places_of = |&ship: &Ship| {
        let fixed = including.filter(|fixed| fixed.ship() == ship);
        let candidates = knowledge.candidates(ship);
        let allowed = candidates.filter(|&place| fixed.is_none_or(|fixed| fixed == place));
        allowed.map(Placement::cells).collect()
    };
    let ships: Vec<Vec<CellSet>> = knowledge.ships().iter().map(places_of).collect();
    can_place(&ships, knowledge.hits(), knowledge.options().touching)
}

/// Whether each ship can take one of its places, with no clash and `uncovered` all covered.
fn can_place(ships: &[Vec<CellSet>], uncovered: CellSet, touching: Touching) -> bool {
    let most_covered = |places: &Vec<CellSet>| {
        let covered = places.iter().map(|&place| (place & uncovered).len());
        covered.max()
    };
    let reach: Option<usize> = ships.iter().map(most_covered).sum();
    if reach.is_none_or(|reach| reach < uncovered.len()) {
        return false;
    }
    let works = |ship: usize, place: CellSet| {
        let others = others_around(ships, ship, touching.claim(place));
        can_place(&others, uncovered - place, touching)
    };
    // Branch where the choice is narrowest: on a hit while any is unexplained, then on a ship.
    let choices = ships.iter().enumerate();
    let choices = choices.flat_map(|(ship, places)| places.iter().map(move |&place| (ship, place)));
    let covering = |hit| {
        choices
            .clone()
            .filter(move |(_, place)| place.contains(hit))
    };
    if let Some(hit) = uncovered.iter().min_by_key(|&hit| covering(hit).count()) {
        return covering(hit).any(|(ship, place)| works(ship, place));
    }
    let tightest = (0..ships.len()).min_by_key(|&ship| ships[ship].len());
    tightest.is_none_or(|ship| ships[ship].iter().any(|&place| works(ship, place)))
}

/// The places left for the other ships once one has taken `taken`.
fn others_around(ships: &[Vec<CellSet>], placed: usize, taken: CellSet) -> Vec<Vec<CellSet>> {
    let others = ships.iter().enumerate().filter(|&(ship, _)| ship != placed);
    let clear = |place: &CellSet| !place.intersects(taken);
    others
        .map(|(_, places)| places.iter().copied().filter(clear).collect())
        .collect()
}
