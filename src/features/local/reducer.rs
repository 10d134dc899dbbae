//! Beginning a game, and going from one to the next.

use std::rc::Rc;

use super::{Local, Stage};
use crate::{
    engines::computer::{Habits, Level},
    rules::{Battle, BySide, Fleet},
    shared::{
        Ignored,
        game::{Game, Mode, Name, Players, Stamp},
        placement::{Author, Choices, FirstPlayer, Form, Purpose, Setup, TypedFleet},
        play::Interaction,
        scores::{Standings, Tallies},
    },
};

#[derive(Clone, Debug, PartialEq)]
pub enum LocalAction {
    /// It brings the fleet that the computer has hidden or, between two players, one to deal to
    /// an untouched form.
    Ready(Stamp, Option<Fleet>),
    Abandon,
    PlayAgain,
    StopPlaying,
    /// Takes back "Stop playing".
    KeepCounting,
}

/// What the reducer is lent.
pub struct LocalContext<'a> {
    /// The form on show.
    pub form: Option<Form>,
    pub choices: &'a mut Choices,
    pub interaction: &'a mut Interaction,
    pub habits: &'a Habits,
    pub tallies: &'a Tallies,
}

/// What the rest of the page has to know.
#[derive(Clone, Debug, PartialEq)]
pub enum LocalEvent {
    /// A fleet is hidden, and the game's own screens take over from the front page.
    Began,
    /// The game is put away. With it, if leaving it counts as a loss.
    Left(Option<Rc<Game>>),
    CountEnded(Mode),
    CountResumed(Standings),
}

impl Local {
    /// # Errors
    /// If the action does not fit the stage.
    pub fn reduce(
        &mut self,
        action: LocalAction,
        cx: LocalContext<'_>,
    ) -> Result<Option<LocalEvent>, Ignored> {
        let is_over = !self.is_under_way() && !cx.interaction.is_reporting();
        let event = match (action, self.stage.clone()) {
            (LocalAction::Ready(stamp, other), _) => return self.ready(stamp, other, cx),
            (LocalAction::Abandon, Stage::SecondFleet(setup)) => {
                cx.choices.mode = Mode::TwoPlayers;
                (self.form, self.stage) = (Rc::new(setup.emptied()), Stage::NoGame);
                LocalEvent::Left(None)
            }
            (LocalAction::Abandon, Stage::Game(game)) if self.is_under_way() => {
                self.put_away(&game, false, cx.choices);
                LocalEvent::Left(Some(game).filter(|game| game.leaving_loses()))
            }
            (LocalAction::PlayAgain, Stage::Game(game)) if is_over => {
                self.put_away(&game, game.players().lone_side().is_none(), cx.choices);
                LocalEvent::Left(None)
            }
            (LocalAction::PlayAgain, Stage::FinalCount { game, .. }) => {
                self.put_away(&game, false, cx.choices);
                LocalEvent::Left(None)
            }
            (LocalAction::StopPlaying, Stage::Game(game)) if is_over => {
                let mode = game.players().mode();
                let standings = cx.tallies.standings(mode).ok_or(Ignored::NotOffered)?;
                self.stage = Stage::FinalCount { standings, game };
                LocalEvent::CountEnded(mode)
            }
            (LocalAction::KeepCounting, Stage::FinalCount { standings, game }) => {
                self.stage = Stage::Game(game);
                LocalEvent::CountResumed(standings)
            }
            _ => return Err(Ignored::WrongPhase),
        };
        Ok(Some(event))
    }

    /// Takes what has been entered on the form on show.
    pub fn keep_setup(&mut self, setup: Rc<Setup>) {
        match setup.first {
            Some(_) => self.stage = Stage::SecondFleet(setup),
            None => self.form = setup,
        }
    }

    fn put_away(&mut self, game: &Game, is_rematch: bool, choices: &mut Choices) {
        self.stage = Stage::NoGame;
        self.offer_again(game, choices);
        Rc::make_mut(&mut self.form).rematch = is_rematch;
    }

    fn ready(
        &mut self,
        stamp: Stamp,
        other: Option<Fleet>,
        cx: LocalContext<'_>,
    ) -> Result<Option<LocalEvent>, Ignored> {
        let form = cx.form.ok_or(Ignored::WrongPhase)?;
        let wants_a_deal = form.sharing().is_some()
            && form.is_untouched()
            && cx.interaction.editing.editor.held().is_none();
        if let Some(fleet) = other.filter(|fleet| wants_a_deal && fleet.obeys(form.rules)) {
            self.keep_setup(Rc::new(Setup {
                placement: TypedFleet::of(fleet.as_draft(), Author::Page),
                ..Setup::clone(&form.setup)
            }));
            *cx.interaction = Interaction::uncovered();
            return Ok(None);
        }
        let Some((name, fleet)) = cx.interaction.editing.confirm(&form) else {
            return Ok(None);
        };
        let (setup, rules) = (&form.setup, form.rules);
        let game = match form.purpose {
            Purpose::FirstOfTwo(sharing) => {
                let first = Some(FirstPlayer {
                    name,
                    fleet,
                    rules,
                    sharing,
                });
                self.form = Rc::new(Setup::named(setup.names.clone()));
                self.keep_setup(Rc::new(Setup {
                    first,
                    ..setup.emptied()
                }));
                *cx.interaction = Interaction::uncovered();
                return Ok(Some(LocalEvent::Began));
            }
            Purpose::SecondOfTwo(first) => duel(first, name, fleet, setup.rematch, stamp),
            Purpose::Computer(level) => {
                let players = Players::Computer {
                    name,
                    level,
                    remembered: level == Level::Admiral && cx.habits.predict_well(&fleet, rules),
                };
                let battle = other.and_then(|enemy| Battle::duel(rules, fleet, enemy).ok());
                battle.and_then(|battle| Game::new(stamp, players, battle))
            }
            _ => return Err(Ignored::WrongPhase),
        };
        let game = game.ok_or(Ignored::Illegal)?;
        (self.form, self.stage) = (Rc::new(Setup::after(&game)), Stage::Game(Rc::new(game)));
        *cx.interaction = Interaction::default();
        Ok(Some(LocalEvent::Began))
    }
}

/// In a rematch the second to place starts.
fn duel(
    first: FirstPlayer,
    name: Name,
    fleet: Fleet,
    is_rematch: bool,
    stamp: Stamp,
) -> Option<Game> {
    let mut names = BySide::new(first.name, name);
    let mut fleets = BySide::new(first.fleet, fleet);
    if is_rematch {
        (names, fleets) = (names.swapped(), fleets.swapped());
    }
    let battle = Battle::duel(first.rules, fleets.first, fleets.second).ok()?;
    let sharing = first.sharing;
    Game::new(stamp, Players::Two { names, sharing }, battle)
}
