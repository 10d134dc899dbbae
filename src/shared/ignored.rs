//! How a reducer refuses an action.

/// Why an action changed nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ignored {
    /// It is meant for another screen, or for a game that has moved on.
    WrongPhase,
    /// This mode has no such choice.
    NotOffered,
    /// It would make a game that breaks the rules.
    Illegal,
    /// Things are that way already.
    NoChange,
}
