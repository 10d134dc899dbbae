//! One fleet under fire.

use super::{Announcement, Cell, Fleet, Hits, Knowledge, Options};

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
}

/// A fleet and the shots fired at it: the referee that makes the announcements.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Waters {
    fleet: Fleet,
    announced: Knowledge,
}

impl Waters {
    pub fn new(fleet: Fleet, hits: Hits) -> Self {
        let announced = Knowledge::new(Options {
            fleet: fleet.kind(),
            hits,
        });
        Self { fleet, announced }
    }

    /// # Errors
    /// If the cell has been tried, or the fleet is sunk. Nothing changes then.
    pub fn fire(&mut self, cell: Cell) -> Result<Announcement, ShotError> {
        if self.announced.all_sunk() {
            return Err(ShotError::GameOver);
        }
        if self.announced.tried().contains(cell) {
            return Err(ShotError::AlreadyTried(cell));
        }
        let hits = self.announced.hits() | cell.into();
        let named = self.announced.options().hits == Hits::Named;
        let announcement = match self.fleet.as_draft().at(cell) {
            None => Announcement::Miss,
            Some(target) if target.cells().is_subset(hits) => Announcement::Sunk(target.ship()),
            Some(target) => Announcement::Hit(named.then_some(target.ship())),
        };
        self.announced.push(cell, announcement);
        Ok(announcement)
    }

    pub fn fleet(&self) -> &Fleet {
        &self.fleet
    }

    /// What the player firing at this fleet knows.
    pub fn announced(&self) -> &Knowledge {
        &self.announced
    }
}
