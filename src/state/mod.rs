//! Everything the page knows, and the pure reducer that changes it.

mod action;
mod daily;
mod form;
mod friends;
mod game;
mod merge;
mod navigation;
mod phase;
mod records;
mod reducer;
mod saved;
mod settings;

use std::rc::Rc;

pub use self::{
    action::*,
    daily::*,
    form::*,
    friends::*,
    game::*,
    merge::*,
    navigation::*,
    phase::*,
    records::*,
    reducer::{Ignored, LiveAction},
    saved::*,
    settings::*,
};
use crate::{calendar::Day, rules::Cell};

/// Only [`State::reduce`] makes one state from another.
#[derive(Clone, Debug, PartialEq)]
pub struct State {
    saved: Saved,
    route: Route,
    interaction: Interaction,
    today: Day,
    /// Of the last link to have been opened.
    unstored: Option<Unstored>,
    /// The form of [`Section::Inviting`].
    invitation_form: Rc<Setup>,
    link_fault: Option<LinkFault>,
    connectivity: Connectivity,
    notices: Vec<Notice>,
    /// Parts that storage is to set aside, although they claim to be from a later release.
    given_up: Vec<DocumentKind>,
    /// Counts writes by other tabs. Each is a new state, which has storage read again.
    outside_writes: u32,
}

/// What lasts only while the same person is looking at the same game.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Interaction {
    cover: Cover,
    pub editor: Editor,
    /// What the last gesture to do anything did.
    pub outcome: Option<Outcome>,
    pub refusal: Option<Refusal>,
    pub misfire: Option<Misfire>,
    /// Cells aimed at while the other side was about to fire, to be fired next.
    pub queued: Vec<Cell>,
    /// Whether the latest shot was one of those, which left no time to see the other side's.
    pub was_hurried: bool,
    /// A finished game by link, as far as its guest has watched it.
    pub replay: Option<Rc<Game>>,
}

/// What lies over the screen. It matters only where the device changes hands.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum Cover {
    /// Nobody knows who is looking.
    #[default]
    Curtain,
    Lifted,
    /// The report of the last shots.
    PopUp,
}

impl State {
    /// A first visit.
    pub fn new(today: Day) -> Self {
        Self {
            saved: Saved::default(),
            route: Route::default(),
            interaction: Interaction::default(),
            today,
            unstored: None,
            invitation_form: Rc::default(),
            link_fault: None,
            connectivity: Connectivity::default(),
            notices: Vec::new(),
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

    pub fn route(&self) -> Route {
        self.route
    }

    pub fn interaction(&self) -> &Interaction {
        &self.interaction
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

    pub fn given_up(&self) -> &[DocumentKind] {
        &self.given_up
    }

    /// A finished game that this page can show, wherever it is kept.
    pub fn finished_game(&self, id: GameId) -> Option<Rc<Game>> {
        let on_show = self.phase().game().cloned();
        let past = self.saved.records.history().iter().map(|past| &past.game);
        let mut games = on_show.iter().chain(past).chain(self.saved.daily.games());
        games
            .find(|game| game.id() == id && game.log().is_over())
            .cloned()
    }

    /// The game under review, or else the one being played.
    pub fn game_on_show(&self) -> Option<Rc<Game>> {
        let reviewed = self
            .route
            .review
            .and_then(|review| self.finished_game(review.game));
        reviewed.or_else(|| self.phase().game().cloned())
    }

    /// The address that leads to a section, even in a browser that has nothing stored.
    pub fn address_of(&self, section: Section) -> Address {
        let link = match section {
            Section::Home | Section::Inviting => None,
            Section::Daily(_) => return Address::Daily,
            Section::LinkGame(key) => self.link_game(key).map(LinkGame::link),
            Section::Live(code) => return Address::Live(code),
            Section::Spectating => match &self.unstored {
                Some(Unstored::Result(game)) => Some(Link::Result(game.clone())),
                Some(Unstored::LinkQuestion(question)) => Some(question.link()),
                _ => None,
            },
        };
        link.map_or(Address::Home, Address::Link)
    }
}
