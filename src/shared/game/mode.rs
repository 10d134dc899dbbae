//! The ways to play.

use serde::{Deserialize, Serialize};

use crate::rules::Turns;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Mode {
    #[default]
    TwoPlayers,
    Computer,
    Daily,
    Friend,
    Puzzles,
}

impl Mode {
    pub const ALL: [Self; 5] = [
        Self::TwoPlayers,
        Self::Computer,
        Self::Friend,
        Self::Daily,
        Self::Puzzles,
    ];
    /// The modes that have high scores and a count of wins.
    pub const SCORED: [Self; 2] = [Self::TwoPlayers, Self::Computer];

    pub fn allows(self, turns: Turns) -> bool {
        self != Self::Friend || turns.suits_a_recording()
    }
}
