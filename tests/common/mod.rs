//! What the test suites share.
#![allow(dead_code, unused_imports, reason = "no suite uses all of it")]

mod memory;
mod shooting;

use battleship::{
    rules::{Cell, Hits, Rules, Shape, Touching, Turns},
    state::{GameId, Stamp, Timestamp},
};
pub use memory::MemoryStorage;
use proptest::test_runner::{Config, RngSeed};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};
pub use shooting::Target;

pub fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(1931),
        failure_persistence: None,
        ..Config::default()
    }
}

pub fn rng(seed: u64) -> Xoshiro256PlusPlus {
    Xoshiro256PlusPlus::seed_from_u64(seed)
}

pub fn cell(text: &str) -> Cell {
    text.parse().unwrap()
}

pub fn cells(text: &str) -> Vec<Cell> {
    text.split_whitespace().map(cell).collect()
}

pub fn stamp(id: u64) -> Stamp {
    Stamp {
        id: GameId(id),
        date: Timestamp::from_millis(1_790_000_000_000 + id % 1000).unwrap(),
    }
}

pub fn every_rule() -> Vec<Rules> {
    let mut all = Vec::new();
    for fleet in [Shape::THREE, Shape::FIVE, Shape::TEN] {
        for hits in [Hits::Named, Hits::Unnamed] {
            for touching in [Touching::Allowed, Touching::Forbidden] {
                all.extend(Turns::ALL.map(|turns| Rules {
                    shape: fleet,
                    hits,
                    touching,
                    turns,
                }));
            }
        }
    }
    all.retain(|rules| rules.checked().is_some());
    all
}
