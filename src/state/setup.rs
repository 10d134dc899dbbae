//! The placement form: what has been entered on it, and what it is for.

use std::rc::Rc;

use super::{Author, Game, Invitation, Mode, Screen, TypedFleet};
use crate::{
    ai::Level,
    rules::{Fleet, Name, NameError, NotationError, Reading, Rules, Ship, Side},
};

/// Why "Ready" was refused.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
    Name(NameError),
    Placement(NotationError),
    InHand(Ship),
}

/// What the first of two players has confirmed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FirstPlayer {
    pub name: Name,
    pub fleet: Fleet,
    pub rules: Rules,
    pub screen: Screen,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Setup {
    /// The names as typed, in the order of placing.
    pub names: [String; 2],
    pub placement: TypedFleet,
    /// Set once the form has passed to the second player.
    pub first: Option<FirstPlayer>,
    /// The player's fleet in the game just played against the computer.
    pub last_fleet: Option<Fleet>,
    /// In a rematch the second of two players to place, who did not start last time, starts.
    pub rematch: bool,
}

impl Setup {
    /// An empty form for the same people.
    pub(super) fn after(game: &Game) -> Self {
        let players = game.players();
        // A name that the page made up goes back to blank. A guest's was "Player 2".
        let typed = |side: Side, blanks: &[Side]| {
            let is_typed = |name: &Name| blanks.iter().all(|&it| *name != Name::default_for(it));
            let name = players.name(side).filter(is_typed);
            name.map(|name| name.to_string()).unwrap_or_default()
        };
        Self {
            names: match players.alone() {
                Some(own) => [typed(own, &Side::BOTH), String::new()],
                None => Side::BOTH.map(|side| typed(side, &[side])),
            },
            last_fleet: players
                .level()
                .and(game.battle().hidden_by(Side::First).copied()),
            ..Self::default()
        }
    }

    /// An empty form with these names.
    pub(super) fn named(names: [String; 2]) -> Self {
        Self {
            names,
            ..Self::default()
        }
    }
}

/// What "Ready" leads to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Purpose {
    FirstOfTwo(Screen),
    SecondOfTwo(FirstPlayer),
    Computer(Level),
    Invite,
    Accept(Invitation),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Form {
    pub setup: Rc<Setup>,
    pub purpose: Purpose,
    pub rules: Rules,
}

impl Form {
    /// The player who placed before this one, and so chose the mode and the rules.
    pub fn rival(&self) -> Option<&Name> {
        match &self.purpose {
            Purpose::SecondOfTwo(first) => Some(&first.name),
            Purpose::Accept(invitation) => Some(invitation.name()),
            _ => None,
        }
    }

    /// Whether this is the first or the second to place.
    pub fn side(&self) -> Side {
        self.rival().map_or(Side::First, |_| Side::Second)
    }

    pub fn mode(&self) -> Mode {
        match self.purpose {
            Purpose::FirstOfTwo(_) | Purpose::SecondOfTwo(_) => Mode::TwoPlayers,
            Purpose::Computer(_) => Mode::Computer,
            Purpose::Invite | Purpose::Accept(_) => Mode::Friend,
        }
    }

    pub fn screen(&self) -> Option<Screen> {
        match &self.purpose {
            Purpose::FirstOfTwo(screen) => Some(*screen),
            Purpose::SecondOfTwo(first) => Some(first.screen),
            _ => None,
        }
    }

    pub fn typed_name(&self) -> &str {
        &self.setup.names[self.side().index()]
    }

    /// What to call whoever is filling in the form.
    pub fn addressee(&self) -> Name {
        let side = self.side();
        Name::new(self.typed_name(), side).unwrap_or_else(|_| Name::default_for(side))
    }

    pub fn reading(&self) -> Reading {
        self.setup.placement.reading(self.rules.options)
    }

    /// Whether the form is waiting for the shuffled fleet that it opens with.
    pub fn wants_a_deal(&self) -> bool {
        self.screen().is_none() && self.setup.placement.author == Author::Nobody
    }

    /// Whether the wrong player of two could learn something from the form, or act on it.
    pub(super) fn is_private(&self) -> bool {
        self.screen().is_some() && (self.rival().is_some() || !self.setup.placement.text.is_empty())
    }

    pub(super) fn confirm(&self) -> Result<(Name, Fleet), Refusal> {
        let name = match self.rival() {
            None => Name::new(self.typed_name(), Side::First),
            Some(rival) => rival.rival(self.typed_name()),
        };
        let fleet = self.setup.placement.fleet(self.rules.options);
        Ok((
            name.map_err(Refusal::Name)?,
            fleet.map_err(Refusal::Placement)?,
        ))
    }
}
