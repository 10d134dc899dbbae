//! The saved form of the live games, and how two copies are joined.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::{Keeper, LiveGame, LiveGames, LivePreferences, TabId, games::GuestForm};
use crate::{
    engines::live::Series,
    shared::{
        language::term,
        placement::Setup,
        storage::{
            Copies, Decoded, Document, DocumentKind, Entries, Merge, SavedCells, is_default,
            read_entries,
        },
    },
};

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum LiveEntry {
    Series {
        state: Box<Series>,
        #[serde(default)]
        setup: Rc<Setup>,
        #[serde(default)]
        tab: u64,
        #[serde(default, skip_serializing_if = "is_default")]
        background: bool,
        #[serde(default, skip_serializing_if = "is_default")]
        marks: SavedCells,
    },
    Form(GuestForm),
    Preferences(LivePreferences),
}

impl Document for LiveGames {
    const KIND: DocumentKind = DocumentKind {
        key: "live",
        title: term!("your saved live games"),
    };
    const VERSION: u32 = 2;

    fn saved_form(&self) -> impl Serialize {
        let games = self.all().iter().map(|game| LiveEntry::Series {
            state: Box::new(game.series().clone()),
            setup: game.setup.clone(),
            tab: game.keeper.tab().0,
            background: matches!(game.keeper, Keeper::Background(_)),
            marks: SavedCells(game.marks().to_vec()),
        });
        let forms = self.forms.iter().cloned().map(LiveEntry::Form);
        let preferences = Some(self.preferences).filter(|it| !is_default(it));
        let entries = games
            .chain(forms)
            .chain(preferences.map(LiveEntry::Preferences));
        Entries {
            entries: entries.collect(),
        }
    }

    fn read(text: &str, _version: u32) -> Decoded<Self> {
        read_entries(text, |games: &mut Self, entry| {
            match entry {
                LiveEntry::Series {
                    state,
                    setup,
                    tab,
                    background,
                    marks,
                } => {
                    let keeper = if background {
                        Keeper::Background
                    } else {
                        Keeper::Opened
                    };
                    games.put(LiveGame::new(*state, setup, keeper(TabId(tab)), &marks.0));
                }
                LiveEntry::Form(form) => games.put_form(form),
                LiveEntry::Preferences(preferences) => games.preferences = preferences,
            }
            Ok(())
        })
    }
}

impl Merge for LiveGames {
    fn join(copies: &Copies<'_, Self>) -> Self {
        let mut joined = Self::default();
        joined.preferences = copies.latest(|it| &it.preferences);
        let forms = copies.map(|it| it.forms.as_slice());
        for form in forms.entries(|one, other| one.code == other.code, |_, _| true) {
            joined.put_form(form.clone());
        }
        let games = copies.map(Self::all).entries(
            |one, other| one.code() == other.code(),
            |new, kept| new.series().progress() > kept.series().progress(),
        );
        games.into_iter().for_each(|game| joined.put(game.clone()));
        joined
    }
}
