//! How much water is left for the ships that have not been hit.

use super::scenario::Scenario;
use crate::{
    engines::computer::diagonals,
    rules::{CellSet, Direction, PlacementSet, Ship, Touching},
};

/// The room for the unfound ships of one length, once the wounded ones have taken theirs.
pub struct Room {
    pub length: f64,
    pub ships: f64,
    pub places: f64,
    /// The cells that those places cover.
    pub cells: f64,
    /// The mean misses in finding one such ship on the best pattern of diagonals.
    pub best_sweep: f64,
    /// The same on a pattern taken at random, as when it is chosen to suit another ship.
    pub any_sweep: f64,
    /// The mean open water that such a ship's sinking clears. 0 where ships may touch.
    pub shore: f64,
}

impl Room {
    pub fn of_unfound(scenario: &Scenario) -> Vec<Self> {
        let (mut taken, mut claims) = (CellSet::EMPTY, Vec::new());
        for ship in scenario.ships.iter().filter(|ship| !ship.hits.is_empty()) {
            let (mut sure, share) = (CellSet::ALL, 1.0 / ship.places.len() as f64);
            for claim in ship.places.iter().map(|it| it.claim(scenario.touching)) {
                sure &= claim;
                claims.push((claim, share));
            }
            taken |= sure;
        }
        let mut unfound: Vec<(PlacementSet, f64)> = Vec::with_capacity(Ship::LONGEST);
        for ship in scenario.ships.iter().filter(|ship| ship.hits.is_empty()) {
            let length = ship.places.ship().length();
            match unfound.last_mut() {
                Some((places, ships)) if places.ship().length() == length => *ships += 1.0,
                _ => unfound.push((ship.places.avoiding(taken), 1.0)),
            }
        }
        let water = match scenario.touching {
            Touching::Allowed => CellSet::EMPTY,
            Touching::Forbidden => unfound.iter().map(|(places, _)| places.cells()).collect(),
        };
        let room = |&(places, ships)| Self::new(places, ships, &claims, water);
        unfound.iter().map(room).collect()
    }

    /// `claims` are what each place of a wounded ship would take, with the chance of that place.
    fn new(places: PlacementSet, ships: f64, claims: &[(CellSet, f64)], water: CellSet) -> Self {
        let (all, covered) = (places.len() as f64, places.cells());
        let (mut kept, mut cells) = (all, covered.len() as f64);
        for &(claim, chance) in claims.iter().filter(|it| it.0.intersects(covered)) {
            let left = places.avoiding(claim);
            kept -= chance * (all - left.len() as f64);
            cells -= chance * (covered - left.cells()).len() as f64;
        }
        let share = cells / covered.len().max(1) as f64;
        let [best_sweep, any_sweep] = sweeps(places).map(|shots| (share * shots - 1.0).max(0.0));
        Self {
            length: f64::from(places.ship().length()),
            ships,
            places: kept.max(1.0),
            cells: cells.max(1.0),
            best_sweep,
            any_sweep,
            shore: shore(places, water),
        }
    }
}

/// The mean shots to find a ship on the best pattern, and on any. Each place lies on just one cell
/// of a pattern, so the best order is by the places that a cell covers.
fn sweeps(places: PlacementSet) -> [f64; 2] {
    let length = places.ship().length();
    // The cells that more than so many places cover.
    let (mut deeper, mut layers) = ([CellSet::EMPTY; 2 * Ship::LONGEST], 0);
    for direction in Direction::BOTH {
        let mut covered = places.starts(direction);
        for _ in 0..length {
            layers += 1;
            let mut carried = covered;
            for layer in &mut deeper[..layers] {
                (*layer, carried) = (*layer | carried, *layer & carried);
            }
            covered = covered.stepped_on(direction);
        }
    }
    let (mut least, mut total, patterns) = (usize::MAX, 0, diagonals(length));
    for &pattern in patterns {
        let mut shots = 0;
        for &layer in &deeper[..layers] {
            let cells = (layer & pattern).len();
            shots += cells * (cells + 1) / 2;
        }
        (least, total) = (least.min(shots), total + shots);
    }
    let places = places.len().max(1) as f64;
    [least as f64, total as f64 / patterns.len() as f64].map(|shots| shots / places)
}

/// The mean number of cells of `water` that touch a place.
pub fn shore(places: PlacementSet, water: CellSet) -> f64 {
    if water.is_empty() || places.is_empty() {
        return 0.0;
    }
    let (length, mut total) = (places.ship().length(), 0);
    for along in Direction::BOTH {
        let (starts, across) = (places.starts(along), along.turned());
        for mut line in [water.stepped_on(across), water, water.stepped_back(across)] {
            total += (starts & line.stepped_on(along)).len();
            for _ in 0..=length {
                total += (starts & line).len();
                line = line.stepped_back(along);
            }
        }
    }
    total as f64 / places.len() as f64 - f64::from(length)
}
