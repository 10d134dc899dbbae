//! A battle together with the fleets that answer its shots.

use super::{
    Announcement, BySide, Cell, CellSet, Fleet, Hits, Knowledge, Log, Rules, ShotError, Side, Turn,
};

/// How a side's fleet fails to go with a battle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Foul {
    /// It has another shape than the rules say, or its ships touch where they may not.
    #[error("a fleet has another shape than the game, or its ships touch where they may not")]
    IllegalFleet(Side),
    /// It would have answered the shot at this cell otherwise.
    #[error("the shot at {1} was answered falsely")]
    FalseAnswer(Side, Cell),
}

/// A battle, and whichever of its fleets this device holds. Each of those obeys the rules and
/// agrees with the log.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Battle {
    log: Log,
    fleets: BySide<Option<Fleet>>,
}

impl Battle {
    /// A battle with no shot fired, and no house rule but those that the fleets' shape fixes.
    ///
    /// # Errors
    /// If the fleets have different shapes.
    pub fn new(first: Fleet, second: Fleet, hits: Hits) -> Result<Self, Foul> {
        Self::duel(
            Rules::standard(first.shape(), hits).in_force(),
            first,
            second,
        )
    }

    /// The battle that a log tells of, with the fleets that are held here.
    ///
    /// # Errors
    /// If a fleet breaks the rules, or would not have given the answers in the log.
    pub fn resume(log: Log, fleets: BySide<Option<Fleet>>) -> Result<Self, Foul> {
        for side in Side::BOTH {
            if let Some(fleet) = &fleets[side] {
                check_fleet(side, fleet, log.known_to(side.other()))?;
            }
        }
        Ok(Self { log, fleets })
    }

    /// A battle between two fleets by any rules, with no shot fired.
    ///
    /// # Errors
    /// If a fleet breaks the rules.
    pub fn duel(rules: Rules, first: Fleet, second: Fleet) -> Result<Self, Foul> {
        Self::resume(Log::new(rules), BySide::new(Some(first), Some(second)))
    }

    /// A battle in which the first side fires at `target`, and nobody fires back.
    ///
    /// # Errors
    /// If the fleet breaks the rules.
    pub fn solo(rules: Rules, target: Fleet) -> Result<Self, Foul> {
        Self::resume(Log::solo(rules), BySide::new(None, Some(target)))
    }

    /// The rules, and the shots so far.
    pub fn log(&self) -> &Log {
        &self.log
    }

    /// A side's own fleet, if this device holds it.
    pub fn fleet(&self, side: Side) -> Option<&Fleet> {
        self.fleets[side].as_ref()
    }

    /// Who fires next.
    pub fn turn(&self) -> Side {
        self.log.turn()
    }

    /// The side that has sunk the whole enemy fleet, or whose opponent has resigned.
    pub fn winner(&self) -> Option<Side> {
        self.log.winner()
    }

    /// Fires one shot for the side whose turn it is. For a salvo, see [`Self::fire_volley`].
    ///
    /// # Errors
    /// If that side may not fire at the cell, or the battle is over. Nothing changes then.
    pub fn fire(&mut self, cell: Cell) -> Result<Announcement, ShotError> {
        self.fire_volley(&[cell])?;
        let shot = self.log.last_shot().ok_or(ShotError::GameOver)?;
        Ok(shot.announcement)
    }

    /// Fires all of a turn's shots. Any left after the winning one are dropped.
    ///
    /// # Errors
    /// If the volley is illegal, or its target is not held here. Nothing changes then.
    pub fn fire_volley(&mut self, cells: &[Cell]) -> Result<(), ShotError> {
        self.log.check(cells)?;
        self.answer(cells)
    }

    /// The battle after a side has resigned, if one has.
    ///
    /// # Errors
    /// If the battle was over already.
    pub fn with_resignation(mut self, side: Option<Side>) -> Result<Self, ShotError> {
        side.map_or(Ok(()), |side| self.log.resign(side))?;
        Ok(self)
    }

    /// The battle after the cells of a log are fired again.
    ///
    /// # Errors
    /// If that log cannot have happened.
    pub fn replay(mut self, mut cells: &[Cell]) -> Result<Self, ShotError> {
        let total = self.log.shot_count() + cells.len();
        while !cells.is_empty() && !self.log.is_over() {
            let Turn { shots, .. } = self.log.next_turn();
            let (volley, rest) = cells.split_at(shots.min(cells.len()));
            self.answer(volley)?;
            // Only the winning shot cuts a volley short.
            if volley.len() < shots && !self.log.is_over() {
                return Err(ShotError::VolleySize(shots));
            }
            cells = rest;
        }
        let all_fired = self.log.shot_count() == total;
        all_fired.then_some(self).ok_or(ShotError::GameOver)
    }

    fn answer(&mut self, cells: &[Cell]) -> Result<(), ShotError> {
        let target = self.fleets[self.log.turn().other()].as_ref();
        self.log.fire_at(target.ok_or(ShotError::NoFleet)?, cells)
    }
}

fn check_fleet(side: Side, fleet: &Fleet, heard: &Knowledge) -> Result<(), Foul> {
    if !fleet.obeys(heard.rules()) {
        return Err(Foul::IllegalFleet(side));
    }
    let mut fired = CellSet::EMPTY;
    for &(cell, announcement) in heard.shots() {
        if fleet.answer(cell, fired, heard.rules().hits) != announcement {
            return Err(Foul::FalseAnswer(side, cell));
        }
        fired.insert(cell);
    }
    Ok(())
}
