//! Filling in the placement form, and what "Ready" makes of it.

use std::rc::Rc;

use crate::{
    calendar::Day,
    engines::computer::Level,
    rules::{Battle, BySide, Fleet},
    state::{
        Action, Author, Choice, Cover, Daily, FirstPlayer, Form, Game, Gesture, Home, Ignored,
        Interaction, Invitation, LinkGame, LinkStage, Mode, Name, Panel, Players, Purpose, Refusal,
        Route, Section, Settings, Setup, Stamp, State, TypedFleet,
    },
};

impl State {
    pub(super) fn choose(&mut self, choice: Choice) -> Result<(), Ignored> {
        let setup = match (self.route.section, &self.saved.home, choice) {
            (Section::Home, Home::Setup(setup), _) => setup,
            (Section::Inviting, _, Choice::Mode(mode)) if mode != Mode::Friend => {
                return self.go(self.way_out_of_inviting(mode));
            }
            (Section::Inviting, ..) => &self.invitation_form,
            _ => return Err(Ignored::WrongPhase),
        };
        if setup.first.is_some() {
            return Err(Ignored::NotOffered);
        }
        let mut setup = Setup::clone(setup);
        let (is_home, home_mode) = (
            self.route.section == Section::Home,
            self.saved.settings.mode,
        );
        let before = Settings {
            mode: if is_home { home_mode } else { Mode::Friend },
            ..self.saved.settings
        };
        let mut after = before;
        after.choose(choice)?;
        let (mode, rules) = (after.mode, after.rules());
        self.saved.settings = Settings {
            mode: if is_home { mode } else { home_mode },
            ..after
        };

        let placement = &mut setup.placement;
        let starts_again = match placement.author {
            // Both of two players may have seen it, or it may break the new rules.
            Author::Page => {
                (mode == Mode::TwoPlayers && mode != before.mode) || placement.fleet(rules).is_err()
            }
            Author::Player | Author::Nobody => mode != before.mode && placement.text.is_empty(),
        };
        if starts_again {
            *placement = TypedFleet::default();
        }
        placement.refit(before.rules(), rules);
        self.uncover();
        self.store_setup(setup)
    }

    /// Any mode but the daily would take the place of the game under way, so that is asked first.
    fn way_out_of_inviting(&self, mode: Mode) -> Route {
        match mode {
            Mode::Daily => Route::at(Section::Daily(self.today)),
            _ => Route {
                panel: Some(Panel::NewGame),
                ..Route::default()
            },
        }
    }

    pub(super) fn fill_in(&mut self, form: Form, action: Action) -> Result<(), Ignored> {
        let mut setup = Setup::clone(&form.setup);
        match action {
            Action::TypeName(name) => setup.names[form.side()] = name,
            Action::TypePlacement(text) => setup.placement.retype(text),
            Action::Deal(fleet) if form.wants_a_deal() && fleet.obeys(form.rules) => {
                setup.placement = TypedFleet::of(fleet.as_draft(), Author::Page);
            }
            Action::Arrange(draft) => setup.placement = TypedFleet::of(&draft, Author::Player),
            Action::Edit(gesture) => return self.edit(&form, gesture),
            Action::Ready(_, Some(fleet))
                if form.sharing().is_some()
                    && form.is_untouched()
                    && self.interaction.editor.held().is_none()
                    && fleet.obeys(form.rules) =>
            {
                setup.placement = TypedFleet::of(fleet.as_draft(), Author::Page);
            }
            Action::Ready(stamp, enemy) => return self.ready(form, stamp, enemy),
            _ => return Err(Ignored::WrongPhase),
        }
        // This empties the hand too, since the ship in it may be gone.
        self.uncover();
        self.store_setup(setup)
    }

    fn edit(&mut self, form: &Form, gesture: Gesture) -> Result<(), Ignored> {
        let before = self.interaction.editor;
        let Some(outcome) = self
            .interaction
            .editor
            .perform(gesture, &form.reading().draft)
        else {
            return (self.interaction.editor != before)
                .then_some(())
                .ok_or(Ignored::NoChange);
        };
        if let Some((ship, draft)) = outcome.change() {
            let mut setup = Setup::clone(&form.setup);
            setup.placement.move_ship(ship, &draft, form.rules);
            self.store_setup(setup)?;
        }
        self.interaction.cover = Cover::Lifted;
        (self.interaction.outcome, self.interaction.refusal) = (Some(outcome), None);
        Ok(())
    }

    /// The form's name and fleet. If it is refused, the refusal is put on show.
    pub(super) fn confirm(&mut self, form: &Form) -> Option<(Name, Fleet)> {
        let confirmed = match self.interaction.editor.held() {
            Some((ship, _)) => Err(Refusal::InHand(ship)),
            None => form.confirm(),
        };
        self.interaction.refusal = confirmed.clone().err();
        confirmed.ok()
    }

    fn ready(&mut self, form: Form, stamp: Stamp, enemy: Option<Fleet>) -> Result<(), Ignored> {
        let Some((name, fleet)) = self.confirm(&form) else {
            return Ok(());
        };
        let (setup, rules) = (&form.setup, form.rules);
        self.cover_up();
        self.link_fault = None;
        match form.purpose {
            Purpose::FirstOfTwo(sharing) => {
                self.uncover();
                self.store_setup(Setup {
                    first: Some(FirstPlayer {
                        name,
                        fleet,
                        rules,
                        sharing,
                    }),
                    rematch: setup.rematch,
                    ..Setup::named(setup.names.clone())
                })
            }
            Purpose::SecondOfTwo(first) => self.store_game(
                first
                    .against(name, fleet, setup.rematch, stamp)
                    .ok_or(Ignored::Illegal)?,
            ),
            Purpose::Computer(level) => {
                let habits = &self.saved.records.habits;
                let remembered = level == Level::Admiral && habits.predict_well(&fleet, rules);
                let players = Players::Computer {
                    name,
                    level,
                    remembered,
                };
                let battle = enemy.and_then(|enemy| Battle::duel(rules, fleet, enemy).ok());
                let game = battle.and_then(|battle| Game::new(stamp, players, battle));
                self.store_game(game.ok_or(Ignored::Illegal)?)
            }
            Purpose::Invite => {
                self.store_setup(Setup::named(setup.names.clone()))?;
                let invitation = Invitation::new(stamp.id, name, rules, fleet);
                let entry = invitation.and_then(|it| LinkGame::new(it, LinkStage::Invited));
                let mut entry = entry.ok_or(Ignored::Illegal)?;
                entry.sent = Some(stamp.date);
                self.visit_friend(entry);
                Ok(())
            }
            // They need keys, which `LiveAction::Ready` brings.
            Purpose::InviteLive | Purpose::JoinLive(_) | Purpose::LiveRematch(_) => {
                Err(Ignored::WrongPhase)
            }
            Purpose::Accept(invitation) => {
                let game = Rc::new(invitation.accept(stamp, name).ok_or(Ignored::Illegal)?);
                let entry = LinkGame::new(invitation, LinkStage::Firing { fleet, game });
                self.visit_friend(entry.ok_or(Ignored::Illegal)?);
                Ok(())
            }
        }
    }

    /// Starts a day's one attempt, or goes back to it.
    pub(super) fn begin_daily(&mut self, day: Day, stamp: Stamp) -> Result<(), Ignored> {
        let daily = &mut self.saved.daily;
        if daily.game(day).is_none() && daily.result(day).is_none() {
            Rc::make_mut(daily).put(Rc::new(Daily::begin(day, stamp).ok_or(Ignored::Illegal)?));
        }
        self.go(Route::at(Section::Daily(day)))
    }

    pub(super) fn begin_late_daily(&mut self, day: Day, stamp: Stamp) -> Result<(), Ignored> {
        let daily = &mut self.saved.daily;
        let is_offered = Daily::days_before(self.today).any(|it| it == day);
        if !is_offered || daily.game(day).is_some() || daily.result(day).is_some() {
            return Err(Ignored::Illegal);
        }
        let game = Daily::begin(day, stamp).and_then(|game| game.with_lateness(true));
        Rc::make_mut(daily).put(Rc::new(game.ok_or(Ignored::Illegal)?));
        self.go(Route::at(Section::Daily(day)))
    }

    /// Puts the form on show back where it is kept.
    pub(super) fn store_setup(&mut self, setup: Setup) -> Result<(), Ignored> {
        let setup = Rc::new(setup);
        match self.route.section {
            Section::LinkGame(key) => self.store_guests_setup(key, setup)?,
            Section::Live(_) => self.store_live_setup(setup),
            Section::Inviting => self.invitation_form = setup,
            _ => self.saved.home = Home::Setup(setup),
        }
        Ok(())
    }

    /// The right person is looking, and has nothing in hand.
    pub(super) fn uncover(&mut self) {
        self.interaction = Interaction {
            cover: Cover::Lifted,
            ..Interaction::default()
        };
    }
}

impl FirstPlayer {
    fn against(self, name: Name, fleet: Fleet, second_starts: bool, stamp: Stamp) -> Option<Game> {
        let (mut names, mut fleets) =
            (BySide::new(self.name, name), BySide::new(self.fleet, fleet));
        if second_starts {
            (names, fleets) = (names.swapped(), fleets.swapped());
        }
        let battle = Battle::duel(self.rules, fleets.first, fleets.second).ok()?;
        let sharing = self.sharing;
        Game::new(stamp, Players::Two { names, sharing }, battle)
    }
}
