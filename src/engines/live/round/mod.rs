//! One battle of a series: both players' moves, and what replaying them shows.

mod ending;
mod replay;
mod saved;

pub(super) use ending::Ruling;

use super::{Cheat, Code, Ending, Key, Moves, Refused, RoundStage, crypto};
use crate::rules::{Cell, Fleet, Log, Rules, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Host,
    Guest,
}

impl Role {
    pub fn other(self) -> Self {
        match self {
            Self::Host => Self::Guest,
            Self::Guest => Self::Host,
        }
    }

    pub(super) fn label(self) -> &'static str {
        match self {
            Self::Host => "host",
            Self::Guest => "guest",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct HiddenFleet {
    fleet: Fleet,
    salt: Key,
    /// It never leaves this device. A round that was begun under version 1 has none.
    proof_key: Option<Key>,
}

impl HiddenFleet {
    fn reveal(&self) -> Vec<u8> {
        [&self.salt, self.fleet.to_string().as_bytes()].concat()
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Round {
    pub(super) code: Code,
    pub(super) role: Role,
    number: u16,
    hidden: Option<HiddenFleet>,
    mine: Moves,
    theirs: Moves,
    /// The volleys that have been answered. It has no resignation.
    log: Log,
    cheat: Option<Cheat>,
    /// Once it has passed the check.
    opponents_fleet: Option<Fleet>,
    /// What this page made of the opponent's claim, when it came.
    ruling: Option<Ruling>,
}

impl Round {
    pub(super) fn new(code: Code, rules: Rules, role: Role, number: u16) -> Self {
        Self {
            code,
            role,
            number,
            hidden: None,
            mine: Moves::default(),
            theirs: Moves::default(),
            log: Log::new(rules),
            cheat: None,
            opponents_fleet: None,
            ruling: None,
        }
    }

    /// From 0.
    pub fn number(&self) -> u16 {
        self.number
    }

    /// The same on both devices, and unlike any other round's.
    pub fn id(&self) -> u64 {
        let hash = crypto::hash("round", &[self.code.as_bytes(), &self.number.to_be_bytes()]);
        u64::from_be_bytes(crypto::shortened(&hash))
    }

    /// This player's. The guest starts the first round, and then they take turns.
    pub fn side(&self) -> Side {
        if (self.role == Role::Guest) == self.number.is_multiple_of(2) {
            Side::First
        } else {
            Side::Second
        }
    }

    pub fn mine(&self) -> &Moves {
        &self.mine
    }

    pub fn theirs(&self) -> &Moves {
        &self.theirs
    }

    pub fn own_fleet(&self) -> Option<&Fleet> {
        self.hidden.as_ref().map(|hidden| &hidden.fleet)
    }

    /// Once it has arrived and passed the check.
    pub fn opponents_fleet(&self) -> Option<&Fleet> {
        self.opponents_fleet.as_ref()
    }

    /// The volleys that have been answered.
    pub fn log(&self) -> &Log {
        &self.log
    }

    /// Whether a shot has been answered. Until then either player may walk away at no cost.
    pub fn has_begun(&self) -> bool {
        self.log.shot_count() > 0
    }

    /// This player's volley, from its firing to its answer.
    pub fn in_flight(&self) -> Vec<Cell> {
        Cell::from_bytes(self.unanswered(self.side())).unwrap_or_default()
    }

    pub fn stage(&self) -> RoundStage {
        match self.end() {
            Some(end) => RoundStage::Over(end),
            None if self.hidden.is_none() => RoundStage::OwnFleet,
            None if self.theirs.commitment.is_empty() => RoundStage::OpponentsFleet,
            None if !self.unanswered(self.side()).is_empty() => RoundStage::OpponentsAnswer,
            None if self.log.turn() == self.side() => RoundStage::OwnShot,
            None => RoundStage::OpponentsShot,
        }
    }

    /// What a player commits to in this round. The code stands for the game and its rules.
    pub fn commitment(&self, role: Role, reveal: &[u8]) -> Key {
        let (number, role) = (self.number.to_be_bytes(), role.label().as_bytes());
        crypto::hash("commitment", &[self.code.as_bytes(), &number, role, reveal])
    }

    pub(super) fn hide(&mut self, fleet: Fleet, secret: Key) -> Result<(), Refused> {
        if self.stage() != RoundStage::OwnFleet || !fleet.obeys(self.log.rules()) {
            return Err(Refused);
        }
        let hidden = HiddenFleet {
            fleet,
            salt: crypto::hash("salt", &[&secret]),
            proof_key: Some(crypto::hash("proof key", &[&secret])),
        };
        self.mine.commitment = self.commitment(self.role, &hidden.reveal()).to_vec();
        self.hidden = Some(hidden);
        self.advance();
        Ok(())
    }

    pub(super) fn fire(&mut self, cells: &[Cell]) -> Result<(), Refused> {
        if self.stage() != RoundStage::OwnShot || self.log.check(cells).is_err() {
            return Err(Refused);
        }
        self.mine.shots.extend(cells.iter().map(|it| it.to_byte()));
        Ok(())
    }

    pub(super) fn end_by(&mut self, ending: Ending) -> Result<(), Refused> {
        if !self.stage().is_battle() {
            return Err(Refused);
        }
        self.mine.ending = Some(ending);
        self.advance();
        Ok(())
    }

    pub(super) fn set_rematch(&mut self, is_wanted: bool) -> Result<(), Refused> {
        if !self.allows_rematch() || self.mine.wants_rematch() == is_wanted {
            return Err(Refused);
        }
        self.mine.rematch = self.mine.rematch.checked_add(1).ok_or(Refused)?;
        Ok(())
    }

    /// Shows that this page wrote those moves. The opponent can encrypt as this player can.
    pub(super) fn proof_of(&self, moves: &Moves) -> Option<Key> {
        let key = self.hidden?.proof_key?;
        Some(crypto::hash("proof", &[&key, &moves.to_bytes()]))
    }

    /// Takes up moves that this page published and then lost. They stand, in place of any since.
    pub(super) fn restore(&mut self, moves: &Moves) {
        self.mine = moves.clone();
        (self.log, self.cheat) = (Log::new(self.log.rules()), None);
        self.advance();
    }

    fn answered(&self, side: Side) -> usize {
        self.log.known_to(side).shots().len()
    }

    fn unanswered(&self, side: Side) -> &[u8] {
        let is_own = side == self.side();
        let moves = if is_own { &self.mine } else { &self.theirs };
        moves.shots.get(self.answered(side)..).unwrap_or_default()
    }
}
