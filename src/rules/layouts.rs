//! The search for a whole layout, by backtracking.

use super::{CellSet, Placement, PlacementSet, Touching};

/// A placement from each of `ships`, in the same order, such that none is in another's way and
/// all of `hits` are covered. `None` if there is no such layout.
pub fn find(ships: &[PlacementSet], hits: CellSet, touching: Touching) -> Option<Vec<Placement>> {
    let mut ships = ships.to_vec();
    loop {
        if ships.is_empty() {
            return hits.is_empty().then(Vec::new);
        }
        let (ship, placement) = narrowest_choice(&ships, hits)?;
        let (mut others, claim) = (ships.clone(), placement.claim(touching));
        let tried = others.remove(ship);
        for other in &mut others {
            *other = other.avoiding(claim);
        }
        if let Some(mut layout) = find(&others, hits - placement.cells(), touching) {
            layout.insert(ship, placement);
            return Some(layout);
        }
        // Ships with the same placements are interchangeable, so it fails for each of them.
        for same in ships.iter_mut().filter(|set| **set == tried) {
            *same = tried - placement.into();
        }
    }
}

/// The ship and placement to try next: at the hit with the fewest ways to cover it, or with no hit
/// left, for the ship with the fewest placements. `None` if there is plainly no layout.
fn narrowest_choice(ships: &[PlacementSet], hits: CellSet) -> Option<(usize, Placement)> {
    let tightest = (0..ships.len()).min_by_key(|&ship| ships[ship].len())?;
    let first = ships[tightest].first()?;
    if hits.is_empty() || ships[tightest].len() == 1 {
        return Some((tightest, first));
    }
    let most_covered = |set: &PlacementSet| {
        let covered = set.meeting(hits).iter().map(|it| (it.cells() & hits).len());
        covered.max().unwrap_or(0)
    };
    if ships.iter().map(most_covered).sum::<usize>() < hits.len() {
        return None;
    }
    let covering = |hit: CellSet| ships.iter().map(move |set| set.meeting(hit));
    let ways = |&hit: &CellSet| covering(hit).map(PlacementSet::len).sum::<usize>();
    let hit = hits.iter().map(CellSet::from).min_by_key(ways)?;
    let mut choices = covering(hit).enumerate();
    choices.find_map(|(ship, set)| Some((ship, set.first()?)))
}
