//! One way in which the ships afloat may have shared the hits, and the answers that a shot may get.

use crate::{
    engines::computer::Weights,
    rules::{Cell, CellSet, PlacementSet, Touching},
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Afloat {
    pub places: PlacementSet,
    /// Every one of its places covers just these hits.
    pub hits: CellSet,
}

#[derive(Clone, Debug)]
pub struct Scenario {
    /// Longest first. None is left once the game is won.
    pub ships: Vec<Afloat>,
    pub touching: Touching,
    pub chance: f64,
}

impl Scenario {
    /// From the places of every ship, sunk or not.
    pub fn new(fleet: &[PlacementSet], hits: CellSet, touching: Touching, chance: f64) -> Self {
        let afloat = fleet.iter().filter_map(|&places| {
            let cells = places.first()?.cells();
            let hits = cells & hits;
            (hits != cells).then_some(Afloat { places, hits })
        });
        Self {
            ships: afloat.collect(),
            touching,
            chance,
        }
    }

    /// The hits that are still needed.
    pub fn cells_left(&self) -> usize {
        let left = |ship: &Afloat| usize::from(ship.places.ship().length()) - ship.hits.len();
        self.ships.iter().map(left).sum()
    }

    /// For each ship, what turns the `chances` of its places into shares of 1.
    pub fn scales(&self, chances: &Weights) -> Vec<f64> {
        let scale = |ship: &Afloat| 1.0 / chances.total(ship.places).max(f64::MIN_POSITIVE);
        self.ships.iter().map(scale).collect()
    }

    /// What a shot may lead to. Their chances add up to this scenario's.
    pub fn after(&self, cell: Cell, chances: &Weights, scales: &[f64]) -> Vec<Self> {
        let mut answers = Vec::new();
        for (index, ship) in self.ships.iter().enumerate() {
            if self.ships[..index].contains(ship) {
                continue;
            }
            let twins = self.ships.iter().filter(|&other| other == ship).count();
            let share = chances.total(ship.places.meeting(cell.into())) * scales[index];
            if share > 0.0 {
                answers.extend(self.answered(cell, Some(index), twins as f64 * share));
            }
        }
        let hit: f64 = answers.iter().map(|answer| answer.chance).sum();
        if hit < 1.0 {
            answers.extend(self.answered(cell, None, 1.0 - hit));
        }
        // Rough chances can put two ships on one cell, or miss one that has nowhere else to go.
        let total: f64 = answers.iter().map(|answer| answer.chance).sum();
        for answer in &mut answers {
            answer.chance *= self.chance / total;
        }
        if answers.is_empty() {
            answers.push(self.clone());
        }
        answers
    }

    /// After a hit on the ship at `struck`, or a miss. `None` if that leaves a ship no place.
    fn answered(&self, cell: Cell, struck: Option<usize>, chance: f64) -> Option<Self> {
        let (cell, mut ships) = (CellSet::from(cell), Vec::with_capacity(self.ships.len()));
        let taken = struck.map_or(cell, |_| self.touching.claim(cell));
        for (index, &(mut ship)) in self.ships.iter().enumerate() {
            if Some(index) == struck {
                ship.places = ship.places.meeting(cell);
                ship.hits |= cell;
            } else {
                ship.places = ship.places.avoiding(taken);
            }
            if ship.places.is_empty() {
                return None;
            }
            if ship.hits.len() < usize::from(ship.places.ship().length()) {
                ships.push(ship);
            }
        }
        Some(Self {
            ships,
            touching: self.touching,
            chance,
        })
    }
}

/// At most so many of the scenarios, with chances that add up to 1. Likely ones are kept as they
/// are, and the rest are sampled evenly, so that a mean over them is not biased.
pub fn thinned(mut scenarios: Vec<Scenario>, most: usize) -> Vec<Scenario> {
    scenarios.sort_by(|one, other| other.chance.total_cmp(&one.chance));
    let total: f64 = scenarios.iter().map(|scenario| scenario.chance).sum();
    let (mut kept, mut rest, mut step, mut owed) = (Vec::new(), 1.0, None, 0.5);
    for mut scenario in scenarios {
        scenario.chance /= total;
        let even_share = rest / most.saturating_sub(kept.len()).max(1) as f64;
        if step.is_none() && scenario.chance >= even_share {
            rest -= scenario.chance;
            kept.push(scenario);
            continue;
        }
        let step = *step.get_or_insert(even_share);
        owed += scenario.chance / step;
        if owed >= 1.0 {
            owed -= 1.0;
            scenario.chance = step;
            kept.push(scenario);
        }
    }
    kept
}
