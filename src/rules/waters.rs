//! One fleet under fire.

use super::{Announcement, Cell, Fleet, Hits, Knowledge, Options, Touching};

/// Why a shot was refused. It costs no turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ShotError {
    /// The player has fired at this cell before.
    #[error("You already fired at {0}.")]
    AlreadyTried(Cell),
    /// A fleet has been sunk.
    #[error("The game is over.")]
    GameOver,
    /// Ships may not touch, so none can lie there.
    #[doc(hidden)]
    #[error("{0} is clear, because ships may not touch.")]
    Clear(Cell),
    /// The turn has another number of shots.
    #[doc(hidden)]
    #[error("The number of shots in this turn is {0}.")]
    VolleySize(usize),
}

impl Knowledge {
    /// Whether a cell may be fired at.
    ///
    /// # Errors
    /// If it has been tried or is known to be clear, or the fleet is sunk.
    pub fn admits(&self, cell: Cell) -> Result<(), ShotError> {
        if self.all_sunk() {
            Err(ShotError::GameOver)
        } else if self.tried().contains(cell) {
            Err(ShotError::AlreadyTried(cell))
        } else if self.clear().contains(cell) {
            Err(ShotError::Clear(cell))
        } else {
            Ok(())
        }
    }

    /// Fires at each cell in order, until the fleet is sunk. All are checked against what was
    /// known before the first, since that is what they were chosen on.
    pub(super) fn fire_at(&mut self, fleet: &Fleet, cells: &[Cell]) -> Result<(), ShotError> {
        for (earlier, &cell) in cells.iter().enumerate() {
            self.admits(cell)?;
            if cells[..earlier].contains(&cell) {
                return Err(ShotError::AlreadyTried(cell));
            }
        }
        for &cell in cells {
            if !self.all_sunk() {
                self.push(cell, self.announcement(fleet, cell));
            }
        }
        Ok(())
    }

    /// What the referee says of a shot at a cell that has not been tried.
    pub(super) fn announcement(&self, fleet: &Fleet, cell: Cell) -> Announcement {
        let hits = self.hits() | cell.into();
        let named = self.options().hits == Hits::Named;
        match fleet.as_draft().at(cell) {
            None => Announcement::Miss,
            Some(target) if target.cells().is_subset(hits) => Announcement::Sunk(target.ship()),
            Some(target) => Announcement::Hit(named.then_some(target.ship())),
        }
    }
}

/// A fleet and the shots fired at it, with no turns.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Waters {
    fleet: Fleet,
    announced: Knowledge,
}

impl Waters {
    /// Where ships may touch.
    pub fn new(fleet: Fleet, hits: Hits) -> Self {
        let announced = Knowledge::new(Options::standard(fleet.kind(), hits));
        Self { fleet, announced }
    }

    /// `None` if the fleet breaks the rule on touching.
    pub fn under(fleet: Fleet, hits: Hits, touching: Touching) -> Option<Self> {
        let options = Options {
            fleet: fleet.kind(),
            hits,
            touching,
        };
        let announced = Knowledge::new(options);
        fleet.obeys(options).then_some(Self { fleet, announced })
    }

    /// # Errors
    /// If the cell may not be fired at. Nothing changes then.
    pub fn fire(&mut self, cell: Cell) -> Result<Announcement, ShotError> {
        let announcement = self.announced.announcement(&self.fleet, cell);
        self.fire_volley(&[cell]).map(|()| announcement)
    }

    /// Any shots left after the fleet is sunk are dropped.
    ///
    /// # Errors
    /// If a cell may not be fired at, or is given twice. Nothing changes then.
    pub fn fire_volley(&mut self, cells: &[Cell]) -> Result<(), ShotError> {
        self.announced.fire_at(&self.fleet, cells)
    }

    pub fn fleet(&self) -> &Fleet {
        &self.fleet
    }

    /// What the player firing at this fleet knows.
    pub fn announced(&self) -> &Knowledge {
        &self.announced
    }
}
