//! The placement form, and how it becomes a game.

use super::{Game, Mode, Player, Players, Settings, Stamp};
use crate::rules::{
    Battle, Draft, Fleet, FleetKind, Hits, Name, NameError, NotationError, Options, Reading, Side,
    Touching,
};

/// Why "Ready" was refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error(transparent)]
    Name(#[from] NameError),
    #[error(transparent)]
    Placement(#[from] NotationError),
}

/// What the first of two players has confirmed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FirstPlayer {
    pub name: Name,
    pub fleet: Fleet,
    pub hits: Hits,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Setup {
    /// Each side's name, as typed.
    pub names: [String; 2],
    /// The placement string, as typed. The grid is read from it, so the two always agree.
    pub placement: String,
    /// Set once the form has passed to the second player.
    pub first: Option<FirstPlayer>,
    /// The player's fleet in the game just played against the computer.
    pub last_fleet: Option<Fleet>,
    pub refusal: Option<Refusal>,
}

impl Setup {
    /// An empty form for the same players.
    pub(super) fn after(game: &Game) -> Self {
        let typed_name = |side| match game.players.get(side) {
            Player::Person(name) if name != Name::default_for(side) => name.to_string(),
            _ => String::new(),
        };
        Self {
            names: Side::BOTH.map(typed_name),
            last_fleet: (game.mode() == Mode::Computer).then(|| *game.battle.fleet(Side::First)),
            ..Self::default()
        }
    }

    /// Who is filling in the form.
    pub fn side(&self) -> Side {
        match self.first {
            None => Side::First,
            Some(_) => Side::Second,
        }
    }

    pub fn typed_name(&self) -> &str {
        &self.names[self.side().index()]
    }

    /// What to call whoever is filling in the form.
    pub fn addressee(&self) -> Name {
        let side = self.side();
        Name::new(self.typed_name(), side).unwrap_or_else(|_| Name::default_for(side))
    }

    pub fn mode(&self, settings: Settings) -> Mode {
        match self.first {
            None => settings.mode,
            Some(_) => Mode::TwoPlayers,
        }
    }

    pub fn options(&self, settings: Settings) -> Options {
        self.first.as_ref().map_or(settings.options(), |first| {
            Options::standard(first.fleet.kind(), first.hits)
        })
    }

    pub fn reading(&self, settings: Settings) -> Reading {
        Reading::of(
            &self.placement,
            self.options(settings).fleet,
            Touching::Allowed,
        )
    }

    /// Whether the wrong player of two could learn something from the form, or act on it.
    pub(super) fn is_private(&self, settings: Settings) -> bool {
        self.mode(settings) == Mode::TwoPlayers
            && (self.first.is_some() || !self.placement.is_empty())
    }

    pub(super) fn arrange(&mut self, draft: &Draft) {
        self.placement = format!("{draft:#}");
    }

    /// Like [`Self::arrange`], but keeps what was typed wrongly for ships that are still to place.
    pub(super) fn move_ship(&mut self, draft: &Draft, kind: FleetKind) {
        let before = Reading::of(&self.placement, kind, Touching::Allowed);
        let is_placed = |ship| draft.get(ship).or(before.draft.get(ship)).is_some();
        let mut pieces: Vec<String> = draft.placements().map(|ship| ship.to_string()).collect();
        let unsettled = before
            .rejects
            .iter()
            .filter(|reject| !reject.ship().is_some_and(is_placed));
        pieces.extend(unsettled.map(|reject| reject.text.clone()));
        self.placement = pieces.join("; ");
    }

    /// Sends away the ships that a smaller fleet lacks. A string with a fault is left as typed.
    pub(super) fn refit(&mut self, from: FleetKind, to: FleetKind) {
        let refitted = Reading::of(&self.placement, to, Touching::Allowed);
        if !refitted.rejects.is_empty()
            && Reading::of(&self.placement, from, Touching::Allowed)
                .rejects
                .is_empty()
        {
            self.arrange(&refitted.draft);
        }
    }

    /// The name and fleet on the form, as the first player's.
    pub(super) fn confirm_first(&self, options: Options) -> Result<FirstPlayer, Refusal> {
        Ok(FirstPlayer {
            name: Name::new(self.typed_name(), Side::First)?,
            fleet: Fleet::parse(&self.placement, options.fleet)?,
            hits: options.hits,
        })
    }

    /// The name and fleet on the form, as those of `first`'s opponent.
    pub(super) fn confirm_second(&self, first: &FirstPlayer) -> Result<(Name, Fleet), Refusal> {
        let name = first.name.rival(self.typed_name())?;
        Ok((name, Fleet::parse(&self.placement, first.fleet.kind())?))
    }
}

impl FirstPlayer {
    /// `None` if the fleets are of different kinds.
    pub(super) fn against(self, second: Player, fleet: Fleet, stamp: Stamp) -> Option<Game> {
        let first = self.name;
        Some(Game {
            stamp,
            players: Players { first, second },
            battle: Battle::new(self.fleet, fleet, self.hits).ok()?,
            hinted: false,
        })
    }
}
