//! Odds from a sample of whole layouts, for more ships than the cluster expansion can weigh.
//!
//! This is sequential Monte Carlo. A population of partial layouts grows by one ship at a time.
//! Each is extended in proportion to its room for the next ship, so all layouts stay equally likely
//! and dead ends drop out. The seed is fixed, so a position always gets the same odds.

use rand::RngExt;

use super::cases::Cases;
use crate::{
    engines::computer::{Weights, random},
    rules::{CellSet, Placement, PlacementSet, Touching},
};

/// A layout of a case's first few ships.
struct Partial {
    case: usize,
    /// The cells that its ships keep the others from.
    taken: CellSet,
    weight: f64,
}

/// How a partial layout was made.
struct Extension {
    /// The index of the layout that it extends, in the population before.
    parent: u32,
    /// The [`Placement::rank`] of the ship that it adds.
    rank: u16,
}

/// For each placement, the weight of the sampled layouts that hold it, in any unit.
pub fn totals(cases: &Cases, hits: CellSet, touching: Touching, samples: usize) -> Weights {
    let (mut ships, mut population) = (Vec::new(), Vec::new());
    for (case, (sets, copies)) in cases.iter().enumerate() {
        let layouts: f64 = sets.iter().map(|set| set.len() as f64).product();
        population.push(Partial {
            case,
            taken: CellSet::EMPTY,
            weight: copies * layouts,
        });
        ships.push(with_hits_first(sets, hits));
    }
    let (rng, mut history) = (&mut random::for_odds(), Vec::new());
    for ship in 0..ships.first().map_or(0, Vec::len) {
        let sets: Vec<PlacementSet> = ships.iter().map(|case| case[ship]).collect();
        history.push(extend(&mut population, &sets, touching, samples, rng));
    }

    let (mut totals, mut layout) = (Weights::filled(0.0), Vec::new());
    for (mut index, whole) in population.iter().enumerate() {
        layout.clear();
        for (set, extensions) in ships[whole.case].iter().zip(&history).rev() {
            let Extension { parent, rank } = extensions[index];
            layout.push((
                Placement::of_class(set.ship())[usize::from(rank)].cells(),
                *set,
            ));
            index = parent as usize;
        }
        add_layout(&mut totals, &layout, touching);
    }
    totals
}

/// Ships with a hit have the least choice, so placing them first leaves the fewest dead ends.
fn with_hits_first(mut sets: Vec<PlacementSet>, hits: CellSet) -> Vec<PlacementSet> {
    let mut ordered = sets.clone();
    ordered.retain(|set| !set.meeting(hits).is_empty());
    sets.retain(|set| set.meeting(hits).is_empty());
    ordered.extend(sets);
    ordered
}

/// Replaces the population with so many `samples` that have one more ship, from their case's set.
fn extend(
    population: &mut Vec<Partial>,
    sets: &[PlacementSet],
    touching: Touching,
    samples: usize,
    rng: &mut random::Rng,
) -> Vec<Extension> {
    let sizes: Vec<f64> = sets.iter().map(|set| set.len() as f64).collect();
    let mut parents = std::mem::replace(population, Vec::with_capacity(samples));
    let (mut room, mut total) = (Vec::with_capacity(parents.len()), 0.0);
    for parent in &mut parents {
        let free = sets[parent.case].avoiding(parent.taken);
        room.push(free);
        parent.weight *= free.len() as f64 / sizes[parent.case];
        total += parent.weight;
    }
    // With all the weights laid end to end, one point is drawn from each step of the way.
    let (mut extensions, step) = (Vec::with_capacity(samples), total / samples as f64);
    let (mut start, mut point) = (0.0, step * rng.random::<f64>());
    for (index, (parent, free)) in parents.iter().zip(room).enumerate() {
        let per_weight = free.len() as f64 / parent.weight;
        while point < start + parent.weight
            && let Some(placement) = free.nth(((point - start) * per_weight) as usize)
        {
            population.push(Partial {
                case: parent.case,
                taken: parent.taken | placement.claim(touching),
                weight: 1.0,
            });
            extensions.push(Extension {
                parent: index as u32,
                rank: placement.rank() as u16,
            });
            point = step * (extensions.len() as f64 + rng.random::<f64>());
        }
        start += parent.weight;
    }
    extensions
}

/// Shares each ship's count among all the placements that it could move to, with the others left
/// where they are. That is far less noisy than counting only where it happens to lie.
fn add_layout(totals: &mut Weights, layout: &[(CellSet, PlacementSet)], touching: Touching) {
    let cells: CellSet = layout.iter().map(|&(ship, _)| ship).collect();
    for &(ship, set) in layout {
        let free = set.avoiding(touching.claim(cells - ship));
        totals.add(free, 1.0 / free.len() as f64);
    }
}
