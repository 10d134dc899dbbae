//! The saved form of the games by link, and how two copies are joined.

use std::rc::Rc;

use serde::{Deserialize, Serialize};
use serde_with::skip_serializing_none;

use super::{LinkGame, LinkGames, LinkStage};
use crate::{
    rules::{Hits, Touching, Turns},
    shared::{
        game::{Game, GameId, Name, Timestamp},
        language::term,
        link::Invitation,
        placement::Setup,
        storage::{
            Copies, Decoded, Document, DocumentKind, Entries, Impossible, Merge, SavedFleet,
            is_default, read_entries, unless_wrong,
        },
    },
};

/// Each entry is an invitation, and its kind is the stage reached.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum LinkEntry {
    Invited(SavedLinkGame),
    Hiding(SavedLinkGame),
    Firing(SavedLinkGame),
    Battle(SavedLinkGame),
}

#[skip_serializing_none]
#[derive(Serialize, Deserialize)]
struct SavedLinkGame {
    id: GameId,
    name: Name,
    hits: Hits,
    fleet: SavedFleet,
    #[serde(default, skip_serializing_if = "is_default")]
    turns: Turns,
    #[serde(default, skip_serializing_if = "is_default")]
    touching: Touching,
    #[serde(default, deserialize_with = "unless_wrong")]
    sent: Option<Timestamp>,
    setup: Option<Rc<Setup>>,
    own_fleet: Option<SavedFleet>,
    game: Option<Rc<Game>>,
}

impl Document for LinkGames {
    const KIND: DocumentKind = DocumentKind {
        key: "links",
        title: term!("your saved games by link"),
    };
    const VERSION: u32 = 4;

    fn saved_form(&self) -> impl Serialize {
        let entries = self.all().iter().map(LinkEntry::from).collect();
        Entries { entries }
    }

    fn read(text: &str, _version: u32) -> Decoded<Self> {
        read_entries(text, |links: &mut Self, entry: LinkEntry| {
            entry.try_into().map(|entry| links.put(entry))
        })
    }
}

impl From<&LinkGame> for LinkEntry {
    fn from(entry: &LinkGame) -> Self {
        let (invitation, rules) = (entry.invitation(), entry.invitation().rules());
        let saved = SavedLinkGame {
            id: invitation.id(),
            name: invitation.name().clone(),
            hits: rules.hits,
            fleet: SavedFleet(invitation.fleet()),
            turns: rules.turns,
            touching: rules.touching,
            sent: entry.sent,
            setup: None,
            own_fleet: None,
            game: entry.game().cloned(),
        };
        match entry.stage() {
            LinkStage::Invited => Self::Invited(saved),
            LinkStage::Hiding(setup) => Self::Hiding(SavedLinkGame {
                setup: Some(setup.clone()),
                ..saved
            }),
            LinkStage::Firing { fleet, .. } => Self::Firing(SavedLinkGame {
                own_fleet: Some(SavedFleet(*fleet)),
                ..saved
            }),
            LinkStage::Battle(_) => Self::Battle(saved),
        }
    }
}

impl TryFrom<LinkEntry> for LinkGame {
    type Error = Impossible;

    fn try_from(entry: LinkEntry) -> Result<Self, Impossible> {
        let (stage, saved) = match entry {
            LinkEntry::Invited(it) => (LinkStage::Invited, it),
            LinkEntry::Hiding(it) => (LinkStage::Hiding(it.setup.clone().unwrap_or_default()), it),
            LinkEntry::Firing(it) => {
                let (SavedFleet(fleet), game) =
                    it.own_fleet.zip(it.game.clone()).ok_or(Impossible)?;
                (LinkStage::Firing { fleet, game }, it)
            }
            LinkEntry::Battle(it) => (LinkStage::Battle(it.game.clone().ok_or(Impossible)?), it),
        };
        let rules = saved.fleet.rules(saved.hits, saved.touching, saved.turns)?;
        let invitation = Invitation::new(saved.id, saved.name, rules, saved.fleet.0);
        let entry = invitation.and_then(|invitation| Self::new(invitation, stage));
        Ok(entry.ok_or(Impossible)?.sent_at(saved.sent))
    }
}

impl Merge for LinkGames {
    fn join(copies: &Copies<'_, Self>) -> Self {
        let mut links = Self::default();
        let entries = copies.map(Self::all).entries(
            |one, other| one.key() == other.key(),
            |new, kept| progress(new) > progress(kept),
        );
        entries.into_iter().for_each(|it| links.put(it.clone()));
        links
    }
}

fn progress(entry: &LinkGame) -> (u8, usize) {
    match entry.stage() {
        LinkStage::Invited | LinkStage::Hiding(_) => (0, 0),
        LinkStage::Firing { game, .. } => (1, game.progress()),
        LinkStage::Battle(game) => (2, game.progress()),
    }
}
