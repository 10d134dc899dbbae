//! Who fires in the arena, and the record of all its shots at a fleet.

use std::{fmt, ops::Range, sync::LazyLock};

use super::density;
use crate::{
    engines::{
        coach::{Account, Lesson, Prices},
        computer::{self, Habits, Level, Odds, Weights, random},
    },
    rules::{Cell, Fleet, Knowledge, Rules, Volley},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shooter {
    Level(Level),
    /// The baseline: fires where the most placements fit, ignoring overlap.
    Density,
    /// Always fires at the cell that a hint's odds make likeliest.
    Likeliest,
    /// Fires at random, as far as so many of the first lessons allow.
    Taught(usize),
    /// Fires where the coach's fit expects the fewest shots to be left.
    LeastCost,
}

impl Shooter {
    pub const ADMIRAL: Self = Self::Level(Level::Admiral);
    /// Weakest first.
    pub const ALL: [Self; 4] = [
        Self::Level(Level::Cadet),
        Self::Level(Level::Captain),
        Self::Density,
        Self::ADMIRAL,
    ];
    /// The Admiral's rivals, on whose games the coach is fitted and measured. Weakest first.
    pub const RIVALS: [Self; 6] = [
        Self::Taught(0),
        Self::Taught(1),
        Self::Level(Level::Cadet),
        Self::Level(Level::Captain),
        Self::Taught(3),
        Self::Density,
    ];

    /// The cells of one turn: so many `shots`, or as many as there are cells left.
    pub fn volley(self, known: &Knowledge, shots: usize, habits: &Habits, seed: u64) -> Vec<Cell> {
        let volley = Volley::of(shots).filled(|volley| self.aim(known, volley, habits, seed));
        volley.marked().to_vec()
    }

    /// Fires `salvo` shots a turn until the fleet is sunk.
    pub fn sink(
        self,
        fleet: Fleet,
        rules: Rules,
        salvo: usize,
        habits: &Habits,
        seed: u64,
    ) -> Barrage {
        Barrage::of(fleet, rules, salvo, |known, volley| {
            self.aim(known, volley, habits, seed)
        })
    }

    /// Fires so many single `shots` at a stranger's fleet, and leaves the rest to the Admiral.
    pub fn hand_over(self, shots: usize, fleet: Fleet, rules: Rules, seed: u64) -> Barrage {
        let stranger = Habits::default();
        Barrage::of(fleet, rules, 1, |known, volley| {
            let is_own = known.shots().len() < shots;
            (if is_own { self } else { Self::ADMIRAL }).aim(known, volley, &stranger, seed)
        })
    }

    fn aim(self, known: &Knowledge, volley: &Volley, habits: &Habits, seed: u64) -> Option<Cell> {
        static UNIFORM: LazyLock<Weights> = LazyLock::new(|| Weights::filled(1.0));
        let open = known.open_cells() - volley.cells();
        let among = |cells| random::cell_among(cells, &mut random::for_move(seed, known, volley));
        match self {
            Self::Level(level) => computer::choose_shot(level, known, volley, habits, seed),
            Self::Density => density::shot(known, volley, &UNIFORM, seed),
            Self::Likeliest => {
                let odds = Odds::new(known);
                among(density::highest(open, |cell| odds.at(cell)))
            }
            Self::Taught(0) => among(open),
            Self::Taught(lessons) => among(open & Lesson::choices(&Lesson::ALL[..lessons], known)),
            Self::LeastCost => Prices::of(known, volley.marked()).best(),
        }
    }
}

impl fmt::Display for Shooter {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Level(level) => write!(f, "{level:?}"),
            Self::Density => f.write_str("plain density"),
            Self::Likeliest => f.write_str("likeliest cell"),
            Self::Taught(0) => f.write_str("random"),
            Self::Taught(1) => f.write_str("hunt and target"),
            Self::Taught(lessons) => write!(f, "{lessons} lessons"),
            Self::LeastCost => f.write_str("least cost"),
        }
    }
}

/// All the shots at one fleet.
#[derive(Debug, PartialEq)]
pub struct Barrage {
    pub known: Knowledge,
    /// Where each turn lies among [`Knowledge::shots`].
    pub volleys: Vec<Range<usize>>,
}

impl Barrage {
    /// # Panics
    /// If the fleet or a shot is illegal, or `aim` finds none, so that no figure includes such a game.
    pub fn of(
        fleet: Fleet,
        rules: Rules,
        salvo: usize,
        aim: impl Fn(&Knowledge, &Volley) -> Option<Cell>,
    ) -> Self {
        assert!(fleet.obeys(rules), "{fleet} breaks the rules");
        let known = computer::sink(&fleet, rules, &[salvo], aim);
        assert!(known.all_sunk(), "no legal shot at {fleet}");
        let shots = known.shots().len();
        let firsts = (0..shots).step_by(salvo);
        let volleys = firsts
            .map(|first| first..shots.min(first + salvo))
            .collect();
        Self { known, volleys }
    }

    pub fn account(&self) -> Account {
        Account::of(&self.known, &self.volleys)
    }
}
