//! Plays many games on all cores. The results depend only on the seed, not on the cores.

use std::{
    fmt,
    sync::LazyLock,
    time::{Duration, Instant},
};

use clap::ValueEnum;
use indicatif::{ProgressBar, ProgressStyle};
use rand::{RngExt, SeedableRng};
use rayon::prelude::*;

use super::{Sample, Style, density};
use crate::{
    ai::{self, Habits, Lesson, Level, Weights, random::Rng},
    rules::{Cell, Fleet, Hits, Knowledge, Options, Touching, Volley, Waters},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shooter {
    Level(Level),
    /// The baseline: fires where the most placements fit, ignoring overlap.
    Density,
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

    /// Fires until the fleet is sunk, and returns all that was announced.
    pub fn sink(self, fleet: Fleet, hits: Hits, habits: &Habits, seed: u64) -> Knowledge {
        static UNIFORM: LazyLock<Weights> = LazyLock::new(|| Weights::filled(1.0));
        sink_with(fleet, hits, |knowledge| match self {
            Self::Level(level) => ai::choose_shot(level, knowledge, &Volley::SINGLE, habits, seed),
            Self::Density => density::shot(knowledge, &UNIFORM, seed),
        })
    }
}

impl fmt::Display for Shooter {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Level(level) => level.name(),
            Self::Density => "plain density",
        })
    }
}

/// # Panics
/// If the shooter gives up or repeats a shot: counting that game would flatter it.
pub fn sink_with(fleet: Fleet, hits: Hits, aim: impl Fn(&Knowledge) -> Option<Cell>) -> Knowledge {
    let mut waters = Waters::new(fleet, hits);
    while !waters.announced().all_sunk() {
        let fired = aim(waters.announced()).is_some_and(|cell| waters.fire(cell).is_ok());
        assert!(fired, "no legal shot at {fleet}");
    }
    waters.announced().clone()
}

/// What the shooter has seen of the hider before a game that counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum Acquaintance {
    /// Nothing
    Stranger,
    /// Every earlier game in a run of 500, and 30 before those
    Regular,
    /// The very same fleet, twice
    Repeater,
}

const RUN: usize = 500;
const WARM_UP: usize = 30;

/// One kind of game, to be played many times.
#[derive(Clone, Copy, Debug)]
pub struct Series {
    pub style: Style,
    pub acquaintance: Acquaintance,
    pub options: Options,
    pub games: usize,
}

/// The games of a series, in order.
pub struct Outcome(Vec<(usize, Duration)>);

impl Outcome {
    pub fn shots_by_game(&self) -> impl Iterator<Item = usize> + '_ {
        self.0.iter().map(|&(shots, _)| shots)
    }

    pub fn shots(&self) -> Sample {
        self.shots_by_game().map(|shots| shots as f64).collect()
    }

    /// The mean time that a game took on its thread.
    pub fn milliseconds(&self) -> f64 {
        let total: Duration = self.0.iter().map(|&(_, time)| time).sum();
        1e3 * total.as_secs_f64() / self.0.len() as f64
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Arena {
    pub seed: u64,
    /// The share of each table's games to play, in percent.
    pub percent: u32,
}

impl Arena {
    /// Every shooter meets the same fleets in the same series.
    pub fn play(&self, shooter: Shooter, series: Series) -> Outcome {
        let kind = series.options.fleet;
        let lesson = |fleet| Lesson {
            touching: Touching::Allowed,
            fleet,
            shots: Vec::new(),
        };
        let run = match series.acquaintance {
            Acquaintance::Regular => RUN,
            Acquaintance::Stranger | Acquaintance::Repeater => 1,
        };
        let label = format!("{shooter} against {}", series.style.name());
        Outcome(self.in_runs(label, series.games, run, |rng| {
            let mut habits = Habits::default();
            if series.acquaintance == Acquaintance::Regular {
                (0..WARM_UP).for_each(|_| habits.learn(lesson(series.style.fleet(kind, rng))));
            }
            move |rng: &mut Rng| {
                let fleet = series.style.fleet(kind, rng);
                if series.acquaintance == Acquaintance::Repeater {
                    (0..2).for_each(|_| habits.learn(lesson(fleet)));
                }
                let start = Instant::now();
                let known = shooter.sink(fleet, series.options.hits, &habits, rng.random());
                habits.learn(lesson(fleet));
                (known.shots().len(), start.elapsed())
            }
        }))
    }

    /// Plays games that have nothing to do with each other.
    pub(super) fn each<T: Send>(
        &self,
        label: String,
        games: usize,
        game: impl Fn(&mut Rng) -> T + Sync,
    ) -> Vec<T> {
        self.in_runs(label, games, 1, |_| &game)
    }

    /// Plays runs side by side, and the games of a run in order. `start` begins a run and returns
    /// what plays its next game.
    fn in_runs<T: Send, Game: FnMut(&mut Rng) -> T>(
        &self,
        label: String,
        games: usize,
        run: usize,
        start: impl Fn(&mut Rng) -> Game + Sync,
    ) -> Vec<T> {
        let games = games.saturating_mul(self.percent as usize).div_ceil(100);
        let bar = progress_bar(label, games);
        let play_run = |first: usize| {
            let base: u64 = Rng::seed_from_u64(self.seed).random();
            let mut rng = Rng::seed_from_u64(base.wrapping_add(first as u64));
            let mut game = start(&mut rng);
            let results = (first..games.min(first + run)).map(move |_| game(&mut rng));
            results.inspect(|_| bar.inc(1))
        };
        let firsts = (0..games).into_par_iter().step_by(run);
        let results = firsts.flat_map_iter(play_run).collect();
        bar.finish_and_clear();
        results
    }
}

/// Drawn on standard error, and only if that is a terminal.
fn progress_bar(label: String, games: usize) -> ProgressBar {
    let style = ProgressStyle::with_template("{msg} {wide_bar} {pos}/{len}, {eta} left");
    ProgressBar::new(games as u64)
        .with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()))
        .with_message(label)
}
