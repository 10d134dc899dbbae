//! How a round stands, and how it can end.

use crate::rules::Side;

/// What the friend was caught at.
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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// The friend's fleet has arrived, and fits every answer.
    Fair(Side),
    /// That side has won by the log, but the friend's fleet has not arrived.
    Unchecked(Side),
    Caught(Cheat),
    /// The friend's page stopped the round, and blames this one.
    Accused,
    BothResigned,
}

/// What the round is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RoundStage {
    OwnFleet,
    FriendsFleet,
    OwnShot,
    FriendsAnswer,
    FriendsShot,
    /// The friend has heard moves that this device made and did not save. A relay may have them.
    LostMoves,
    Over(Verdict),
}

/// The move does not fit the round's [`RoundStage`], or the rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Refused;
