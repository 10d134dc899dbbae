//! One whole game between two players, which both the tables and `arena match` play.

use std::time::{Duration, Instant};

use rand::SeedableRng;

use super::{Shooter, Style};
use crate::{
    engines::computer::{self, Habits, ObservedGame, random::Rng},
    rules::{Battle, BySide, Cell, Fleet, Foul, Knowledge, Log, Rules, Side, Turn},
};

/// What a player did wrong.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
pub struct Fault {
    /// The line that a program was sent.
    pub asked: Option<String>,
    /// The line that it sent back.
    pub replied: Option<String>,
    pub reason: String,
}

impl Fault {
    fn of(reason: &str) -> Self {
        Self {
            asked: None,
            replied: None,
            reason: reason.to_owned(),
        }
    }
}

/// A player. It is shown the announcements, and never the other's fleet.
pub trait Duelist {
    /// Starts a game.
    fn hide(&mut self, rules: Rules, seed: u64) -> Result<Fleet, Fault>;

    /// The cells of the battle's next turn.
    fn aim(&mut self, log: &Log) -> Result<Vec<Cell>, Fault>;

    /// What it knows once its volley is answered.
    fn hear(&mut self, _known: &Knowledge) -> Result<(), Fault> {
        Ok(())
    }

    /// After a game: the other's fleet and shots.
    fn learn(&mut self, _game: ObservedGame) -> Result<(), Fault> {
        Ok(())
    }

    /// A fault that showed as this game began, but belongs to the one before.
    fn take_leftover(&mut self) -> Option<Fault> {
        None
    }

    /// Whether its fault was that there is no such program to run.
    fn is_missing(&self) -> bool {
        false
    }
}

/// The time that a player took to aim.
#[derive(Clone, Copy, Debug, Default, derive_more::AddAssign)]
pub struct Clock {
    pub moves: u32,
    pub total: Duration,
}

pub struct Duel {
    pub winner: Side,
    /// The loser's, if that is how the game ended.
    pub fault: Option<Fault>,
    /// `None` if it ended before both fleets were hidden.
    pub battle: Option<Battle>,
    pub clocks: BySide<Clock>,
}

impl Duel {
    pub fn play(players: BySide<&mut dyn Duelist>, rules: Rules, seeds: BySide<u64>) -> Self {
        let (mut players, mut clocks) = (players, BySide::default());
        let (result, battle) = match hide(&mut players, rules, seeds) {
            Ok(mut battle) => (fight(&mut players, &mut battle, &mut clocks), Some(battle)),
            Err(forfeit) => (Err(forfeit), None),
        };
        let (winner, fault) = match result {
            Ok(winner) => (winner, None),
            Err((loser, fault)) => (loser.other(), Some(fault)),
        };
        Self {
            winner,
            fault,
            battle,
            clocks,
        }
    }
}

type Forfeit = (Side, Fault);

fn hide(
    players: &mut BySide<&mut dyn Duelist>,
    rules: Rules,
    seeds: BySide<u64>,
) -> Result<Battle, Forfeit> {
    let mut fleet = |side| (players[side].hide(rules, seeds[side])).map_err(|fault| (side, fault));
    Battle::duel(rules, fleet(Side::First)?, fleet(Side::Second)?).map_err(|foul| {
        let (Foul::IllegalFleet(side) | Foul::FalseAnswer(side, _)) = foul;
        (side, Fault::of("its fleet is illegal"))
    })
}

/// Returns the winner.
fn fight(
    players: &mut BySide<&mut dyn Duelist>,
    battle: &mut Battle,
    clocks: &mut BySide<Clock>,
) -> Result<Side, Forfeit> {
    loop {
        if let Some(winner) = battle.log().winner() {
            return Ok(winner);
        }
        let (side, start) = (battle.log().turn(), Instant::now());
        let forfeit = |fault| (side, fault);
        let cells = players[side].aim(battle.log()).map_err(forfeit)?;
        clocks[side].moves += 1;
        clocks[side].total += start.elapsed();
        let fired = battle.fire_volley(&cells);
        fired.map_err(|_| forfeit(Fault::of("its volley is illegal")))?;
        let known = battle.log().known_to(side);
        players[side].hear(known).map_err(forfeit)?;
    }
}

/// One of the arena's own shooters as a player, hiding in its own way.
pub struct BuiltIn {
    shooter: Shooter,
    habits: Habits,
    seed: u64,
}

impl BuiltIn {
    pub fn new(shooter: Shooter) -> Self {
        Self {
            shooter,
            habits: Habits::default(),
            seed: 0,
        }
    }
}

impl Duelist for BuiltIn {
    fn hide(&mut self, rules: Rules, seed: u64) -> Result<Fleet, Fault> {
        self.seed = seed;
        Ok(match self.shooter {
            Shooter::Level(level) => computer::hide_fleet(level, rules, &self.habits, seed),
            _ => Style::Uniform.fleet(rules, &mut Rng::seed_from_u64(seed)),
        })
    }

    fn aim(&mut self, log: &Log) -> Result<Vec<Cell>, Fault> {
        let Turn { side, shots } = log.next_turn();
        Ok((self.shooter).volley(log.known_to(side), shots, &self.habits, self.seed))
    }

    fn learn(&mut self, game: ObservedGame) -> Result<(), Fault> {
        self.habits.learn(game);
        Ok(())
    }
}
