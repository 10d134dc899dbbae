//! The places that any screen may lead to, without knowing the feature that is there.

use serde::{Deserialize, Serialize};

use crate::{
    calendar::Day,
    engines::coach::Lesson,
    rules::Side,
    shared::game::{Game, GameId},
};

/// A dialog over the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Panel {
    HowToPlay,
    HighScores,
    PastGames,
    Settings,
    NewGame,
    Friends,
    Share,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Destination {
    /// The front page.
    Home,
    /// The game on one device or against the computer.
    LocalGame,
    Daily(Day),
    /// The summary of a side's shots.
    Review(GameId, Side),
    /// Its first position.
    Lesson(Lesson),
    Panel(Panel),
    /// The screen under the panel that is open.
    UnderPanel,
}

impl Destination {
    /// The review of this device's player or, where it has none or two, of the winner.
    pub fn review_of(game: &Game) -> Self {
        let side = game.players().lone_side().or(game.log().winner());
        Self::Review(game.id(), side.unwrap_or(Side::First))
    }
}
