//! The saved form of the game on this device. Any damage makes all of it unreadable.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::{Local, Stage};
use crate::shared::{
    game::Game,
    language::term,
    placement::Setup,
    scores::{Tallies, TallyRow},
    storage::{Decoded, Document, DocumentKind, Impossible, is_default},
};

#[derive(Serialize, Deserialize)]
struct SavedLocal {
    /// The front page's. Up to version 3 it was in `setup`, and only while there was no game.
    form: Option<Rc<Setup>>,
    /// The second player's form.
    #[serde(skip_serializing_if = "is_default")]
    setup: Option<Rc<Setup>>,
    #[serde(skip_serializing_if = "is_default")]
    game: Option<Rc<Game>>,
    /// The final count.
    #[serde(skip_serializing_if = "is_default")]
    stopped: Option<Vec<TallyRow>>,
}

impl Document for Local {
    const KIND: DocumentKind = DocumentKind {
        key: "game",
        title: term!("your saved game"),
    };
    const VERSION: u32 = 4;

    fn saved_form(&self) -> impl Serialize {
        SavedLocal {
            form: Some(self.form.clone()),
            setup: match &self.stage {
                Stage::SecondFleet(setup) => Some(setup.clone()),
                _ => None,
            },
            game: self.game().cloned(),
            stopped: match &self.stage {
                Stage::FinalCount { standings, .. } => Some(standings.0.clone()),
                _ => None,
            },
        }
    }

    fn read(text: &str, version: u32) -> Decoded<Self> {
        let saved = serde_json::from_str::<SavedLocal>(text).ok();
        let local = saved
            .filter(|_| version > 0)
            .and_then(|it| it.try_into().ok());
        local.map_or(Decoded::Unreadable, Decoded::Whole)
    }
}

impl TryFrom<SavedLocal> for Local {
    type Error = Impossible;

    fn try_from(saved: SavedLocal) -> Result<Self, Impossible> {
        let (earlier_form, stage) = match (saved.setup, saved.game) {
            (None, None) => (None, Stage::NoGame),
            (Some(setup), None) if setup.first.is_none() => (Some(setup), Stage::NoGame),
            (Some(setup), None) => {
                let form = Setup::named(setup.names.clone());
                (Some(Rc::new(form)), Stage::SecondFleet(setup))
            }
            (None, Some(game)) => {
                let form = Setup::after(&game);
                (Some(Rc::new(form)), stage_of(game, saved.stopped)?)
            }
            (Some(_), Some(_)) => return Err(Impossible),
        };
        let form = saved.form.or(earlier_form);
        let form = form.filter(|form| form.first.is_none()).ok_or(Impossible)?;
        Ok(Self { form, stage })
    }
}

fn stage_of(game: Rc<Game>, stopped: Option<Vec<TallyRow>>) -> Result<Stage, Impossible> {
    let mut tallies = Tallies::default();
    for row in stopped.iter().flatten() {
        tallies.push(row.clone());
    }
    // Only the modes of this device keep a count.
    let standings = tallies.standings(game.players().mode()).ok_or(Impossible)?;
    match stopped {
        None => Ok(Stage::Game(game)),
        Some(_) if game.log().is_over() => Ok(Stage::FinalCount { standings, game }),
        Some(_) => Err(Impossible),
    }
}
