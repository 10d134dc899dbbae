//! Filling in the placement form, and what "Ready" makes of it.

use std::rc::Rc;

use crate::{
    ai::Level,
    rules::{Battle, Day, Fleet, Name},
    state::{
        Action, Author, Choice, Daily, FirstPlayer, Form, Game, Gesture, Invitation, LinkGame,
        Mode, Moment, Place, Players, Progress, Purpose, Refusal, Setup, Sight, Stage, Stamp,
        State, TypedFleet, Venue,
    },
};

impl State {
    pub(super) fn choose(&mut self, choice: Choice) -> Option<()> {
        let (Venue::Home, Progress::Setup(setup)) = (self.place.venue, &self.saved.home) else {
            return None;
        };
        let mut setup = Some(Setup::clone(setup)).filter(|setup| setup.first.is_none())?;
        let before = self.saved.settings;
        self.saved.settings.choose(choice)?;
        let (mode, options) = (
            self.saved.settings.mode,
            self.saved.settings.rules().options,
        );

        let placement = &mut setup.placement;
        let starts_again = match placement.author {
            // Both of two players may have seen it, or it may break the new rules.
            Author::Page => mode == Mode::TwoPlayers || placement.fleet(options).is_err(),
            Author::Player | Author::Nobody => mode != before.mode && placement.text.is_empty(),
        };
        if starts_again {
            *placement = TypedFleet::default();
        }
        placement.refit(before.rules().options, options);
        self.look_afresh();
        self.store_setup(setup)
    }

    pub(super) fn fill_in(&mut self, form: Form, action: Action) -> Option<()> {
        let mut setup = Setup::clone(&form.setup);
        match action {
            Action::TypeName(name) => setup.names[form.side().index()] = name,
            Action::TypePlacement(text) => setup.placement.retype(text),
            Action::Deal(fleet) if form.wants_a_deal() && fleet.obeys(form.rules.options) => {
                setup.placement = TypedFleet::of(fleet.as_draft(), Author::Page);
            }
            Action::Arrange(draft) => setup.placement = TypedFleet::of(&draft, Author::Player),
            Action::Edit(gesture) => return self.edit(&form, gesture),
            Action::Ready(stamp, enemy) => return self.ready(form, stamp, enemy),
            _ => return None,
        }
        // This empties the hand too, since the ship in it may be gone.
        self.look_afresh();
        self.store_setup(setup)
    }

    fn edit(&mut self, form: &Form, gesture: Gesture) -> Option<()> {
        let before = self.moment.editor;
        let Some(outcome) = self.moment.editor.perform(gesture, &form.reading().draft) else {
            return (self.moment.editor != before).then_some(());
        };
        if let Some((ship, draft)) = outcome.change() {
            let mut setup = Setup::clone(&form.setup);
            setup.placement.move_ship(ship, &draft, form.rules.options);
            self.store_setup(setup)?;
        }
        self.moment.sight = Sight::Open;
        (self.moment.outcome, self.moment.refusal) = (Some(outcome), None);
        Some(())
    }

    fn ready(&mut self, form: Form, stamp: Stamp, enemy: Option<Fleet>) -> Option<()> {
        let confirmed = match self.moment.editor.held() {
            Some((ship, _)) => Err(Refusal::InHand(ship)),
            None => form.confirm(),
        };
        let (name, fleet) = match confirmed {
            Ok(confirmed) => confirmed,
            Err(refusal) => {
                self.moment.refusal = Some(refusal);
                return Some(());
            }
        };
        let (setup, rules) = (&form.setup, form.rules);
        self.look_away();
        self.link_fault = None;
        match form.purpose {
            Purpose::FirstOfTwo(screen) => {
                self.look_afresh();
                self.store_setup(Setup {
                    first: Some(FirstPlayer {
                        name,
                        fleet,
                        rules,
                        screen,
                    }),
                    rematch: setup.rematch,
                    ..Setup::named(setup.names.clone())
                })
            }
            Purpose::SecondOfTwo(first) => {
                self.store_game(first.against(name, fleet, setup.rematch, stamp)?)
            }
            Purpose::Computer(level) => {
                let habits = &self.saved.records.habits;
                let remembered = level == Level::Admiral && habits.give_away(&fleet, rules.options);
                let players = Players::Computer {
                    name,
                    level,
                    remembered,
                };
                let battle = Battle::under(rules, Some(fleet), enemy?)?;
                self.store_game(Game::new(stamp, players, battle)?)
            }
            Purpose::Invite => {
                self.store_setup(Setup::named(setup.names.clone()))?;
                let invitation = Invitation::new(stamp.id, name, rules, fleet)?;
                self.visit_friend(LinkGame::new(invitation, Stage::Invited)?);
                Some(())
            }
            Purpose::Accept(invitation) => {
                let game = Rc::new(invitation.accept(stamp, name)?);
                self.visit_friend(LinkGame::new(invitation, Stage::Firing { fleet, game })?);
                Some(())
            }
        }
    }

    /// Starts a day's one attempt, or goes back to it.
    pub(super) fn begin_daily(&mut self, day: Day, stamp: Stamp) -> Option<()> {
        let daily = &mut self.saved.daily;
        if daily.game(day).is_none() && daily.result(day).is_none() {
            Rc::make_mut(daily).put(Rc::new(Daily::begin(day, stamp)?));
        }
        self.go(Place::at(Venue::Daily(day)))
    }

    /// Puts the form on show back where it is kept.
    fn store_setup(&mut self, setup: Setup) -> Option<()> {
        let setup = Rc::new(setup);
        if let Venue::Friend(key) = self.place.venue {
            let entry = self.saved.links.get(key)?.at(Stage::Hiding(setup))?;
            Rc::make_mut(&mut self.saved.links).put(entry);
        } else {
            self.saved.home = Progress::Setup(setup);
        }
        Some(())
    }

    /// The right person is looking, and has nothing in hand.
    pub(super) fn look_afresh(&mut self) {
        self.moment = Moment {
            sight: Sight::Open,
            ..Moment::default()
        };
    }
}

impl FirstPlayer {
    fn against(self, name: Name, fleet: Fleet, second_starts: bool, stamp: Stamp) -> Option<Game> {
        let (mut names, mut fleets) = ([self.name, name], [self.fleet, fleet]);
        if second_starts {
            names.reverse();
            fleets.reverse();
        }
        let battle = Battle::under(self.rules, Some(fleets[0]), fleets[1])?;
        let screen = self.screen;
        Game::new(stamp, Players::Two { names, screen }, battle)
    }
}
