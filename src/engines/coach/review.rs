//! A whole game: both sides' accounts, the chance to win, and why it ended as it did.

use serde::{Deserialize, Serialize};

use super::{
    Account, PricedVolley, account,
    race::{Runner, chance_to_win},
};
use crate::rules::{BySide, Log, Side};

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
}

/// What a game turned on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Decider {
    /// The winner gave away clearly fewer shots, and that was worth more than any luck.
    Aim,
    /// Luck, and so much that the loser would probably have lost with no shot given away.
    Luck,
    /// Luck, but the loser would probably have won with no shot given away.
    LuckAndWaste,
    /// Neither side had a clear edge.
    Close,
}

impl Move {
    pub fn is_luck(&self) -> bool {
        self.by_luck.abs() >= self.by_cost.abs()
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
            runners[by.other()].ships -= sunk.count();
            runners[by].need = priced.need;
            let next = volleys.peek().map_or(log.turn(), |next| next[0].by);
            let after = match runners[by.other()].ships {
                0 => 1.0,
                _ => chance(by, next, runners),
            };
            let mut paid = before;
            paid[by].need.misses += priced.cost();
            let (first, paid) = (chance(by, by, before), chance(by, by, paid));
            let (by_cost, by_luck) = match log.is_solo() {
                true => (-priced.cost(), -priced.bad_luck),
                false => (paid - first, after - paid),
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
        let swings = self.moves.iter().map(|it| (it.by_cost + it.by_luck).abs());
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

    pub fn decider(&self, winner: Side) -> Decider {
        let [own, theirs] = [winner, winner.other()].map(|side| self.accounts[side].totals().cost);
        let (aim, luck) = (theirs - own, self.luck_edge(winner));
        if aim.max(luck) < CLEAR_EDGE {
            Decider::Close
        } else if aim >= luck {
            Decider::Aim
        } else if luck > own {
            Decider::Luck
        } else {
            Decider::LuckAndWaste
        }
    }
}
