//! Where the Admiral hides.

use super::{Habits, Weights, random};
use crate::rules::{Fleet, FleetKind};

pub fn hide(kind: FleetKind, _habits: &Habits, rng: &mut random::Rng) -> Fleet {
    random::fleet(kind, &Weights::from_fn(|_| 1.0), rng)
}
