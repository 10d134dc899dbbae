//! Who has won a round, by this page's record.

use super::{
    super::{Decision, Doubt, Ending, RoundEnd},
    Round,
};
use crate::rules::Side;

/// What a page makes of being told that its player's time ran out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ruling {
    True = 1,
    False = 2,
    CannotTell = 3,
}

impl Round {
    /// Whose win it counts as.
    pub fn winner(&self) -> Option<Side> {
        match self.end()? {
            RoundEnd::Won(_) | RoundEnd::Caught(_) => Some(self.side()),
            RoundEnd::Lost(_) => Some(self.side().other()),
            RoundEnd::Unproven(_) | RoundEnd::Undecided(_) => None,
        }
    }

    /// Whether it has ended with both fleets on the table, and no dispute.
    pub fn allows_rematch(&self) -> bool {
        let is_disputed = self.cheat.is_some() || self.theirs.objects;
        self.opponents_fleet.is_some() && !self.mine.reveal.is_empty() && !is_disputed
    }

    /// Whether this player has shown their fleet, and the opponent has yet to.
    pub fn awaits_fleet(&self) -> bool {
        !self.mine.reveal.is_empty() && self.opponents_fleet.is_none() && self.cheat.is_none()
    }

    pub(super) fn end(&self) -> Option<RoundEnd> {
        use Decision::*;
        use Ending::*;
        use RoundEnd::*;
        if let Some(cheat) = self.cheat {
            return Some(Caught(cheat));
        }
        match self.log.winner() {
            Some(winner) if winner == self.side() => return Some(Won(Sinking)),
            Some(_) => return Some(self.lost(Sinking)),
            None => {}
        }
        Some(match (self.mine.ending, self.theirs.ending, self.ruling) {
            (Some(Resigns), Some(Resigns), _) => Undecided(Doubt::BothResigned),
            (Some(Resigns), ..) => self.lost(Resignation),
            (_, Some(Resigns), _) => Won(Resignation),
            (Some(Claims), ..) => Won(Time),
            (Some(Stops), ..) => Undecided(Doubt::Stopped),
            (None, Some(_), Some(Ruling::False)) => Won(FalseClaim),
            (None, Some(Claims), Some(Ruling::True)) => self.lost(Time),
            (None, Some(Stops), Some(Ruling::True)) => Undecided(Doubt::StoppedByOpponent),
            (None, Some(_), _) => Undecided(Doubt::Unwitnessed),
            _ if self.theirs.objects => Undecided(Doubt::Accused),
            _ if self.has_surplus_answers() || self.theirs.are_closed() || self.mine.objects => {
                Undecided(Doubt::OutOfStep)
            }
            _ => return None,
        })
    }

    pub(super) fn has_surplus_answers(&self) -> bool {
        self.theirs.answers.len() > self.mine.shots.len()
    }

    fn lost(&self, decision: Decision) -> RoundEnd {
        match self.opponents_fleet {
            _ if self.has_surplus_answers() => RoundEnd::Undecided(Doubt::OutOfStep),
            Some(_) => RoundEnd::Lost(decision),
            None => RoundEnd::Unproven(decision),
        }
    }
}
