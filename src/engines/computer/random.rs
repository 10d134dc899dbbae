//! Random choices that a seed fixes on every platform.

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use super::Weights;
use crate::rules::{
    Cell, CellSet, Fleet, Knowledge, Placement, Rules, Ship, Volley, shuffle::ATTEMPTS,
};

pub type Rng = Xoshiro256PlusPlus;

/// One of a game's independent streams. The odd multiplier keeps nearby seeds from sharing any.
fn stream(seed: u64, number: u64) -> Rng {
    Rng::seed_from_u64(seed ^ number.wrapping_mul(0xD1B5_4A32_D192_ED03))
}

/// The same in every game, so that odds depend on the position alone.
pub fn for_odds() -> Rng {
    stream(0, 0)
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
    cells.nth((rng.random::<f64>() * cells.len() as f64) as usize)
}

/// A fleet that is as likely as the product of its ships' weights, which must be 0 off the grid.
/// `None` if they leave hardly any layout.
pub fn fleet(rules: Rules, weights: &Weights, rng: &mut Rng) -> Option<Fleet> {
    let running_totals = Ship::ALL.map(|ship| {
        let add = |total: &mut f64, &placement: &Placement| {
            *total += weights[placement];
            Some(*total)
        };
        Vec::from_iter(Placement::of_class(ship).iter().scan(0.0, add))
    });
    let mut draw = |ship: Ship| {
        let totals = &running_totals[ship.index()];
        let point = rng.random::<f64>() * totals.last()?;
        let rank = totals.partition_point(|&total| total <= point);
        Placement::of_class(ship).get(rank).copied()
    };
    let (shape, touching) = (rules.shape, rules.touching);
    let drawn = (0..ATTEMPTS).find_map(|_| Fleet::attempt(shape, touching, &mut draw));
    drawn.or_else(|| Fleet::sampled(shape, touching, weights, rng))
}
