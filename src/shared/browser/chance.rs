//! Chance, which the reducer never asks for itself.

use gloo::utils::window;
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};
use wasm_bindgen::UnwrapThrowExt;

use super::clock;
use crate::{
    rules::{Fleet, Rules},
    shared::game::{GameId, Stamp},
};

/// Fit for keys, salts and nonces. Every browser that runs wasm has `getRandomValues`, over plain
/// HTTP too, and nothing weaker may stand in for it.
pub fn secret<const N: usize>() -> [u8; N] {
    let mut bytes = [0; N];
    let crypto = window().crypto();
    let filled = crypto.and_then(|crypto| crypto.get_random_values_with_u8_array(&mut bytes));
    filled.ok().unwrap_throw();
    bytes
}

pub fn fresh_seed() -> u64 {
    u64::from_le_bytes(secret())
}

pub fn fresh_stamp() -> Stamp {
    Stamp {
        id: GameId(fresh_seed()),
        date: clock::now(),
    }
}

pub fn fresh_fleet(rules: Rules) -> Fleet {
    let rng = &mut Xoshiro256PlusPlus::seed_from_u64(fresh_seed());
    Fleet::random(rules.shape, rules.touching, rng)
}
