//! Everything the page knows, and what follows from it.

use std::rc::Rc;

use super::{Route, Section};
use crate::{
    calendar::Day,
    features::{
        daily::Daily,
        local::{Local, LocalScreen, Stage},
        online::{Online, OnlineScreen},
        puzzles::Puzzles,
        records::Records,
        review::{Course, Practice, Progress},
        settings::Settings,
    },
    shared::{
        game::{Game, GameId, Mode, Viewer},
        link::{Address, LinkFault},
        navigation::Panel,
        play::{Interaction, Narrator, Phase, TurnView},
        storage::{DocumentKind, Notice},
    },
};

/// The page holds it behind an `Rc`, so only [`State::reduce`] makes one state from another.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct State {
    pub local: Local,
    pub online: Online,
    pub daily: Rc<Daily>,
    pub puzzles: Puzzles,
    pub records: Rc<Records>,
    pub progress: Rc<Progress>,
    pub settings: Settings,
    /// Where the player went last, which may no longer be there.
    pub(super) asked_route: Route,
    pub interaction: Interaction,
    /// Whether the player came to the front page for its form, after a game.
    pub(super) wants_another_game: bool,
    pub today: Day,
    pub link_fault: Option<LinkFault>,
    pub notices: Vec<Notice>,
    /// What storage is to set aside, although it claims to be from a later release.
    pub given_up: Vec<DocumentKind>,
}

/// A screen that belongs to one feature.
#[derive(Clone, Debug, PartialEq)]
pub enum Screen {
    Local(LocalScreen),
    /// The way in to a day's fleet.
    Lobby(Day),
    Online(OnlineScreen),
    Puzzles,
}

impl State {
    /// A first visit.
    pub fn new(today: Day) -> Self {
        Self {
            today,
            ..Self::default()
        }
    }

    /// Where the player is. A game that is gone gives way to the front page.
    pub fn section(&self) -> Section {
        match self.asked_route.section {
            Section::Local if self.local.stage == Stage::NoGame => Section::Home,
            // A day that was never begun gives way to the new one.
            Section::Daily(day) if self.daily.game(day).is_none() => Section::Daily(self.today),
            Section::Online(place) if !self.online.has(place) => Section::Home,
            section => section,
        }
    }

    /// The section, with those of its layers that still have something to show.
    pub fn route(&self) -> Route {
        let asked = self.asked_route;
        let review = asked
            .review
            .filter(|it| self.finished_game(it.game).is_some());
        let is_open = |panel: &Panel| match panel {
            Panel::NewGame => self.local.is_under_way(),
            Panel::Share => review.is_some() || matches!(self.phase(), Phase::Over(_)),
            _ => true,
        };
        let has_position = |it: &Practice| match it.course {
            Course::Lesson(_) => true,
            Course::Mistakes(game, side) => {
                review.is_some_and(|it| (it.game, it.side) == (game, side))
            }
        };
        Route {
            section: self.section(),
            review,
            practice: asked.practice.filter(has_position),
            panel: asked.panel.filter(is_open),
        }
    }

    pub fn phase(&self) -> Phase<Screen> {
        let interaction = &self.interaction;
        let phase = match self.section() {
            Section::Home => None,
            Section::Puzzles => Some(Phase::Own(Screen::Puzzles)),
            Section::Local => {
                let phase = self.local.phase(interaction);
                phase.map(|it| it.map(Screen::Local))
            }
            Section::Daily(day) => Some(self.daily.phase(day, interaction).map(Screen::Lobby)),
            Section::Online(place) => {
                let phase = self.online.phase(place, interaction);
                phase.map(|it| it.map(Screen::Online))
            }
        };
        phase.unwrap_or_else(|| self.front())
    }

    /// What the front page has under the mode switch.
    fn front(&self) -> Phase<Screen> {
        let (choices, setup) = (self.settings.choices, self.local.form.clone());
        match choices.mode {
            Mode::TwoPlayers | Mode::Computer => self
                .local
                .front(choices, &self.interaction)
                .map(Screen::Local),
            Mode::Puzzles => Phase::Own(Screen::Puzzles),
            Mode::Daily => Phase::Own(Screen::Lobby(self.today)),
            Mode::Friend => self.online.front(setup, choices).map(Screen::Online),
        }
    }

    /// How a game's sides are spoken of to whoever is looking.
    pub fn narrator<'a>(&self, game: &'a Game) -> Narrator<'a> {
        let viewer = match self.online.is_spectating(self.section().online(), game) {
            true => Viewer::Anyone,
            false => self.interaction.viewer(game),
        };
        Narrator::of(game, viewer)
    }

    /// `None` unless the phase shows the battle.
    pub fn turn(&self) -> Option<TurnView> {
        let words = self.online.turn_words(self.section().online());
        TurnView::new(self.phase(), &self.interaction, words)
    }

    /// A finished game that this page can show, wherever it is kept.
    pub fn finished_game(&self, id: GameId) -> Option<Rc<Game>> {
        let phase = self.phase();
        let kept = self.records.games().chain(self.daily.games());
        let mut games = phase.game().into_iter().chain(kept);
        games
            .find(|it| it.id() == id && it.log().is_over())
            .cloned()
    }

    /// The game under review, or else the one being played.
    pub fn game_on_show(&self) -> Option<Rc<Game>> {
        let reviewed = self
            .asked_route
            .review
            .and_then(|it| self.finished_game(it.game));
        reviewed.or_else(|| self.phase().game().cloned())
    }

    /// The address that leads to a section, even in a browser that has nothing stored.
    pub fn address_of(&self, section: Section) -> Address {
        match section {
            Section::Home | Section::Local => Address::Home,
            Section::Daily(_) => Address::Daily,
            Section::Puzzles => Address::Puzzles(self.puzzles.address(self.today)),
            Section::Online(place) => self.online.address_of(place),
        }
    }
}
