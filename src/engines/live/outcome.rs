//! How a round stands, and how it can end. All of it is as this player's page sees it.

/// What the opponent was caught at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cheat {
    /// A message contradicted an earlier one.
    RewroteLog,
    /// A volley was out of turn, of the wrong size, or at a cell that may not be fired at.
    IllegalShot,
    /// No fleet could have given those answers.
    ImpossibleAnswer,
    /// The revealed fleet is not the one committed to.
    MovedShip,
    IllegalFleet,
    /// The revealed fleet would have answered otherwise.
    FalseAnswer,
}

/// What gave a round its winner.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Decision {
    Sinking,
    Resignation,
    Time,
    /// The opponent said that this player's time had run out, and it had not.
    FalseClaim,
}

/// Why a round has no winner.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Doubt {
    BothResigned,
    /// The opponent's page stopped the round, and blames this one.
    Accused,
    /// The opponent has replied to moves of which this page has no record. Either they invented
    /// them, or this device lost them.
    OutOfStep,
    /// The opponent's time ran out, and this player did not claim the win.
    Stopped,
    /// The same, the other way round.
    StoppedByOpponent,
    /// The opponent says that this player's time ran out, while this page was away or cut off.
    Unwitnessed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RoundEnd {
    Won(Decision),
    /// The opponent's fleet has arrived, and fits every answer.
    Lost(Decision),
    /// It will be lost if their fleet arrives and passes. Until then nobody has won.
    Unproven(Decision),
    /// It counts as won.
    Caught(Cheat),
    Undecided(Doubt),
}

/// What the round is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RoundStage {
    OwnFleet,
    OpponentsFleet,
    OwnShot,
    OpponentsAnswer,
    OpponentsShot,
    Over(RoundEnd),
}

impl RoundStage {
    /// Whether both fleets are hidden, and the round has not ended.
    pub fn is_battle(self) -> bool {
        matches!(
            self,
            Self::OwnShot | Self::OpponentsAnswer | Self::OpponentsShot
        )
    }

    pub fn is_own_move(self) -> bool {
        matches!(self, Self::OwnFleet | Self::OwnShot)
    }

    pub fn is_opponents_move(self) -> bool {
        !self.is_own_move() && self.end().is_none()
    }

    pub fn end(self) -> Option<RoundEnd> {
        match self {
            Self::Over(end) => Some(end),
            _ => None,
        }
    }
}

/// The move does not fit the round's [`RoundStage`], or the rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Refused;
