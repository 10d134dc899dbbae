//! A round as bytes. Reading one replays it, with the checks that play uses.

use super::{
    super::{Cheat, Code, Moves, wire},
    HiddenFleet, Role, Round, Ruling,
    replay::read_reveal,
};
use crate::rules::Rules;

impl Round {
    pub(in super::super) fn to_bytes(&self) -> Vec<u8> {
        let proof_key = self.hidden.and_then(|hidden| hidden.proof_key);
        wire::pack(&[
            &self.number.to_be_bytes(),
            &self.hidden.map_or(Vec::new(), |hidden| hidden.reveal()),
            &self.mine.to_bytes(),
            &self.theirs.to_bytes(),
            // Every other cheat shows again in the replay.
            &[(self.cheat == Some(Cheat::RewroteLog)).into()],
            proof_key.as_ref().map_or(&[], |key| key),
            self.ruling.map(|ruling| ruling as u8).as_slice(),
        ])
    }

    pub(in super::super) fn from_bytes(
        bytes: &[u8],
        code: Code,
        rules: Rules,
        role: Role,
    ) -> Option<Self> {
        let [
            number,
            hidden,
            mine,
            theirs,
            was_rewritten,
            proof_key,
            ruling,
        ] = wire::unpack(bytes)?;
        let mut round = Self::new(code, rules, role, u16::from_be_bytes(wire::fixed(number)?));
        (round.mine, round.theirs) = (Moves::from_bytes(mine)?, Moves::from_bytes(theirs)?);
        let mut rulings = [Ruling::True, Ruling::False, Ruling::CannotTell].into_iter();
        round.ruling = rulings.find(|&it| ruling == [it as u8]);
        let mut commitment = Vec::new();
        if !hidden.is_empty() {
            let ((fleet, salt), proof_key) = (read_reveal(hidden, rules)?, wire::fixed(proof_key));
            round.hidden = Some(HiddenFleet {
                fleet,
                salt,
                proof_key,
            });
            commitment.extend(round.commitment(role, hidden));
        }
        if commitment != round.mine.commitment {
            return None;
        }
        // The replay stops short of a bad volley once this side has objected to it.
        let objected = std::mem::take(&mut round.mine.objects);
        round.advance();
        round.mine.objects |= objected;
        if was_rewritten == [1] {
            round.object(Cheat::RewroteLog);
        }
        Some(round)
    }
}
