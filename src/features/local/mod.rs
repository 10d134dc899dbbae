//! Games on this device: between two players, or against the computer.

mod reducer;
mod saved;
#[cfg(target_arch = "wasm32")]
pub mod screens;
pub mod words;

use std::rc::Rc;

pub use reducer::*;

use crate::shared::{
    game::{Game, Mode},
    placement::{Choices, Form, Purpose, Setup},
    play::{Interaction, Phase},
    scores::Standings,
    storage::{Copies, Merge},
};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Local {
    /// The front page's form, which keeps its name and fleet from one mode to the next.
    pub form: Rc<Setup>,
    pub stage: Stage,
}

/// How far the game has come.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Stage {
    #[default]
    NoGame,
    /// The first of two players has hidden a fleet, and this is the second's form.
    SecondFleet(Rc<Setup>),
    Game(Rc<Game>),
    /// After "Stop playing" on that game's end screen.
    FinalCount {
        standings: Standings,
        game: Rc<Game>,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub enum LocalScreen {
    /// The front page offers the game under way, in place of a form for another.
    UnderWay,
    FinalCount(Standings),
}

impl Local {
    pub fn game(&self) -> Option<&Rc<Game>> {
        match &self.stage {
            Stage::NoGame | Stage::SecondFleet(_) => None,
            Stage::Game(game) | Stage::FinalCount { game, .. } => Some(game),
        }
    }

    pub fn game_on_end_screen(&self) -> Option<&Rc<Game>> {
        match &self.stage {
            Stage::Game(game) if game.log().is_over() => Some(game),
            _ => None,
        }
    }

    /// Whether "New game" has something to abandon.
    pub fn is_under_way(&self) -> bool {
        match &self.stage {
            Stage::SecondFleet(_) => true,
            Stage::Game(game) => !game.log().is_over(),
            Stage::NoGame | Stage::FinalCount { .. } => false,
        }
    }

    /// What the front page shows for two players, or against the computer.
    pub fn front(&self, choices: Choices, interaction: &Interaction) -> Phase<LocalScreen> {
        if self.is_under_way() {
            return Phase::Own(LocalScreen::UnderWay);
        }
        interaction.placing(Form {
            setup: self.form.clone(),
            purpose: match choices.mode {
                Mode::Computer => Purpose::Computer(choices.level),
                _ => Purpose::FirstOfTwo(choices.sharing),
            },
            rules: choices.rules(),
        })
    }

    /// `None` if there is no game.
    pub fn phase(&self, interaction: &Interaction) -> Option<Phase<LocalScreen>> {
        Some(match &self.stage {
            Stage::NoGame => return None,
            Stage::SecondFleet(setup) => {
                let first = setup.first.clone()?;
                interaction.placing(Form {
                    setup: setup.clone(),
                    rules: first.rules,
                    purpose: Purpose::SecondOfTwo(first),
                })
            }
            Stage::Game(game) => interaction.playing(game),
            Stage::FinalCount { standings, .. } => {
                Phase::Own(LocalScreen::FinalCount(standings.clone()))
            }
        })
    }

    /// Readies the front page for another game like this one. A fleet that was typed there stays.
    pub fn offer_again(&mut self, game: &Game, choices: &mut Choices) {
        let mode = choices.mode;
        choices.repeat(game);
        if !self.form.has_a_typed_fleet() {
            self.form = Rc::new(Setup::after(game));
        } else if mode == Mode::TwoPlayers {
            // Only this mode keeps it behind the curtain.
            choices.mode = mode;
        }
    }

    /// The Admiral can no longer claim to remember the fleet in the game under way.
    pub fn forget_habits(&mut self) {
        if let Stage::Game(game) = &mut self.stage
            && !game.log().is_over()
        {
            Rc::make_mut(game).forget_habits();
        }
    }
}

impl Merge for Local {
    fn join(copies: &Copies<'_, Self>) -> Self {
        let stage = copies.map(|it| &it.stage).merged();
        // A form goes with the game that it led to.
        let is_incoming = stage != copies.kept.stage;
        let form = copies.map(|it| &it.form).merged_or(|| match is_incoming {
            true => copies.incoming.form.clone(),
            false => copies.kept.form.clone(),
        });
        Self { form, stage }
    }
}

/// The copy that was saved first stands, unless the other continues it.
impl Merge for Stage {
    fn join(copies: &Copies<'_, Self>) -> Self {
        match (copies.incoming, copies.kept) {
            (Self::Game(new), Self::Game(kept)) if new.continues(kept) => copies.incoming,
            _ => copies.kept,
        }
        .clone()
    }
}
