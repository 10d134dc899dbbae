//! The root reducer. It gives each action to its feature, and passes on what that one has to tell.

use std::rc::Rc;

use super::{Route, SavingAction, Screen, Section, State};
use crate::{
    calendar::Day,
    features::{
        daily::DailyAction,
        local::{LocalAction, LocalContext, LocalEvent, Stage},
        online::{Online, OnlineAction, OnlineContext, OnlineEvent, OnlinePlace},
        puzzles::PuzzleAction,
        records::RecordsAction,
        review::{ReviewAction, Reviewing},
        settings::SettingsAction,
    },
    shared::{
        Ignored,
        game::Timestamp,
        link::{Address, Link, LinkFault},
        navigation::Destination,
        placement::{Choice, Form, FormAction, Setup},
        play::{Interaction, Phase, PlayAction},
    },
};

/// Time, randomness and storage reach the reducer only in here.
#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    /// For the form on show.
    Form(FormAction),
    /// For the front page's form.
    Choose(Choice),
    /// For the game on show.
    Play(PlayAction),

    Local(LocalAction),
    Online(OnlineAction),
    Daily(DailyAction),
    Puzzles(PuzzleAction, Timestamp),
    Review(ReviewAction),
    Records(RecordsAction),
    Settings(SettingsAction),
    Saving(SavingAction),

    Go(Route),
    Show(Destination),
    /// The page's address, or a pasted link, was read.
    Open(Result<Address, LinkFault>),
    DismissLinkFault,
    /// The tab is out of sight, and may come back to another person.
    Hidden,
    /// The date where the player is.
    Today(Day),
}

impl State {
    /// The state after an action.
    ///
    /// # Errors
    /// If the action is refused.
    pub fn reduce(&self, action: Action) -> Result<Self, Ignored> {
        let mut next = self.clone();
        next.apply(action).map(|()| next)
    }

    fn apply(&mut self, action: Action) -> Result<(), Ignored> {
        match action {
            Action::Form(action) => self.fill_in(action)?,
            Action::Choose(choice) => self.choose(choice)?,
            Action::Play(action) => self.play(action)?,
            Action::Local(action) => self.reduce_local(action)?,
            Action::Online(action) => self.with_online(|online, cx| online.reduce(action, cx))?,
            Action::Daily(action) => {
                if let Some(day) = Rc::make_mut(&mut self.daily).reduce(action, self.today)? {
                    self.visit(Section::Daily(day));
                }
            }
            Action::Puzzles(action, now) => {
                if action.asks_for_another() {
                    self.visit(Section::Puzzles);
                }
                self.puzzles.reduce(action, now, self.today);
            }
            Action::Review(action) => {
                Rc::make_mut(&mut self.progress).reduce(action);
                self.go(self.route().after(action))?;
            }
            Action::Records(action) => {
                if action == RecordsAction::ForgetHabits {
                    self.local.forget_habits();
                }
                Rc::make_mut(&mut self.records).reduce(action);
            }
            Action::Settings(action) => self.settings.reduce(action),
            Action::Saving(action) => self.reduce_saving(action),
            Action::Go(route) => self.go(route)?,
            Action::Show(destination) => self.go(self.route().to(destination))?,
            Action::Open(address) => self.link_fault = address.and_then(|it| self.open(it)).err(),
            Action::DismissLinkFault => self.link_fault = None,
            Action::Hidden => self.interaction.draw_the_curtain(),
            Action::Today(day) if day == self.today => return Err(Ignored::NoChange),
            Action::Today(day) => self.today = day,
        }
        Ok(())
    }

    /// A game that cannot be seen cannot be played.
    fn phase_in_view(&self) -> Result<Phase<Screen>, Ignored> {
        let is_in_view = !self.route().hides_the_game();
        is_in_view.then(|| self.phase()).ok_or(Ignored::WrongPhase)
    }

    fn form_in_view(&self) -> Option<Form> {
        self.phase_in_view().ok()?.into_form()
    }

    fn fill_in(&mut self, action: FormAction) -> Result<(), Ignored> {
        let form = self.form_in_view().ok_or(Ignored::WrongPhase)?;
        let setup = self.interaction.fill_in(&form, action)?;
        match self.section() {
            _ if setup == form.setup => {}
            Section::Online(place) => self.online.keep_setup(place, setup)?,
            _ => self.local.keep_setup(setup),
        }
        Ok(())
    }

    fn choose(&mut self, choice: Choice) -> Result<(), Ignored> {
        if self.section() != Section::Home || matches!(self.phase_in_view()?, Phase::Covered(_)) {
            return Err(Ignored::WrongPhase);
        }
        (self.settings.choices).choose(choice, Rc::make_mut(&mut self.local.form))?;
        self.interaction = Interaction::uncovered();
        Ok(())
    }

    fn play(&mut self, action: PlayAction) -> Result<(), Ignored> {
        let phase = self.phase_in_view()?;
        if let Section::Online(OnlinePlace::Live(_)) = self.section() {
            self.interaction.misfire =
                self.with_online(|online, cx| online.live.aim(&action, cx))?;
            return Ok(());
        }
        let Some(game) = self.interaction.play(phase, action)?.map(Rc::new) else {
            return Ok(());
        };
        if self.interaction.is_reporting() {
            // The pop-up is a dialog, and there is only ever one.
            self.asked_route.panel = None;
        }
        match self.section() {
            Section::Home | Section::Local => {
                if game.log().is_over() {
                    Rc::make_mut(&mut self.records).count(&game);
                }
                self.local.stage = Stage::Game(game);
            }
            Section::Puzzles => return Err(Ignored::WrongPhase),
            Section::Daily(_) => Rc::make_mut(&mut self.daily).put(game),
            Section::Online(_) => self.with_online(|online, cx| online.keep_game(game, cx))?,
        }
        Ok(())
    }

    fn reduce_local(&mut self, action: LocalAction) -> Result<(), Ignored> {
        let cx = LocalContext {
            form: self.form_in_view(),
            choices: &mut self.settings.choices,
            interaction: &mut self.interaction,
            habits: &self.records.habits,
            tallies: &self.records.tallies,
        };
        let Some(event) = self.local.reduce(action, cx)? else {
            return Ok(());
        };
        let records = Rc::make_mut(&mut self.records);
        match event {
            LocalEvent::Began => {
                (self.asked_route, self.link_fault) = (Route::at(Section::Local), None)
            }
            LocalEvent::Left(lost) => {
                lost.iter().for_each(|game| records.count(game));
                self.visit_the_form();
            }
            LocalEvent::CountEnded(mode) => records.tallies.end_count(mode),
            LocalEvent::CountResumed(standings) => records.tallies.resume(&standings),
        }
        Ok(())
    }

    fn with_online<T, Refusal>(
        &mut self,
        reduce: impl FnOnce(&mut Online, &mut OnlineContext<'_>) -> Result<T, Refusal>,
    ) -> Result<T, Refusal> {
        let (records, daily) = (&self.records, &self.daily);
        let mut cx = OnlineContext {
            place: self.section().online(),
            form: self.form_in_view(),
            editing: &mut self.interaction.editing,
            typed_name: &self.local.form.names.first,
            past_game: &|id| records.games().find(|game| game.id() == id).cloned(),
            has_played_day: &|day| daily.result(day).is_some(),
            events: Vec::new(),
        };
        let outcome = reduce(&mut self.online, &mut cx)?;
        for event in cx.events {
            match event {
                OnlineEvent::Visit(place) => {
                    self.visit(place.map_or(Section::Home, Section::Online))
                }
                OnlineEvent::Invited => {
                    self.local.form = Rc::new(Setup::named(self.local.form.names.clone()));
                }
                OnlineEvent::Finished(game) => Rc::make_mut(&mut self.records).count(&game),
                OnlineEvent::Rematch(game) => {
                    self.local.offer_again(&game, &mut self.settings.choices);
                    self.visit_the_form();
                }
            }
        }
        Ok(outcome)
    }

    fn open(&mut self, address: Address) -> Result<(), LinkFault> {
        match address {
            Address::Home => self.visit(Section::Home),
            Address::Daily => self.visit(Section::Daily(self.today)),
            Address::Puzzles(address) => {
                self.puzzles.open(address, self.today);
                self.visit(Section::Puzzles);
            }
            Address::Live(code) => self.visit(Section::Online(OnlinePlace::Live(code))),
            Address::Link(link) => self.with_online(|online, cx| online.follow(link, cx))?,
            Address::Review(game) => {
                self.open(Address::Link(Link::Result(game.clone())))?;
                if let (Phase::Over(_), Some(winner)) = (self.phase(), game.log().winner()) {
                    self.asked_route.review = Some(Reviewing::start(game.id(), winner));
                }
            }
        }
        Ok(())
    }

    fn go(&mut self, route: Route) -> Result<(), Ignored> {
        let from = self.route();
        if route.section != from.section || route.hides_the_game() != from.hides_the_game() {
            self.visit(route.section);
        } else if route.panel.is_some() && self.interaction.is_reporting() {
            // The pop-up is a dialog already.
            return Err(Ignored::WrongPhase);
        }
        self.asked_route = route;
        Ok(())
    }

    fn visit_the_form(&mut self) {
        self.visit(Section::Home);
        self.wants_another_game = true;
    }

    /// Anyone may be looking next, so a secret goes behind the curtain.
    pub(super) fn visit(&mut self, section: Section) {
        if section != self.asked_route.section {
            self.online.arrive(section.online());
        }
        (self.asked_route, self.wants_another_game) = (Route::at(section), false);
        (self.interaction, self.link_fault) = (Interaction::default(), None);
    }
}
