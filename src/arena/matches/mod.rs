//! `arena match`: a run of duels between two players, either of which may be an outside program.

mod bot;
mod chance;
mod flags;
mod group;
mod links;
mod program;
mod report;

use std::{
    io,
    sync::{Mutex, MutexGuard, PoisonError},
};

use bot::Bot;
use chance::WinRate;
use clap::ValueEnum;
pub use flags::Match;
use indicatif::ProgressBar;
use rand::{RngExt, SeedableRng};
use report::Report;

use super::{
    Arena, Shooter,
    duel::{BuiltIn, Duel, Duelist},
};
use crate::{
    engines::computer::{Level, ObservedGame, random::Rng},
    rules::{Battle, BySide, Rules, Side},
};

impl Match {
    /// In a match the first side is A, who starts the first game, and the second is B.
    fn commands(&self) -> BySide<&str> {
        BySide::new(&self.a, &self.b)
    }

    /// Adds each game to the report as it ends, so that the report can be read at any moment.
    ///
    /// # Errors
    /// If a command names no program that can be run.
    fn play(
        &self,
        arena: &Arena,
        rules: Rules,
        report: &Mutex<Report>,
        bar: &ProgressBar,
    ) -> io::Result<()> {
        let mut players = self.commands().map(|command| self.duelist(command));
        let mut rng = Rng::seed_from_u64(arena.seed);
        for number in 1..=arena.share_of(self.games) {
            // Which player has each side of the battle.
            let seats = in_order_of_play(number, Side::BOTH.into());
            let both = BySide::<&mut dyn Duelist>::new(&mut *players.first, &mut *players.second);
            let seeds = BySide::from_fn(|_| rng.random());
            let duel = Duel::play(in_order_of_play(number, both), rules, seeds);
            let loser = seats[duel.winner.other()];
            if let Some(fault) = duel.fault.as_ref().filter(|_| players[loser].is_missing()) {
                let (command, reason) = (self.commands()[loser], &fault.reason);
                return Err(io::Error::other(format!(
                    "cannot run `{command}`: {reason}"
                )));
            }
            for player in Side::BOTH {
                if let Some(fault) = players[player].take_leftover() {
                    locked(report).add_fault_after_game(player, fault);
                }
            }
            locked(report).add_game(seats, &duel, self.link(number, seats, &duel));
            if let Some(battle) = duel.battle.filter(|_| !self.strangers) {
                teach(&mut players, seats, &battle, report);
            }
            bar.inc(1);
        }
        Ok(())
    }

    fn duelist(&self, player: &str) -> Box<dyn Duelist> {
        match Level::from_str(player, true) {
            Ok(level) => Box::new(BuiltIn::new(Shooter::Level(level))),
            Err(_) => Box::new(Bot::new(player, self.timeout)),
        }
    }
}

/// Shows each player the other's fleet and shots.
fn teach(
    players: &mut BySide<Box<dyn Duelist>>,
    seats: BySide<Side>,
    battle: &Battle,
    report: &Mutex<Report>,
) {
    for side in Side::BOTH {
        let (learner, log) = (seats[side.other()], battle.log());
        let observed = |&fleet| ObservedGame::new(log.rules(), fleet, log.known_to(side).cells());
        if let Some(game) = battle.fleet(side).map(observed)
            && let Err(fault) = players[learner].learn(game)
        {
            locked(report).add_fault_after_game(learner, fault);
        }
    }
}

fn locked(report: &Mutex<Report>) -> MutexGuard<'_, Report> {
    report.lock().unwrap_or_else(PoisonError::into_inner)
}

/// From A's and B's. Games are numbered from 1, and A starts the odd ones.
fn in_order_of_play<T>(game: usize, pair: BySide<T>) -> BySide<T> {
    if game % 2 == 1 { pair } else { pair.swapped() }
}

/// What a player is called in reports.
const LETTERS: BySide<char> = BySide::new('A', 'B');
