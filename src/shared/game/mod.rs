//! The record of one game. Everything else about it is derived.

mod daily_fleet;
mod day_result;
mod dealt_name;
mod mode;
mod name;
mod players;
mod saved;
mod stamp;

use serde::{Deserialize, Serialize};

pub use self::{daily_fleet::*, day_result::*, mode::*, name::*, players::*, stamp::*};
use crate::{
    rules::{Battle, Cell, Fleet, Knowledge, Log, ShotError, Side, Volley},
    shared::game::saved::SavedGame,
};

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

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "SavedGame", into = "SavedGame")]
pub struct Game {
    stamp: Stamp,
    players: Players,
    battle: Battle,
    hints: Hints,
    is_late: bool,
    volley: Volley,
    /// The volley has gone to a friend elsewhere.
    awaits_answer: bool,
}

impl Game {
    /// `None` if these players cannot have had that battle.
    pub fn new(stamp: Stamp, players: Players, battle: Battle) -> Option<Self> {
        let log = battle.log();
        let has_both = Side::BOTH
            .into_iter()
            .all(|side| battle.fleet(side).is_some());
        let by_link = log.rules().turns.suits_a_recording();
        let possible = match &players {
            Players::Two { .. } | Players::Computer { .. } => has_both,
            Players::Daily(day) => {
                log.is_solo()
                    && log.rules() == DAILY_RULES
                    && battle.fleet(Side::Second) == Some(&day.fleet())
            }
            Players::Guest { .. } => by_link && (log.is_solo() || (has_both && log.is_over())),
            Players::Host { recording, .. } => by_link && has_both && follows(&battle, recording),
            Players::Live { own, .. } => !log.is_solo() && battle.fleet(*own).is_some(),
        };
        let volley = Volley::of(log.next_turn().shots);
        possible.then_some(Self {
            volley,
            awaits_answer: false,
            hints: Hints::Unused,
            is_late: false,
            stamp,
            players,
            battle,
        })
    }

    /// `None` for hints in a game that has none.
    pub fn with_hints(self, hints: Hints) -> Option<Self> {
        (hints == Hints::Unused || self.offers_hints()).then_some(Self { hints, ..self })
    }

    /// `None` if it is said to be late and is not a daily.
    pub fn with_lateness(self, is_late: bool) -> Option<Self> {
        (!is_late || self.players.day().is_some()).then_some(Self { is_late, ..self })
    }

    /// With part of a salvo marked. `None` if those cells could not have been.
    pub fn with_marks(mut self, cells: &[Cell]) -> Option<Self> {
        let may_mark = self.marks_cells() && self.seat() == Seat::Person;
        for &cell in cells {
            if !(may_mark && self.check(self.log().turn(), cell).is_ok() && self.volley.mark(cell))
            {
                return None;
            }
        }
        Some(self)
    }

    /// As it is drawn while a volley is on its way to someone elsewhere.
    pub fn awaiting_answer(mut self, cells: &[Cell]) -> Self {
        cells.iter().for_each(|&cell| _ = self.volley.mark(cell));
        Self {
            awaits_answer: true,
            ..self
        }
    }

    /// The game as it stood after so many shots. `None` if that is part way through a volley.
    pub(crate) fn after(&self, shots: usize) -> Option<Self> {
        let (rules, cells) = (self.log().rules(), self.log().cells());
        let start = Battle::duel(rules, *self.fleet(Side::First)?, *self.fleet(Side::Second)?);
        let battle = start.ok()?.replay(cells.get(..shots)?).ok()?;
        Some(Self {
            battle,
            ..self.clone()
        })
    }

    /// Orders two copies of one game. All finished games are equal.
    pub fn progress(&self) -> usize {
        match self.log().is_over() {
            true => usize::MAX,
            false => self.log().shot_count(),
        }
    }

    /// Whether it is that game, with more shots fired.
    pub fn continues(&self, earlier: &Self) -> bool {
        let (fired, so_far) = (self.log().shots(), earlier.log().shots());
        self.id() == earlier.id() && fired.len() > so_far.len() && fired.starts_with(so_far)
    }

    /// Whether the page itself makes the next move, for the computer or a recording.
    pub fn page_fires_next(&self) -> bool {
        matches!(self.seat(), Seat::Computer(_) | Seat::Recording(_))
    }

    pub fn awaits_answer(&self) -> bool {
        self.awaits_answer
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

    pub fn log(&self) -> &Log {
        self.battle.log()
    }

    pub fn battle(&self) -> &Battle {
        &self.battle
    }

    /// A side's own fleet, if this device holds it.
    pub fn fleet(&self, side: Side) -> Option<&Fleet> {
        self.battle.fleet(side)
    }

    pub fn hints(&self) -> Hints {
        self.hints
    }

    /// Whether it is a daily that was begun after its day.
    pub fn is_late(&self) -> bool {
        self.is_late
    }

    pub fn offers_hints(&self) -> bool {
        self.players.level().is_some()
    }

    /// A hinted game is left out of the high scores and the chart of skill.
    pub fn is_hinted(&self) -> bool {
        self.hints != Hints::Unused
    }

    /// Whether a turn is marking cells and then pressing Fire.
    pub fn marks_cells(&self) -> bool {
        self.log().rules().turns.marks_cells()
    }

    /// This turn's shots, and the cells marked for them so far.
    pub fn volley(&self) -> &Volley {
        &self.volley
    }

    /// Who aims next. Nobody does once the game is over.
    pub fn seat(&self) -> Seat<'_> {
        match self.log().winner() {
            None if self.awaits_answer => Seat::Elsewhere,
            None => self.players.seat(self.log().turn()),
            Some(_) => Seat::Empty,
        }
    }

    /// What the side to fire has been told.
    pub fn known(&self) -> &Knowledge {
        self.log().known_to(self.log().turn())
    }

    /// Whether leaving it now counts as a loss.
    pub fn leaving_loses(&self) -> bool {
        self.players.level().is_some() && self.log().shot_count() > 0 && !self.log().is_over()
    }

    /// Whether a side could fire at a cell, were it their turn.
    pub(crate) fn check(&self, side: Side, cell: Cell) -> Result<(), Misfire> {
        match self.log().known_to(side).check(cell) {
            Ok(()) if !self.log().is_over() => Ok(()),
            Err(ShotError::Clear(_)) => Err(Misfire::Clear(cell)),
            _ => Err(Misfire::Tried(cell)),
        }
    }

    pub(crate) fn forget_habits(&mut self) {
        if let Players::Computer { remembered, .. } = &mut self.players {
            *remembered = false;
        }
    }

    /// This turn's volley with a cell marked, or unmarked.
    pub(crate) fn toggled(&self, cell: Cell) -> Result<Volley, Misfire> {
        self.check(self.log().turn(), cell)?;
        let mut volley = self.volley.clone();
        let is_toggled = volley.unmark(cell) || volley.mark(cell);
        is_toggled.then_some(volley).ok_or(Misfire::SalvoFull)
    }

    pub(crate) fn toggle(&mut self, cell: Cell) -> Result<(), Misfire> {
        self.toggled(cell).map(|volley| self.volley = volley)
    }

    /// Fires at the marked cells.
    pub(crate) fn fire(&mut self) -> Result<(), Misfire> {
        let fired = self.battle.fire_volley(self.volley.marked());
        fired.map_err(|_| Misfire::SalvoShort(self.volley.left()))?;
        self.volley = Volley::of(self.log().next_turn().shots);
        Ok(())
    }
}

/// Whether the recording sinks the second side's fleet, and the battle has kept to it so far.
fn follows(battle: &Battle, recording: &[Cell]) -> bool {
    let (log, target) = (battle.log(), battle.fleet(Side::Second));
    let alone = target.and_then(|&target| Battle::solo(log.rules(), target).ok());
    let fired = log.known_to(Side::First).shots();
    alone
        .and_then(|alone| alone.replay(recording).ok())
        .is_some_and(|alone| {
            alone.log().is_over() && alone.log().known_to(Side::First).shots().starts_with(fired)
        })
}
