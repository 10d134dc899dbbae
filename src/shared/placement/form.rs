//! The placement form: what has been entered on it, and what it is for.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::{Author, Refusal, TypedFleet, saved::SavedSetup};
use crate::{
    engines::{computer::Level, live::TimeControl},
    rules::{BySide, Fleet, Reading, Rules, Side, Turns},
    shared::{
        game::{Game, Mode, Name, Sharing},
        link::Invitation,
    },
};

/// What the first of two players has confirmed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FirstPlayer {
    pub name: Name,
    pub fleet: Fleet,
    pub rules: Rules,
    pub sharing: Sharing,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "SavedSetup", into = "SavedSetup")]
pub struct Setup {
    /// The names as typed, in the order of placing.
    pub names: BySide<String>,
    /// The unnamed player whose name was typed on this form, in the page's language.
    pub name_stands_for: Option<Side>,
    pub placement: TypedFleet,
    /// Set once the form has passed to the second player.
    pub first: Option<FirstPlayer>,
    /// The player's fleet in the game just played, against the computer or live.
    pub last_fleet: Option<Fleet>,
    /// In a rematch the second of two players to place, who did not start last time, starts.
    pub rematch: bool,
}

impl Setup {
    /// An empty form for the same people.
    pub(crate) fn after(game: &Game) -> Self {
        let players = game.players();
        // A name that the page made up goes back to blank. A guest's was "Player 2".
        let typed = |side: Side, blanks: &[Side]| {
            let is_typed = |name: &Name| blanks.iter().all(|&it| *name != Name::Unnamed(it));
            let name = players.name(side).filter(is_typed);
            name.map(|name| name.to_string()).unwrap_or_default()
        };
        Self {
            names: match players.lone_side() {
                Some(own) => BySide::new(typed(own, &Side::BOTH), String::new()),
                None => BySide::from_fn(|side| typed(side, &[side])),
            },
            last_fleet: players.level().and(game.fleet(Side::First).copied()),
            ..Self::default()
        }
    }

    /// An empty form for whoever answers an invitation or a rematch.
    pub(crate) fn for_second_player(name: String) -> Self {
        Self::named(BySide::new(String::new(), name))
    }

    /// An empty form for the same people and the same game.
    pub(crate) fn emptied(&self) -> Self {
        Self {
            rematch: self.rematch,
            ..Self::named(self.names.clone())
        }
    }

    pub fn has_a_typed_fleet(&self) -> bool {
        self.placement.author == Author::Player && !self.placement.text.is_empty()
    }

    /// An empty form with these names.
    pub(crate) fn named(names: BySide<String>) -> Self {
        Self {
            names,
            ..Self::default()
        }
    }
}

/// What "Ready" leads to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Purpose {
    FirstOfTwo(Sharing),
    SecondOfTwo(FirstPlayer),
    Computer(Level),
    Invite,
    Accept(Invitation),
    InviteLive(TimeControl),
    /// With the host's name.
    JoinLive(Name),
    /// With the friend's name.
    LiveRematch(Name),
    /// With the name that they were dealt.
    Stranger(Name),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Form {
    pub setup: Rc<Setup>,
    pub purpose: Purpose,
    pub rules: Rules,
}

impl Form {
    /// The player who placed before this one, and so chose the mode and the rules.
    pub fn first_player(&self) -> Option<&Name> {
        match &self.purpose {
            Purpose::SecondOfTwo(first) => Some(&first.name),
            Purpose::Accept(invitation) => Some(invitation.name()),
            Purpose::JoinLive(name) | Purpose::LiveRematch(name) | Purpose::Stranger(name) => {
                Some(name)
            }
            _ => None,
        }
    }

    /// Whether this is the first or the second to place.
    pub fn side(&self) -> Side {
        self.first_player().map_or(Side::First, |_| Side::Second)
    }

    pub fn mode(&self) -> Mode {
        match self.purpose {
            Purpose::FirstOfTwo(_) | Purpose::SecondOfTwo(_) => Mode::TwoPlayers,
            Purpose::Computer(_) => Mode::Computer,
            _ => Mode::Friend,
        }
    }

    pub fn is_live(&self) -> bool {
        matches!(
            self.purpose,
            Purpose::InviteLive(_)
                | Purpose::JoinLive(_)
                | Purpose::LiveRematch(_)
                | Purpose::Stranger(_)
        )
    }

    /// A live game keeps the names that it began with.
    pub fn asks_for_name(&self) -> bool {
        !matches!(self.purpose, Purpose::LiveRematch(_) | Purpose::Stranger(_))
    }

    pub fn allows(&self, turns: Turns) -> bool {
        self.is_live() || self.mode().allows(turns)
    }

    pub fn sharing(&self) -> Option<Sharing> {
        match &self.purpose {
            Purpose::FirstOfTwo(sharing) => Some(*sharing),
            Purpose::SecondOfTwo(first) => Some(first.sharing),
            _ => None,
        }
    }

    pub fn typed_name(&self) -> &str {
        &self.setup.names[self.side()]
    }

    /// "Spieler 2" is read as "Player 2", or both players could be shown under that name.
    fn meant_name(&self) -> String {
        match self.setup.name_stands_for {
            Some(side) => Name::Unnamed(side).to_string(),
            None => self.typed_name().to_owned(),
        }
    }

    /// What to call whoever is filling in the form.
    pub fn addressee(&self) -> Name {
        let side = self.side();
        Name::new(&self.meant_name(), side).unwrap_or(Name::Unnamed(side))
    }

    pub fn reading(&self) -> Reading {
        self.setup.placement.reading(self.rules)
    }

    /// Whether the form is waiting for the shuffled fleet that it opens with.
    pub fn wants_a_deal(&self) -> bool {
        self.sharing().is_none() && self.is_untouched()
    }

    pub fn is_untouched(&self) -> bool {
        self.setup.placement.author == Author::Nobody
    }

    /// Whether the wrong player of two could learn something from the form, or act on it.
    pub(crate) fn is_private(&self) -> bool {
        self.sharing().is_some()
            && (self.first_player().is_some() || !self.setup.placement.text.is_empty())
    }

    pub(crate) fn confirm(&self) -> Result<(Name, Fleet), Refusal> {
        let name = match self.first_player().filter(|_| self.asks_for_name()) {
            None => Name::new(&self.meant_name(), self.side()),
            Some(first) => first.second_player(&self.meant_name()),
        };
        let fleet = self.setup.placement.fleet(self.rules);
        Ok((
            name.map_err(Refusal::Name)?,
            fleet.map_err(|fault| Refusal::Placement(fault, self.reading().draft))?,
        ))
    }
}
