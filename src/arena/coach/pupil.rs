//! The shooters whose games the coach is fitted to and measured on.

use std::fmt;

use crate::{
    arena::{Barrage, Shooter},
    engines::{
        coach::{Lesson, Prices},
        computer::{Habits, Level, random},
    },
    rules::{Cell, Fleet, Knowledge, Rules, Volley},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pupil {
    Shooter(Shooter),
    /// Fires at random, as far as so many of the first lessons allow.
    Taught(usize),
    /// Fires where the fit expects the fewest shots to be left.
    LeastCost,
}

impl Pupil {
    pub const ADMIRAL: Self = Self::Shooter(Shooter::ADMIRAL);
    /// The Admiral's rivals, weakest first.
    pub const RIVALS: [Self; 6] = [
        Self::Taught(0),
        Self::Taught(1),
        Self::Shooter(Shooter::Level(Level::Cadet)),
        Self::Shooter(Shooter::Level(Level::Captain)),
        Self::Taught(3),
        Self::Shooter(Shooter::Density),
    ];

    /// A single shot at a stranger.
    pub fn aim(self, known: &Knowledge, seed: u64) -> Option<Cell> {
        let rng = &mut random::for_move(seed, known, &Volley::SINGLE);
        let mut at_random = |cells| random::cell_among(cells, rng);
        match self {
            Self::Shooter(shooter) => shooter.volley(known, 1, &Habits::default(), seed).pop(),
            Self::Taught(0) => at_random(known.open_cells()),
            Self::Taught(lessons) => at_random(Lesson::choices(&Lesson::ALL[..lessons], known)),
            Self::LeastCost => Prices::of(known, &[]).best(),
        }
    }

    pub fn sink(self, fleet: Fleet, rules: Rules, seed: u64) -> Barrage {
        self.hand_over(usize::MAX, fleet, rules, seed)
    }

    /// Fires so many `shots`, and leaves the rest to the Admiral.
    pub fn hand_over(self, shots: usize, fleet: Fleet, rules: Rules, seed: u64) -> Barrage {
        Barrage::of(fleet, rules, 1, |known, _| {
            let is_own = known.shots().len() < shots;
            (if is_own { self } else { Self::ADMIRAL }).aim(known, seed)
        })
    }
}

impl fmt::Display for Pupil {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Shooter(shooter) => shooter.fmt(f),
            Self::Taught(0) => f.write_str("random"),
            Self::Taught(1) => f.write_str("hunt and target"),
            Self::Taught(lessons) => write!(f, "{lessons} lessons"),
            Self::LeastCost => f.write_str("least cost"),
        }
    }
}
