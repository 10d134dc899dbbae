//! The form's saved form, in whichever document it is kept.

use serde::{Deserialize, Serialize};

use super::{Author, FirstPlayer, Setup, TypedFleet};
use crate::{
    rules::{Hits, Side, Touching, Turns, Vocabulary},
    shared::{
        game::{Name, Sharing},
        storage::{Impossible, SavedFleet, is_default},
    },
};

/// Typed text is cut here. That is well past what either field accepts.
const MAX_TYPED_CHARACTERS: usize = 4000;

#[serde_with::apply(_ => #[serde(skip_serializing_if = "is_default")])]
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct SavedSetup {
    #[serde_with(skip_apply)]
    names: [String; 2],
    #[serde_with(skip_apply)]
    placement: String,
    vocabulary: Vocabulary,
    name_stands_for: Option<Side>,
    author: Option<Author>,
    spare: String,
    last_fleet: Option<SavedFleet>,
    rematch: bool,
    /// This and the rest are what the first of two players has confirmed.
    first: Option<(SavedFleet, Hits)>,
    first_name: Option<Name>,
    turns: Turns,
    touching: Touching,
    screen: Sharing,
}

impl From<Setup> for SavedSetup {
    fn from(setup: Setup) -> Self {
        let bounded = |typed: &str| typed.chars().take(MAX_TYPED_CHARACTERS).collect();
        let mut saved = Self {
            names: Side::BOTH.map(|side| bounded(&setup.names[side])),
            placement: bounded(&setup.placement.text),
            vocabulary: setup.placement.vocabulary.clone(),
            name_stands_for: setup.name_stands_for,
            author: Some(setup.placement.author),
            spare: bounded(&setup.placement.spare),
            last_fleet: setup.last_fleet.map(SavedFleet),
            rematch: setup.rematch,
            ..Self::default()
        };
        if let Some(first) = setup.first {
            saved.first = Some((SavedFleet(first.fleet), first.rules.hits));
            (saved.turns, saved.touching) = (first.rules.turns, first.rules.touching);
            (saved.first_name, saved.screen) = (Some(first.name), first.sharing);
        }
        saved
    }
}

impl TryFrom<SavedSetup> for Setup {
    type Error = Impossible;

    fn try_from(saved: SavedSetup) -> Result<Self, Impossible> {
        let first = saved.first.map(|it| saved.first_player(it)).transpose()?;
        // Version 1 dealt no fleet, so whatever is on its form is the player's.
        let author = saved.author.unwrap_or(match saved.placement.as_str() {
            "" => Author::Nobody,
            _ => Author::Player,
        });
        Ok(Self {
            names: saved.names.into(),
            name_stands_for: saved.name_stands_for,
            placement: TypedFleet {
                text: saved.placement,
                vocabulary: saved.vocabulary,
                author,
                spare: saved.spare,
            },
            first,
            last_fleet: saved.last_fleet.map(|it| it.0),
            rematch: saved.rematch,
        })
    }
}

impl SavedSetup {
    fn first_player(&self, (fleet, hits): (SavedFleet, Hits)) -> Result<FirstPlayer, Impossible> {
        let rules = fleet.rules(hits, self.touching, self.turns)?;
        // Version 1 kept the name only as typed, and accepted some that are refused now.
        let typed = &self.names[0];
        let as_typed = || (Name::new(typed, Side::First).ok()).or(Name::stored(typed.trim()));
        let first = FirstPlayer {
            name: self
                .first_name
                .clone()
                .or_else(as_typed)
                .ok_or(Impossible)?,
            fleet: fleet.0,
            rules,
            sharing: self.screen,
        };
        fleet.0.obeys(rules).then_some(first).ok_or(Impossible)
    }
}
