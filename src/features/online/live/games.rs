//! All that is saved of live play.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::{Keeper, LiveGame};
use crate::{
    engines::live::Code,
    shared::{placement::Setup, storage::keep_last},
};

/// Forms that were begun for invitations, and never finished.
const MOST_FORMS: usize = 5;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct LivePreferences {
    pub mutes_reactions: bool,
    pub wants_notifications: bool,
}

/// What a guest has entered before taking the seat.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct GuestForm {
    pub code: Code,
    pub setup: Rc<Setup>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct LiveGames {
    /// The one played longest ago comes first.
    games: Vec<LiveGame>,
    pub(super) forms: Vec<GuestForm>,
    pub preferences: LivePreferences,
}

impl LiveGames {
    pub const LIMIT: usize = 20;

    /// With those that have been left, but whose relays have yet to be told.
    pub fn all(&self) -> &[LiveGame] {
        &self.games
    }

    pub fn current(&self) -> impl DoubleEndedIterator<Item = &LiveGame> {
        self.games.iter().filter(|game| !game.series().has_left())
    }

    pub fn get(&self, code: Code) -> Option<&LiveGame> {
        self.games.iter().find(|game| game.code() == code)
    }

    /// Those that a closing tab has left behind.
    pub(super) fn unkept(&self) -> impl Iterator<Item = Code> {
        let games = self
            .games
            .iter()
            .filter(|game| game.keeper == Keeper::NOBODY);
        games.map(LiveGame::code)
    }

    /// Whether so many are under way that no other may be begun.
    pub fn is_full(&self) -> bool {
        self.games
            .iter()
            .filter(|game| !game.series().is_finished())
            .count()
            >= Self::LIMIT
    }

    /// Adds or replaces a game. Over the limit the oldest finished one goes, and never another.
    pub fn put(&mut self, game: LiveGame) {
        let is_new = self.get(game.code()).is_none();
        self.remove(game.code());
        let finished = self.games.iter().position(|it| it.series().is_finished());
        if let Some(oldest) = finished.filter(|_| is_new && self.games.len() >= Self::LIMIT) {
            self.games.remove(oldest);
        }
        self.games.push(game);
    }

    pub fn remove(&mut self, code: Code) {
        self.games.retain(|game| game.code() != code);
        self.forms.retain(|form| form.code != code);
    }

    pub(super) fn form(&self, code: Code) -> Option<&Rc<Setup>> {
        self.forms
            .iter()
            .find(|form| form.code == code)
            .map(|form| &form.setup)
    }

    pub(super) fn put_form(&mut self, form: GuestForm) {
        self.forms.retain(|other| other.code != form.code);
        self.forms.push(form);
        keep_last(&mut self.forms, MOST_FORMS);
    }
}
