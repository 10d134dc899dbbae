//! The search for one layout, by backtracking.

use crate::rules::{CellSet, Placement, PlacementSet, Touching};

/// A search ran out of steps before it could tell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Undecided;

/// A placement from each of `ships`, in the same order. `None` if there is no layout.
pub fn find(ships: &[PlacementSet], hits: CellSet, touching: Touching) -> Option<Vec<Placement>> {
    find_within(ships, hits, touching, &mut { usize::MAX }).unwrap_or_default()
}

/// The same, taking one of `steps` for each placement tried.
///
/// # Errors
/// If the steps run out, as they can for a large fleet with many wounded ships.
pub fn find_within(
    ships: &[PlacementSet],
    hits: CellSet,
    touching: Touching,
    steps: &mut usize,
) -> Result<Option<Vec<Placement>>, Undecided> {
    if ships.is_empty() {
        return Ok(hits.is_empty().then(Vec::new));
    }
    let mut ships = ships.to_vec();
    while let Some((ship, placement)) = narrowest_choice(&ships, hits) {
        *steps = steps.checked_sub(1).ok_or(Undecided)?;
        let (mut others, claim) = (ships.clone(), placement.claim(touching));
        let tried = others.remove(ship);
        for other in &mut others {
            *other = other.avoiding(claim);
        }
        if let Some(mut layout) = find_within(&others, hits - placement.cells(), touching, steps)? {
            layout.insert(ship, placement);
            return Ok(Some(layout));
        }
        // Ships with the same placements are interchangeable, so it fails for each of them.
        for same in ships.iter_mut().filter(|set| **set == tried) {
            *same = tried - placement.into();
        }
    }
    Ok(None)
}

/// The ship and placement to try next: at the hit with the fewest ways to cover it, or with no hit
/// left, for the ship with the fewest placements. `None` if there is plainly no layout.
fn narrowest_choice(ships: &[PlacementSet], hits: CellSet) -> Option<(usize, Placement)> {
    let tightest = (0..ships.len()).min_by_key(|&ship| ships[ship].len())?;
    let first = ships[tightest].first()?;
    if hits.is_empty() || ships[tightest].len() == 1 {
        return Some((tightest, first));
    }
    let covered = |placement: Placement| (placement.cells() & hits).len();
    let most_covered = |set: &PlacementSet| set.meeting(hits).iter().map(covered).max();
    if ships.iter().filter_map(most_covered).sum::<usize>() < hits.len() {
        return None;
    }
    let covering = |hit: CellSet| ships.iter().map(move |set| set.meeting(hit));
    let ways = |&hit: &CellSet| covering(hit).map(PlacementSet::len).sum::<usize>();
    let hit = hits.iter().map(CellSet::from).min_by_key(ways)?;
    let choices = covering(hit).enumerate();
    let choices = choices.flat_map(|(ship, set)| set.iter().map(move |at| (ship, at)));
    // The shortest ship that covers the most leaves the most for the other hits.
    choices.max_by_key(|&(_, placement)| covered(placement))
}
