//! Random choices that a seed fixes on every platform.

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use super::Weights;
use crate::rules::{Cell, CellSet, Fleet, Knowledge, Placement, Shape, Ship, Touching, Volley};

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

/// Endless attempts at a fleet that is as likely as the product of its ships' weights. An attempt
/// gives `None` if two ships clash.
pub fn attempts<'a>(
    kind: Shape,
    touching: Touching,
    weights: &Weights,
    rng: &'a mut Rng,
) -> impl Iterator<Item = Option<Fleet>> + use<'a> {
    let running_totals = Ship::ALL.map(|ship| {
        let add = |total: &mut f64, &placement: &Placement| {
            *total += weights[placement];
            Some(*total)
        };
        Vec::from_iter(Placement::of_class(ship).iter().scan(0.0, add))
    });
    std::iter::repeat_with(move || {
        Fleet::attempt(kind, touching, |ship| {
            let totals = &running_totals[ship.index()];
            let point = rng.random::<f64>() * totals.last()?;
            let rank = totals.partition_point(|&total| total <= point);
            Placement::of_class(ship).get(rank).copied()
        })
    })
}
