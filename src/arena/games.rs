//! Plays many games on all cores. The results depend only on the seed, not on the cores.

use std::time::{Duration, Instant};

use clap::{Args, ValueEnum, builder::RangedU64ValueParser};
use indicatif::{ProgressBar, ProgressStyle};
use rand::{RngExt, SeedableRng};
use rayon::prelude::*;

use super::{CLASSIC, Sample, Shooter, Style};
use crate::{
    engines::computer::{Habits, ObservedGame, random::Rng},
    rules::Rules,
};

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

/// The games that a regular plays before the shooter's habits start again.
const RUN: usize = 500;
/// The fleets of a regular that the shooter is shown before a run.
const WARM_UP: usize = 30;

/// One kind of game, to be played many times.
#[derive(Clone, Copy, Debug, Args)]
pub struct Trial {
    #[arg(default_value = "uniform")]
    pub style: Style,
    /// What the shooter has seen of the hider
    #[arg(long = "as", default_value = "stranger")]
    pub acquaintance: Acquaintance,
    #[arg(long, default_value_t = 2_000)]
    #[arg(value_parser = RangedU64ValueParser::<usize>::new().range(1..=1_000_000))]
    pub games: usize,
    /// Fire this many shots in every turn, and count the turns
    #[arg(long, default_value_t = 1)]
    #[arg(value_parser = RangedU64ValueParser::<usize>::new().range(1..=100))]
    pub salvo: usize,
    #[arg(skip = CLASSIC)]
    pub rules: Rules,
}

impl Trial {
    /// Against a stranger, a shot a turn.
    pub fn new(style: Style, rules: Rules, games: usize) -> Self {
        Self {
            style,
            acquaintance: Acquaintance::Stranger,
            rules,
            salvo: 1,
            games,
        }
    }
}

/// The turns and the time that each game took, in order.
pub struct Results(Vec<(usize, Duration)>);

impl Results {
    /// These are shots, unless they were fired in salvos.
    pub fn turns(&self) -> Sample {
        self.0.iter().map(|&(turns, _)| turns as f64).collect()
    }

    /// The mean time that a game took on its thread, as a table prints it.
    pub fn milliseconds(&self) -> String {
        let total: Duration = self.0.iter().map(|&(_, time)| time).sum();
        format!("{:.1}", 1e3 * total.as_secs_f64() / self.0.len() as f64)
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Arena {
    pub seed: u64,
    /// The share of each table's games to play, in percent.
    pub percent: u32,
}

impl Arena {
    /// Every shooter meets the same fleets in the same trial.
    pub fn play(&self, shooter: Shooter, trial: Trial) -> Results {
        let rules = trial.rules;
        let lesson = |fleet| ObservedGame::new(rules, fleet, Vec::new());
        let run = match trial.acquaintance {
            Acquaintance::Regular => RUN,
            Acquaintance::Stranger | Acquaintance::Repeater => 1,
        };
        let label = format!("{shooter} against {}", trial.style);
        Results(self.in_runs(label, trial.games, run, |rng| {
            let mut habits = Habits::default();
            if trial.acquaintance == Acquaintance::Regular {
                (0..WARM_UP).for_each(|_| habits.learn(lesson(trial.style.fleet(rules, rng))));
            }
            move |rng: &mut Rng| {
                let fleet = trial.style.fleet(rules, rng);
                if trial.acquaintance == Acquaintance::Repeater {
                    (0..2).for_each(|_| habits.learn(lesson(fleet)));
                }
                let start = Instant::now();
                let game = shooter.sink(fleet, rules, trial.salvo, &habits, rng.random());
                habits.learn(lesson(fleet));
                (game.volleys.len(), start.elapsed())
            }
        }))
    }

    /// How many of these games are to be played.
    pub(super) fn share_of(&self, games: usize) -> usize {
        games.saturating_mul(self.percent as usize).div_ceil(100)
    }

    /// Plays independent games.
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
        let games = self.share_of(games);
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
pub(super) fn progress_bar(label: String, games: usize) -> ProgressBar {
    let style = ProgressStyle::with_template("{msg} {wide_bar} {pos}/{len}, {eta} left");
    ProgressBar::new(games as u64)
        .with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()))
        .with_message(label)
}
