//! Which step of a game is on show.

use std::rc::Rc;

use crate::shared::{game::Game, placement::Form};

/// A step that the ways to play share, or a screen of a feature's `Own`. It is always derived.
#[derive(Clone, Debug, PartialEq)]
pub enum Phase<Own> {
    Placing(Form),
    /// The form is hidden until its player asks for it.
    Covered(Form),
    /// The turn curtain.
    Curtain(Rc<Game>),
    /// A person is choosing cells.
    Aiming(Rc<Game>),
    /// The pop-up after a turn's shots, before the device changes hands.
    Reporting(Rc<Game>),
    /// The computer, a recording or a friend elsewhere is about to fire or to answer.
    Waiting(Rc<Game>),
    /// The end screen.
    Over(Rc<Game>),
    Own(Own),
}

impl<Own> Phase<Own> {
    pub fn game(&self) -> Option<&Rc<Game>> {
        match self {
            Self::Curtain(game)
            | Self::Aiming(game)
            | Self::Reporting(game)
            | Self::Waiting(game)
            | Self::Over(game) => Some(game),
            Self::Placing(_) | Self::Covered(_) | Self::Own(_) => None,
        }
    }

    /// The form, if it can be filled in.
    pub fn into_form(self) -> Option<Form> {
        match self {
            Self::Placing(form) => Some(form),
            _ => None,
        }
    }

    pub fn map<Other>(self, own: impl FnOnce(Own) -> Other) -> Phase<Other> {
        match self {
            Self::Placing(form) => Phase::Placing(form),
            Self::Covered(form) => Phase::Covered(form),
            Self::Curtain(game) => Phase::Curtain(game),
            Self::Aiming(game) => Phase::Aiming(game),
            Self::Reporting(game) => Phase::Reporting(game),
            Self::Waiting(game) => Phase::Waiting(game),
            Self::Over(game) => Phase::Over(game),
            Self::Own(screen) => Phase::Own(own(screen)),
        }
    }
}
