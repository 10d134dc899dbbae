//! The record of one game. Everything else about it is derived.

use serde::{Deserialize, Serialize};

use super::{Daily, GameId, Players, Seat, Stamp};
use crate::rules::{Battle, Cell, Knowledge, ShotError, Side, Volley};

/// Only a game against the computer has hints.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Hints {
    #[default]
    Unused,
    On,
    /// Turned off again, which does not bring back the chance of a high score.
    Used,
}

/// Why a click on Enemy waters, or on Fire, did nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Misfire {
    Tried(Cell),
    Clear(Cell),
    /// Every shot of the salvo is marked already.
    SalvoFull,
    /// So many cells are still to mark.
    SalvoShort(usize),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    stamp: Stamp,
    players: Players,
    battle: Battle,
    hints: Hints,
    volley: Volley,
}

impl Game {
    /// `None` if these players cannot have had that battle.
    pub fn new(stamp: Stamp, players: Players, battle: Battle) -> Option<Self> {
        let by_link = battle.rules().turns.suits_a_recording();
        let possible = match &players {
            Players::Two { .. } | Players::Computer { .. } => !battle.is_solo(),
            Players::Daily(day) => {
                battle.is_solo()
                    && battle.rules() == Daily::RULES
                    && *battle.fleet(Side::Second) == day.fleet()
            }
            Players::Guest { .. } => by_link && (battle.is_solo() || battle.is_over()),
            Players::Host { recording, .. } => {
                by_link && !battle.is_solo() && follows(&battle, recording)
            }
        };
        possible.then(|| Self {
            volley: Volley::of(battle.next_turn().shots),
            hints: Hints::Unused,
            stamp,
            players,
            battle,
        })
    }

    /// `None` for hints in a game that has none.
    pub fn with_hints(self, hints: Hints) -> Option<Self> {
        (hints == Hints::Unused || self.offers_hints()).then_some(Self { hints, ..self })
    }

    /// With part of a salvo marked. `None` if those cells could not have been.
    pub fn with_marks(mut self, cells: &[Cell]) -> Option<Self> {
        let may_mark = self.marks_cells() && self.seat() == Seat::Person;
        for &cell in cells {
            if !(may_mark && self.check(self.battle.turn(), cell).is_ok() && self.volley.mark(cell))
            {
                return None;
            }
        }
        Some(self)
    }

    pub fn id(&self) -> GameId {
        self.stamp.id
    }

    pub fn stamp(&self) -> Stamp {
        self.stamp
    }

    pub fn players(&self) -> &Players {
        &self.players
    }

    pub fn battle(&self) -> &Battle {
        &self.battle
    }

    pub fn hints(&self) -> Hints {
        self.hints
    }

    pub fn offers_hints(&self) -> bool {
        self.players.level().is_some()
    }

    /// A hinted game is left out of the high scores and the chart of accuracy.
    pub fn is_hinted(&self) -> bool {
        self.hints != Hints::Unused
    }

    /// Whether a turn is marking cells and then pressing Fire.
    pub fn marks_cells(&self) -> bool {
        self.battle.rules().turns.marks_cells()
    }

    /// This turn's shots, and the cells marked for them so far.
    pub fn volley(&self) -> &Volley {
        &self.volley
    }

    /// Who aims next. Nobody does once the game is over.
    pub fn seat(&self) -> Seat<'_> {
        match self.battle.winner() {
            None => self.players.seat(self.battle.turn()),
            Some(_) => Seat::Empty,
        }
    }

    /// What the side to fire has been told.
    pub fn known(&self) -> &Knowledge {
        self.battle.known_to(self.battle.turn())
    }

    /// Whether leaving it now counts as a loss.
    pub fn leaving_loses(&self) -> bool {
        self.players.level().is_some() && self.battle.shot_count() > 0 && !self.battle.is_over()
    }

    /// Whether a side could fire at a cell, were it their turn.
    pub(super) fn check(&self, side: Side, cell: Cell) -> Result<(), Misfire> {
        match self.battle.known_to(side).admits(cell) {
            Ok(()) if !self.battle.is_over() => Ok(()),
            Err(ShotError::Clear(_)) => Err(Misfire::Clear(cell)),
            _ => Err(Misfire::Tried(cell)),
        }
    }

    /// Marks a cell for this turn's volley, or unmarks it.
    pub(super) fn toggle(&mut self, cell: Cell) -> Result<(), Misfire> {
        self.check(self.battle.turn(), cell)?;
        let toggled = self.volley.unmark(cell) || self.volley.mark(cell);
        toggled.then_some(()).ok_or(Misfire::SalvoFull)
    }

    /// Fires at the marked cells.
    pub(super) fn fire(&mut self) -> Result<(), Misfire> {
        let fired = self.battle.fire_volley(self.volley.marked());
        fired.map_err(|_| Misfire::SalvoShort(self.volley.left()))?;
        self.volley = Volley::of(self.battle.next_turn().shots);
        Ok(())
    }
}

/// Whether the recording sinks the second side's fleet, and the battle has kept to it so far.
fn follows(battle: &Battle, recording: &[Cell]) -> bool {
    let alone = Battle::under(battle.rules(), None, *battle.fleet(Side::Second));
    let fired = battle.known_to(Side::First).shots();
    alone
        .and_then(|alone| alone.replay(recording))
        .is_some_and(|alone| {
            alone.is_over() && alone.known_to(Side::First).shots().starts_with(fired)
        })
}
