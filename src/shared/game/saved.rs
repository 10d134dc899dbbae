//! A game's saved form, in whichever document it is kept. Reading one plays its shots again.

use serde::{Deserialize, Serialize};

use super::{Game, GameId, Hints, Name, Players, Sharing, Stamp, Timestamp};
use crate::{
    calendar::Day,
    engines::{computer::Level, live::DealtName},
    rules::{Battle, BySide, Hits, Side, Touching, Turns},
    shared::storage::{Impossible, SavedCells, SavedFleet, is_default},
};

#[derive(Serialize, Deserialize)]
pub(super) struct SavedGame {
    id: GameId,
    date: Timestamp,
    /// Of the player who starts. The daily has none.
    name: Option<Name>,
    opponent: Option<Name>,
    level: Option<Level>,
    hits: Hits,
    /// The first is absent where only one side fires.
    fleets: [Option<SavedFleet>; 2],
    shots: SavedCells,
    #[serde(default, skip_serializing_if = "is_default")]
    turns: Turns,
    #[serde(default, skip_serializing_if = "is_default")]
    touching: Touching,
    #[serde(skip_serializing_if = "is_default")]
    resigned: Option<Side>,
    #[serde(default, skip_serializing_if = "is_default")]
    hints: Hints,
    /// Version 1 had this in place of `hints`.
    #[serde(default, skip_serializing)]
    hinted: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    late: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    marks: SavedCells,
    #[serde(default, skip_serializing_if = "is_default")]
    screen: Sharing,
    #[serde(default, skip_serializing_if = "is_default")]
    remembered: bool,
    #[serde(skip_serializing_if = "is_default")]
    day: Option<Day>,
    #[serde(default, skip_serializing_if = "is_default")]
    guest: bool,
    #[serde(skip_serializing_if = "is_default")]
    recording: Option<SavedCells>,
    /// This device's side in a live game.
    #[serde(skip_serializing_if = "is_default")]
    live: Option<Side>,
}

impl From<Game> for SavedGame {
    fn from(game: Game) -> Self {
        let (players, log, rules) = (game.players(), game.log(), game.log().rules());
        let mut saved = Self {
            id: game.id(),
            date: game.stamp().date,
            name: players.name(Side::First),
            opponent: players.name(Side::Second),
            level: players.level(),
            hits: rules.hits,
            fleets: Side::BOTH.map(|side| game.fleet(side).copied().map(SavedFleet)),
            shots: SavedCells(log.cells()),
            turns: rules.turns,
            touching: rules.touching,
            resigned: log.resigned(),
            hints: game.hints(),
            hinted: false,
            late: game.is_late(),
            marks: SavedCells(game.volley().marked().to_vec()),
            screen: Sharing::default(),
            remembered: false,
            day: None,
            guest: false,
            recording: None,
            live: None,
        };
        match players {
            Players::Two { sharing, .. } => saved.screen = *sharing,
            Players::Computer { remembered, .. } => saved.remembered = *remembered,
            Players::Daily(day) => saved.day = Some(*day),
            Players::Guest { .. } => saved.guest = true,
            Players::Host { recording, .. } => {
                saved.recording = Some(SavedCells(recording.clone()))
            }
            Players::Live { own, .. } => saved.live = Some(*own),
        }
        saved
    }
}

impl TryFrom<SavedGame> for Game {
    type Error = Impossible;

    fn try_from(saved: SavedGame) -> Result<Self, Impossible> {
        saved.game().ok_or(Impossible)
    }
}

impl SavedGame {
    fn game(&self) -> Option<Game> {
        let (id, date) = (self.id, self.date);
        let hints = if self.hinted { Hints::Used } else { self.hints };
        Game::new(Stamp { id, date }, self.players()?, self.battle()?)?
            .with_hints(hints)?
            .with_lateness(self.late)?
            .with_marks(&self.marks.0)
    }

    fn battle(&self) -> Option<Battle> {
        let [first, second] = self.fleets;
        let rules = second?.rules(self.hits, self.touching, self.turns).ok()?;
        let start = match first {
            Some(first) => Battle::duel(rules, first.0, second?.0),
            None => Battle::solo(rules, second?.0),
        };
        let played = start.ok()?.replay(&self.shots.0).ok()?;
        played.with_resignation(self.resigned).ok()
    }

    fn players(&self) -> Option<Players> {
        let names = match (self.name.clone(), self.opponent.clone(), self.level) {
            (None, None, None) => return self.day.map(Players::Daily),
            (Some(name), None, Some(level)) => {
                return Some(Players::Computer {
                    name,
                    level,
                    remembered: self.remembered,
                });
            }
            (Some(name), Some(opponent), None) => BySide::new(name, opponent),
            _ => return None,
        };
        Some(match (self.recording.clone(), self.live) {
            (Some(SavedCells(recording)), _) => Players::Host { names, recording },
            (None, Some(own)) => Players::Live { names, own },
            (None, None) if self.guest => Players::Guest { names },
            (None, None) => Players::Two {
                names,
                sharing: self.screen,
            },
        })
    }
}

/// A name that the player did not type is saved as numbers, which are in no language.
#[derive(Serialize, Deserialize)]
#[serde(untagged)]
pub(super) enum SavedName {
    Unnamed(u8),
    Given(String),
    Dealt([u8; 2]),
}

impl From<Name> for SavedName {
    fn from(name: Name) -> Self {
        match name {
            Name::Unnamed(Side::First) => Self::Unnamed(1),
            Name::Unnamed(Side::Second) => Self::Unnamed(2),
            Name::Given(_) => Self::Given(name.to_string()),
            Name::Dealt(name) => Self::Dealt(name.places()),
        }
    }
}

impl TryFrom<SavedName> for Name {
    type Error = Impossible;

    fn try_from(saved: SavedName) -> Result<Self, Impossible> {
        match saved {
            SavedName::Unnamed(1) => Ok(Self::Unnamed(Side::First)),
            SavedName::Unnamed(2) => Ok(Self::Unnamed(Side::Second)),
            SavedName::Unnamed(_) => Err(Impossible),
            SavedName::Given(text) => Self::stored(&text).ok_or(Impossible),
            SavedName::Dealt(places) => DealtName::from_places(places)
                .map(Self::Dealt)
                .ok_or(Impossible),
        }
    }
}
