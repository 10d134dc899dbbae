//! The ways to play.

use serde::{Deserialize, Serialize};

use crate::rules::Turns;

/// In the order that the front page offers them.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, strum::VariantArray,
)]
#[serde(rename_all = "kebab-case")]
pub enum Mode {
    #[default]
    TwoPlayers,
    Computer,
    Friend,
    Daily,
    Puzzles,
}

impl Mode {
    /// The modes that have high scores and a count of wins.
    pub const SCORED: [Self; 2] = [Self::TwoPlayers, Self::Computer];

    pub fn allows(self, turns: Turns) -> bool {
        self != Self::Friend || turns.suits_a_recording()
    }
}
