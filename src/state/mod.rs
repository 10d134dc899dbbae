//! Everything the page knows, and the pure reducer that changes it.

mod action;
mod daily;
mod editor;
mod game;
mod high_scores;
mod link;
mod link_games;
mod phase;
mod place;
mod players;
mod records;
mod reducer;
mod saved;
mod scoreboard;
mod settings;
mod setup;
mod stamp;
mod typed_fleet;

use std::rc::Rc;

pub use action::Action;
pub use daily::{Daily, DayRating, DayResult};
pub use editor::{Editor, Gesture, Outcome};
pub use game::{Game, Hints, Misfire};
pub use high_scores::{HighScore, HighScores, Table};
pub use link::{Address, Invitation, Link, LinkFault, Reply};
pub use link_games::{LinkGame, LinkGames, Move, Stage};
pub use phase::Phase;
pub use place::{Panel, Place, Reviewing, Venue};
pub use players::{Eyes, Player, Players, Screen, Seat};
pub use records::{Change, PastGame, Records};
pub use saved::{Notice, Part, Progress, Saved, Stored};
pub use scoreboard::{Scoreboard, Standings, Tally};
pub use settings::{Choice, Mode, Settings, Theme};
pub use setup::{FirstPlayer, Form, Purpose, Refusal, Setup};
pub use stamp::{GameId, Stamp, Timestamp};
pub use typed_fleet::{Author, TypedFleet};

use crate::rules::{Cell, Day};

/// Only [`State::reduce`] makes one state from another.
#[derive(Clone, Debug, PartialEq)]
pub struct State {
    saved: Saved,
    place: Place,
    moment: Moment,
    today: Day,
    /// The last of someone else's games to have been opened.
    spectated: Option<Rc<Game>>,
    link_fault: Option<LinkFault>,
    notices: Vec<Notice>,
    /// Changes that the records have and storage has not. They are saved by applying them to a
    /// fresh copy, so that two tabs never lose each other's.
    unsaved: Vec<Change>,
    /// Parts that storage is to set aside, although they claim to be from a later release.
    given_up: Vec<Part>,
    /// Counts writes by other tabs. Each is a new state, which has storage read again.
    outside_writes: u32,
}

/// What lasts only while the same person is looking at the same game.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Moment {
    sight: Sight,
    pub editor: Editor,
    /// What the last gesture to do anything did.
    pub outcome: Option<Outcome>,
    pub refusal: Option<Refusal>,
    pub misfire: Option<Misfire>,
    /// Cells aimed at while the other side was about to fire, to be fired next.
    pub queued: Vec<Cell>,
    /// Whether the latest shot was one of those, which left no time to see the other side's.
    pub was_hurried: bool,
}

/// It matters only where the device changes hands.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum Sight {
    /// Nobody knows who is looking.
    #[default]
    Covered,
    Open,
    Reporting,
}

impl State {
    /// A first visit.
    pub fn new(today: Day) -> Self {
        Self {
            saved: Saved::default(),
            place: Place::default(),
            moment: Moment::default(),
            today,
            spectated: None,
            link_fault: None,
            notices: Vec::new(),
            unsaved: Vec::new(),
            given_up: Vec::new(),
            outside_writes: 0,
        }
    }

    pub fn saved(&self) -> &Saved {
        &self.saved
    }

    pub fn settings(&self) -> Settings {
        self.saved.settings
    }

    pub fn records(&self) -> &Rc<Records> {
        &self.saved.records
    }

    pub fn place(&self) -> Place {
        self.place
    }

    pub fn moment(&self) -> &Moment {
        &self.moment
    }

    pub fn today(&self) -> Day {
        self.today
    }

    pub fn link_fault(&self) -> Option<LinkFault> {
        self.link_fault
    }

    pub fn notices(&self) -> &[Notice] {
        &self.notices
    }

    pub fn unsaved(&self) -> &[Change] {
        &self.unsaved
    }

    pub fn given_up(&self) -> &[Part] {
        &self.given_up
    }

    /// A finished game that this page can show, wherever it is kept.
    pub fn finished_game(&self, id: GameId) -> Option<Rc<Game>> {
        let on_show = self.phase().game().cloned();
        let past = self.saved.records.history().iter().map(|past| &past.game);
        let mut games = on_show.iter().chain(past).chain(self.saved.daily.games());
        games
            .find(|game| game.id() == id && game.battle().is_over())
            .cloned()
    }

    /// The game under review, or else the one being played.
    pub fn game_on_show(&self) -> Option<Rc<Game>> {
        let reviewed = self
            .place
            .review
            .and_then(|review| self.finished_game(review.game));
        reviewed.or_else(|| self.phase().game().cloned())
    }

    /// The address that leads to a venue, even in a browser that has nothing stored.
    pub fn address_of(&self, venue: Venue) -> Address {
        let link = match venue {
            Venue::Home => None,
            Venue::Daily(_) => return Address::Daily,
            Venue::Friend(key) => self.saved.links.get(key).map(LinkGame::link),
            Venue::Spectating => self.spectated.clone().map(Link::Result),
        };
        link.map_or(Address::Home, Address::Link)
    }
}
