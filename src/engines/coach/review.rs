//! A whole game: both sides' accounts, the chance to win, and why it ended as it did.

use serde::{Deserialize, Serialize};

use super::{
    Account, PricedVolley, account,
    race::{Runner, chance_to_win},
};
use crate::rules::{BySide, Log, Side, Turns};

const MOST_TURNING_POINTS: usize = 3;
/// A turning point moves the chance to win by this much or, with no opponent, the total by a shot.
const LEAST_SWING: f64 = 0.05;
/// An edge of fewer shots decides nothing.
const CLEAR_EDGE: i32 = 2;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Review {
    pub accounts: BySide<Account>,
    /// The first side's chance to win before any shot, and after each of `moves`. A game with no
    /// opponent has none.
    pub chances: Vec<f64>,
    /// Both sides' volleys, in the order fired.
    pub moves: Vec<Move>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Move {
    pub by: Side,
    /// Its place among [`Account::volleys`].
    pub volley: usize,
    /// What its cost and its luck added to its own side's chance. With no opponent, the shots
    /// that they saved.
    pub by_cost: f64,
    pub by_luck: f64,
    /// In Salvo, what it added by leaving the other side fewer shots.
    pub by_sinking: f64,
}

/// What moved the chance most in a [`Move`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    Cost,
    Luck,
    Sinking,
}

/// What a game turned on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Decider {
    /// The winner gave away clearly fewer shots, and that was worth more than any luck.
    Aim,
    /// The same, but luck was also enough by itself.
    AimAndLuck,
    /// In Salvo, the shots that the winner gained by sinking ships sooner.
    Sinkings,
    /// Luck, and so much that the loser would probably have lost with no shot given away.
    Luck,
    /// Luck, but the loser would probably have won with no shot given away.
    LuckAndWaste,
    /// Neither side had a clear edge.
    Close,
}

impl Move {
    /// What it added to its own side's chance.
    pub fn swing(&self) -> f64 {
        self.by_cost + self.by_luck + self.by_sinking
    }

    pub fn cause(&self) -> Cause {
        let [cost, luck] = [self.by_cost, self.by_luck].map(f64::abs);
        if self.by_sinking > cost.max(luck) {
            Cause::Sinking
        } else if luck >= cost {
            Cause::Luck
        } else {
            Cause::Cost
        }
    }
}

impl Review {
    pub fn of(log: &Log) -> Self {
        let accounts =
            BySide::from_fn(|side| Account::of(log.known_to(side), &account::volleys(log, side)));
        let mut runners = BySide::from_fn(|side| Runner {
            need: accounts[side].start,
            ships: log.rules().shape.ships().len(),
        });
        let chance = |side: Side, next: Side, runners: BySide<Runner>| {
            let chance = chance_to_win(log.rules().turns, runners[next], runners[next.other()]);
            if side == next { chance } else { 1.0 - chance }
        };
        let mut chances = vec![chance(Side::First, Side::First, runners)];
        let (mut moves, mut fired) = (Vec::new(), BySide::new(0, 0));
        let mut volleys = log.volleys().peekable();
        while let Some(shots) = volleys.next() {
            let (by, before) = (shots[0].by, runners);
            let priced = &accounts[by].volleys[fired[by]];
            let sunk = shots
                .iter()
                .filter_map(|shot| shot.announcement.sunk_ship());
            runners[by].need = priced.need;
            let next = volleys.peek().map_or(log.turn(), |next| next[0].by);
            let at_old_pace = chance(by, next, runners);
            runners[by.other()].ships -= sunk.count();
            let (at_old_pace, after) = match runners[by.other()].ships {
                0 => (1.0, 1.0),
                _ => (at_old_pace, chance(by, next, runners)),
            };
            let mut paid = before;
            paid[by].need.misses += priced.cost();
            let (first, paid) = (chance(by, by, before), chance(by, by, paid));
            let (by_cost, by_luck) = match log.is_solo() {
                true => (-priced.cost(), -priced.bad_luck),
                false => (paid - first, at_old_pace - paid),
            };
            chances.push(if by == Side::First {
                after
            } else {
                1.0 - after
            });
            moves.push(Move {
                by,
                volley: fired[by],
                by_cost,
                by_luck,
                by_sinking: after - at_old_pace,
            });
            fired[by] += 1;
        }
        if log.is_solo() {
            chances.clear();
        }
        Self {
            accounts,
            chances,
            moves,
        }
    }

    pub fn volley(&self, of: Move) -> Option<&PricedVolley> {
        self.accounts[of.by].volleys.get(of.volley)
    }

    /// The places among [`Self::moves`] of those that changed the game most, in the order fired.
    pub fn turning_points(&self) -> Vec<usize> {
        let least = if self.chances.is_empty() {
            1.0
        } else {
            LEAST_SWING
        };
        let swings = self.moves.iter().map(|it| it.swing().abs());
        let swings = Vec::from_iter(swings.zip(0..));
        let is_point = |&&own: &&(f64, usize)| {
            let larger = swings.iter().filter(|&&other| other > own);
            own.0 >= least && larger.count() < MOST_TURNING_POINTS
        };
        swings.iter().filter(is_point).map(|&(_, at)| at).collect()
    }

    /// The shots by which luck favoured a side over the other.
    pub fn luck_edge(&self, side: Side) -> i32 {
        let bad_luck = |side: Side| self.accounts[side].totals().bad_luck;
        bad_luck(side.other()) - bad_luck(side)
    }

    /// The side that luck clearly favoured.
    pub fn luckier(&self) -> Option<Side> {
        let mut sides = Side::BOTH.into_iter();
        sides.find(|&side| self.luck_edge(side) >= CLEAR_EDGE)
    }

    pub fn decider(&self, winner: Side, turns: Turns) -> Decider {
        let [own, theirs] = [winner, winner.other()].map(|side| self.accounts[side].totals());
        let (aim, luck) = (theirs.cost - own.cost, self.luck_edge(winner));
        let outlasts_any_aim = luck > own.cost;
        if turns == Turns::Salvo && own.fired - theirs.fired > aim.max(luck).max(CLEAR_EDGE) {
            Decider::Sinkings
        } else if aim.max(luck) < CLEAR_EDGE {
            Decider::Close
        } else if aim >= luck && outlasts_any_aim && luck >= CLEAR_EDGE {
            Decider::AimAndLuck
        } else if aim >= luck {
            Decider::Aim
        } else if outlasts_any_aim {
            Decider::Luck
        } else {
            Decider::LuckAndWaste
        }
    }
}
