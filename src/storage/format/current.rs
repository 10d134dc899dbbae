//! The game in progress, or the form that leads to one.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::{
    Decoded, Document, VERSION,
    fields::{Word, read_fleet, read_name},
    game::SavedGame,
};
use crate::{
    rules::Hits,
    state::{FirstPlayer, Notice, Progress, Setup},
};

/// Typed text is cut here. That is well past what either field accepts.
const MAX_TYPED_CHARACTERS: usize = 4000;

#[derive(Clone, Debug, PartialEq)]
pub struct Current {
    /// Goes up with each write.
    pub revision: u32,
    pub progress: Progress,
}

impl Default for Current {
    fn default() -> Self {
        Self {
            revision: 0,
            progress: Progress::Setup(Box::default()),
        }
    }
}

impl Current {
    /// Whether this is an earlier moment of the same game, which a slow tab has written late.
    pub fn is_behind(&self, other: &Self) -> bool {
        let same_game = matches!(
            (&self.progress, &other.progress),
            (Progress::Game(this), Progress::Game(that)) if this.id() == that.id()
        );
        same_game && self.revision < other.revision
    }
}

#[derive(Serialize, Deserialize)]
struct SavedCurrent {
    version: u32,
    revision: u32,
    setup: Option<SavedSetup>,
    game: Option<SavedGame>,
}

#[derive(Serialize, Deserialize)]
struct SavedSetup {
    names: [String; 2],
    placement: String,
    /// The first of two players' fleet and hit option, once confirmed.
    first: Option<[String; 2]>,
    last_fleet: Option<String>,
}

impl Document for Current {
    const NAME: &str = "game";
    const DAMAGED: Notice = Notice::DamagedGame;

    fn encode(&self) -> Option<String> {
        let (setup, game) = match &self.progress {
            Progress::Setup(setup) => (Some(SavedSetup::of(setup)), None),
            Progress::Game(game) => (None, Some(SavedGame::of(game))),
        };
        let saved = SavedCurrent {
            version: VERSION,
            revision: self.revision,
            setup,
            game,
        };
        serde_json::to_string(&saved).ok()
    }

    fn decode(text: &str) -> Decoded<Self> {
        let read = || {
            let saved: SavedCurrent = serde_json::from_str(text).ok()?;
            let progress = match (saved.version, saved.setup, saved.game) {
                (VERSION, Some(setup), None) => Progress::Setup(Box::new(setup.read()?)),
                (VERSION, None, Some(game)) => Progress::Game(Rc::new(game.replay()?)),
                _ => return None,
            };
            let revision = saved.revision;
            Some(Self { revision, progress })
        };
        read().map_or(Decoded::Unreadable, Decoded::Whole)
    }
}

impl SavedSetup {
    fn of(setup: &Setup) -> Self {
        let bounded = |text: &String| text.chars().take(MAX_TYPED_CHARACTERS).collect();
        let first = setup.first.as_ref();
        Self {
            names: setup.names.each_ref().map(bounded),
            placement: bounded(&setup.placement),
            first: first.map(|first| [first.fleet.to_string(), first.hits.word()]),
            last_fleet: setup.last_fleet.map(|fleet| fleet.to_string()),
        }
    }

    fn read(self) -> Option<Setup> {
        let first = match self.first {
            None => None,
            Some([fleet, hits]) => Some(FirstPlayer {
                name: read_name(&self.names[0])?,
                fleet: read_fleet(&fleet)?,
                hits: Hits::from_word(&hits)?,
            }),
        };
        let last_fleet = match self.last_fleet {
            None => None,
            Some(fleet) => Some(read_fleet(&fleet)?),
        };
        Some(Setup {
            names: self.names,
            placement: self.placement,
            first,
            last_fleet,
            refusal: None,
        })
    }
}
