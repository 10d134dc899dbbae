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
    time::Duration,
};

use bot::Bot;
use chance::WinRate;
use clap::ValueEnum;
pub use flags::MatchFlags;
use indicatif::ProgressBar;
use rand::{RngExt, SeedableRng};
use report::Report;

use super::{
    Shooter,
    duel::{BuiltIn, Duel, Duelist},
};
use crate::{
    engines::computer::{Level, random::Rng},
    rules::{BySide, Rules, Side},
};

/// In a match the first side is A, who starts the first game, and the second is B.
struct Match {
    /// A level's name, or a command for the shell.
    players: BySide<String>,
    rules: Rules,
    /// At least 1.
    games: usize,
    seed: u64,
    /// For each reply of a program.
    timeout: Duration,
    /// Whether each is shown the other's fleet and shots after a game.
    learning: bool,
    /// The page's address, if each game is to have a link.
    site: Option<String>,
}

impl Match {
    /// Adds each game to the report as it ends, so that the report can be read at any moment.
    ///
    /// # Errors
    /// If a command names no program that can be run.
    fn play(&self, report: &Mutex<Report>, bar: &ProgressBar) -> io::Result<()> {
        let mut players = BySide::from_fn(|player| self.duelist(&self.players[player]));
        let mut rng = Rng::seed_from_u64(self.seed);
        for number in 1..=self.games {
            let order = Order::of_game(number);
            let both = BySide::<&mut dyn Duelist>::new(&mut *players.first, &mut *players.second);
            let seeds = BySide::from_fn(|_| rng.random());
            let duel = Duel::play(order.arrange(both), self.rules, seeds);
            let loser = order.player(duel.winner.other());
            if let Some(fault) = duel.fault.as_ref().filter(|_| players[loser].is_missing()) {
                let (command, reason) = (&self.players[loser], &fault.reason);
                return Err(io::Error::other(format!(
                    "cannot run `{command}`: {reason}"
                )));
            }
            for player in Side::BOTH {
                if let Some(fault) = players[player].take_leftover() {
                    locked(report).add_fault_after_game(player, fault);
                }
            }
            locked(report).add_game(order, &duel, self.link(number, &duel));
            if self.learning {
                self.teach(&mut players, order, &duel, report);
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

    fn teach(
        &self,
        players: &mut BySide<Box<dyn Duelist>>,
        order: Order,
        duel: &Duel,
        report: &Mutex<Report>,
    ) {
        let Some(battle) = &duel.battle else { return };
        for side in Side::BOTH {
            let (learner, fired) = (order.player(side.other()), battle.log().known_to(side));
            if let Some(fleet) = battle.fleet(side)
                && let Err(fault) = players[learner].learn(self.rules, fleet, fired.cells())
            {
                locked(report).add_fault_after_game(learner, fault);
            }
        }
    }
}

fn locked(report: &Mutex<Report>) -> MutexGuard<'_, Report> {
    report.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Which of the match's two players starts a game.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Order {
    AStarts,
    BStarts,
}

impl Order {
    /// Games are numbered from 1.
    fn of_game(number: usize) -> Self {
        match number % 2 {
            1 => Self::AStarts,
            _ => Self::BStarts,
        }
    }

    /// From A's and B's to the order of play, or back.
    fn arrange<T>(self, pair: BySide<T>) -> BySide<T> {
        match self {
            Self::AStarts => pair,
            Self::BStarts => pair.swapped(),
        }
    }

    /// Who has a side of the battle.
    fn player(self, side: Side) -> Side {
        self.arrange(Side::BOTH.into())[side]
    }
}

/// What a player is called in reports.
const LETTERS: BySide<char> = BySide::new('A', 'B');
