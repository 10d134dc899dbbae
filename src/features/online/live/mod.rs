//! Live games, on the engine in [`crate::engines::live`]: what is kept, what is on show, and what
//! this tab knows of the relays.

mod aiming;
mod game;
mod games;
mod phase;
mod reducer;
mod saved;
mod sessions;
mod starting;
mod time;
pub mod words;

use std::rc::Rc;

pub use self::{
    game::*,
    games::{LiveGames, LivePreferences},
    phase::LiveScreen,
    reducer::*,
    sessions::*,
};
use super::OnlinePlace;
use crate::{
    engines::live::{Code, Connectivity, LobbyReport, Offer, OfferState, Reaction},
    rules::Shape,
    shared::{game::Name, placement::Setup},
};

/// How long a reaction stays on the screen.
const REACTION_MS: u64 = 4000;
/// A seeker who has waited so long is offered the computer.
const LONELY_MS: u64 = 4000;

/// The games that strangers can ask for. Each has its usual rules.
pub const STRANGERS_SHAPES: [Shape; 3] = [Shape::QUICK, Shape::FIVE, Shape::TEN];

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Live {
    /// Only this is saved. No backup has it: going on from an old copy would look like cheating.
    pub games: Rc<LiveGames>,
    /// `None` until the page has started, and once it is closing.
    tab: Option<TabId>,
    /// `None` until the site's list of relays has been read.
    has_relay: Option<bool>,
    /// As of the last action. One comes each second while anything on show depends on it.
    now: u64,
    network: NetworkReport,
    viewed: Option<ViewedOffer>,
    search: Option<Search>,
    sent: Option<TimedReaction>,
    received: Option<TimedReaction>,
    /// Whether a new game has been refused, since there are too many under way.
    was_full: bool,
}

/// What the [`Sessions`] last said of the relays.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct NetworkReport {
    games: Vec<(Code, Connectivity)>,
    /// Games that are not connected, because storage does not have their latest state.
    unsaved: Vec<Code>,
    lobby: Option<LobbyReport>,
}

/// An invitation that is being looked at, which claims nothing.
#[derive(Clone, Debug, PartialEq)]
struct ViewedOffer {
    offer: Offer,
    state: OfferState,
    /// The form, until the guest changes it and it is saved.
    setup: Rc<Setup>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Search {
    pub shape: Shape,
    since: u64,
    /// The stranger who was found before this search, and did not stay.
    pub no_show: Option<Name>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
struct TimedReaction {
    code: Code,
    reaction: Reaction,
    at: u64,
}

impl Live {
    pub fn has_relay(&self) -> bool {
        self.has_relay == Some(true)
    }

    /// Whether the site is known to have none.
    pub fn lacks_relay(&self) -> bool {
        self.has_relay == Some(false)
    }

    pub fn now(&self) -> u64 {
        self.now
    }

    /// The game at a place, if this device has a seat in it.
    pub fn game_at(&self, place: Option<OnlinePlace>) -> Option<&LiveGame> {
        let mut games = self.games.current();
        games.find(|game| place == Some(OnlinePlace::Live(game.code())))
    }

    pub fn connectivity(&self, code: Code) -> Connectivity {
        let report = self.network.games.iter().find(|(it, _)| *it == code);
        report
            .map(|&(_, connectivity)| connectivity)
            .unwrap_or_default()
    }

    /// Whether this is the tab that plays a game.
    pub fn keeps(&self, game: &LiveGame) -> bool {
        Some(game.keeper.tab()) == self.tab
    }

    pub fn is_unsaved(&self, code: Code) -> bool {
        self.network.unsaved.contains(&code)
    }

    /// The invitation being looked at.
    pub fn offer(&self) -> Option<&Offer> {
        self.viewed.as_ref().map(|viewed| &viewed.offer)
    }

    pub fn search(&self) -> Option<&Search> {
        self.search.as_ref()
    }

    pub fn lobby(&self) -> Option<LobbyReport> {
        self.network.lobby
    }

    pub fn offers_the_computer(&self) -> bool {
        self.search()
            .is_some_and(|search| self.now >= search.since + LONELY_MS)
    }

    /// Whether to say that no more games can be begun.
    pub fn is_full(&self) -> bool {
        self.was_full && self.games.is_full()
    }

    /// What the opponent has just said.
    pub fn reaction(&self, code: Code) -> Option<Reaction> {
        let is_fresh =
            |it: &TimedReaction| it.code == code && self.now.abs_diff(it.at) < REACTION_MS;
        self.received.filter(is_fresh).map(|it| it.reaction)
    }

    /// What this player has just said, while it is too soon to say more.
    pub fn own_reaction(&self) -> Option<Reaction> {
        let is_fresh = |it: &TimedReaction| self.now.abs_diff(it.at) <= Reaction::INTERVAL_MS;
        self.sent.filter(is_fresh).map(|it| it.reaction)
    }
}
