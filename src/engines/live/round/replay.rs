//! Checks the opponent's moves, and answers them.

use super::{
    super::{Cheat, Doubt, Ending, Key, Moves, RoundEnd, moves},
    Round, Ruling,
};
use crate::rules::{Battle, BySide, Cell, Fleet, Rules, Turn};

impl Round {
    /// Takes whatever is new in a copy of the opponent's moves. `ruling` is for any claim in it.
    pub(in super::super) fn hear(&mut self, moves: &Moves, ruling: Ruling) {
        match self.theirs.joined(moves) {
            _ if self.cheat.is_some() => {}
            Some(joined) if joined == self.theirs => {}
            Some(joined) => {
                self.theirs = joined;
                self.advance();
                if let Some(Ending::Claims | Ending::Stops) = self.theirs.ending {
                    // No time runs out before the first answer.
                    let ruling = if self.has_begun() {
                        ruling
                    } else {
                        Ruling::False
                    };
                    self.ruling.get_or_insert(ruling);
                }
            }
            None => self.object(Cheat::RewroteLog),
        }
    }

    /// To walk out of a battle is to resign it, whether or not their message says so.
    pub(in super::super) fn hear_departure(&mut self) {
        // A first shot that is answered only after they left does not bind them.
        if self.stage().is_battle() && !self.theirs.answers.is_empty() {
            self.theirs.ending = Some(Ending::Resigns);
            self.advance();
        }
    }

    /// Tells the opponent's page, if this one has stopped the round as out of step.
    pub(in super::super) fn object_if_out_of_step(&mut self) {
        self.mine.objects |= self.end() == Some(RoundEnd::Undecided(Doubt::OutOfStep));
    }

    pub(super) fn object(&mut self, cheat: Cheat) {
        (self.cheat, self.mine.objects) = (Some(cheat), true);
    }

    /// Does all that follows from the two players' moves: answers, the reveal and the check.
    pub(super) fn advance(&mut self) {
        let Some(hidden) = self.hidden else {
            return;
        };
        if let Err(cheat) = self
            .replay(&hidden.fleet)
            .and_then(|()| self.check_reveal())
        {
            return self.object(cheat);
        }
        if self.log.is_over() || self.mine.ending.is_some() || self.theirs.ending.is_some() {
            self.mine.reveal = hidden.reveal();
        }
    }

    /// Takes the battle as far as both players' moves go, and answers volleys on the way.
    fn replay(&mut self, fleet: &Fleet) -> Result<(), Cheat> {
        while !self.log.is_over() && !self.theirs.commitment.is_empty() {
            let turn = self.log.next_turn();
            let has_moved = match turn.side == self.side() {
                true => self.record_answers(turn)?,
                false => self.answer_volley(turn, fleet)?,
            };
            if !has_moved {
                break;
            }
        }
        Ok(())
    }

    /// Returns whether the opponent had a volley to answer.
    fn answer_volley(&mut self, Turn { side, shots }: Turn, fleet: &Fleet) -> Result<bool, Cheat> {
        let waiting = self.unanswered(side);
        let may_answer = !self.mine.are_closed() || self.mine.answers.len() > self.answered(side);
        if waiting.is_empty() || !may_answer {
            return Ok(false);
        }
        let volley = waiting.get(..shots).and_then(Cell::from_bytes);
        let fired = volley.and_then(|volley| self.log.answer(fleet, &volley).ok());
        fired.ok_or(Cheat::IllegalShot)?;
        let all = self.log.known_to(side).shots().iter();
        let new = all.skip(self.mine.answers.len());
        let answers = new.map(|&(_, answer)| moves::answer_byte(answer));
        self.mine.answers.extend(answers);
        Ok(true)
    }

    /// Returns whether this player had a volley that has been answered.
    fn record_answers(&mut self, Turn { side, shots }: Turn) -> Result<bool, Cheat> {
        let answers = self.theirs.answers.get(self.answered(side)..);
        let answers = answers.unwrap_or_default();
        let volley = self
            .unanswered(side)
            .get(..shots)
            .and_then(Cell::from_bytes);
        let Some(volley) = volley.filter(|_| !answers.is_empty()) else {
            let is_early = !self.unanswered(side.other()).is_empty() && !self.has_surplus_answers();
            return if is_early {
                Err(Cheat::IllegalShot)
            } else {
                Ok(false)
            };
        };
        let shape = self.log.rules().shape;
        let answers = moves::read_answers(&answers[..shots.min(answers.len())], shape);
        let recorded = answers.and_then(|it| self.log.record(&volley, &it).ok());
        recorded.map(|()| true).ok_or(Cheat::ImpossibleAnswer)
    }

    fn check_reveal(&mut self) -> Result<(), Cheat> {
        let (reveal, rules) = (&self.theirs.reveal, self.log.rules());
        if reveal.is_empty() {
            return Ok(());
        }
        if self.commitment(self.role.other(), reveal)[..] != self.theirs.commitment {
            return Err(Cheat::MovedShip);
        }
        let (fleet, _) = read_reveal(reveal, rules).ok_or(Cheat::IllegalFleet)?;
        let mut fleets = BySide::new(None, None);
        fleets[self.side().other()] = Some(fleet);
        Battle::resume(self.log.clone(), fleets).map_err(|_| Cheat::FalseAnswer)?;
        self.opponents_fleet = Some(fleet);
        Ok(())
    }
}

/// The fleet, and the salt of its commitment.
pub(super) fn read_reveal(bytes: &[u8], rules: Rules) -> Option<(Fleet, Key)> {
    let (salt, text) = bytes.split_first_chunk()?;
    let fleet = Fleet::parse_under(str::from_utf8(text).ok()?, rules.shape, rules.touching).ok()?;
    Some((fleet, *salt))
}
