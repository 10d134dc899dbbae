//! Random choices that a seed fixes on every platform.

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use super::Weights;
use crate::rules::{Cell, CellSet, Fleet, FleetKind, Knowledge, Placement, Touching, Volley};

pub type Rng = Xoshiro256PlusPlus;

/// One of a game's independent streams. The odd multiplier keeps nearby seeds from sharing any.
fn stream(seed: u64, number: u64) -> Rng {
    Rng::seed_from_u64(seed ^ number.wrapping_mul(0xD1B5_4A32_D192_ED03))
}

pub fn for_hiding(seed: u64) -> Rng {
    stream(seed, 1)
}

/// For choices that must be the same at every move of a game.
pub fn for_game(seed: u64) -> Rng {
    stream(seed, 2)
}

pub fn for_move(seed: u64, knowledge: &Knowledge, volley: &Volley) -> Rng {
    let earlier = knowledge.shots().len() + volley.marked().len();
    stream(seed, 3 + earlier as u64)
}

pub fn cell_among(cells: CellSet, rng: &mut Rng) -> Option<Cell> {
    let place = rng.random::<f64>() * cells.len() as f64;
    cells.iter().nth(place as usize)
}

/// A fleet as likely as the product of its ships' weights, which must leave room for one.
pub fn fleet(kind: FleetKind, touching: Touching, weights: &Weights, rng: &mut Rng) -> Fleet {
    Fleet::drawn(kind, touching, |ship| {
        let placements = Placement::all(ship);
        let mut left = rng.random::<f64>() * weights.total(placements);
        placements.iter().copied().find(|&placement| {
            left -= weights[placement];
            left < 0.0
        })
    })
}
