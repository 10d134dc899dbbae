//! Two fleets and the turns between them.

use super::{Announcement, Cell, Fleet, Hits, Knowledge, Options, Score, ShotError, Waters};

/// One of the two players.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Side {
    /// The player who starts.
    First,
    /// The other one.
    Second,
}

impl Side {
    /// Both, in the order of play.
    pub const BOTH: [Self; 2] = [Self::First, Self::Second];

    /// The opponent.
    pub fn other(self) -> Self {
        match self {
            Self::First => Self::Second,
            Self::Second => Self::First,
        }
    }

    /// Its place in [`Side::BOTH`].
    #[doc(hidden)]
    pub fn index(self) -> usize {
        self as usize
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shot {
    pub by: Side,
    pub cell: Cell,
    pub announcement: Announcement,
}

/// One side has three ships and the other five.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("Both sides must have the same ships.")]
pub struct MismatchedFleets;

/// A battle, from the first shot to the last. Turns alternate, hit or miss.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Battle {
    waters: [Waters; 2],
}

impl Battle {
    /// A battle with no shot fired.
    ///
    /// # Errors
    /// If the fleets are of different kinds.
    pub fn new(first: Fleet, second: Fleet, hits: Hits) -> Result<Self, MismatchedFleets> {
        if first.kind() != second.kind() {
            return Err(MismatchedFleets);
        }
        let waters = [first, second].map(|fleet| Waters::new(fleet, hits));
        Ok(Self { waters })
    }

    /// Fires for the side whose turn it is.
    ///
    /// # Errors
    /// If that side has tried the cell, or the battle is over. Nothing changes then.
    pub fn fire(&mut self, cell: Cell) -> Result<Announcement, ShotError> {
        if self.winner().is_some() {
            return Err(ShotError::GameOver);
        }
        let target = self.turn().other();
        self.waters[target.index()].fire(cell)
    }

    /// Who fires next.
    pub fn turn(&self) -> Side {
        Side::BOTH[self.shot_count() % 2]
    }

    /// The side that has sunk the whole enemy fleet.
    pub fn winner(&self) -> Option<Side> {
        let mut sides = Side::BOTH.into_iter();
        sides.find(|&side| self.known_to(side).all_sunk())
    }

    /// A side's own fleet.
    pub fn fleet(&self, side: Side) -> &Fleet {
        self.waters(side).fleet()
    }
}

#[doc(hidden)]
impl Battle {
    pub fn options(&self) -> Options {
        self.known_to(Side::First).options()
    }

    /// A side's own fleet, and the shots fired at it.
    pub fn waters(&self, side: Side) -> &Waters {
        &self.waters[side.index()]
    }

    /// What a side has been told about the other's fleet.
    pub fn known_to(&self, side: Side) -> &Knowledge {
        self.waters(side.other()).announced()
    }

    pub fn shot_count(&self) -> usize {
        let fired = |waters: &Waters| waters.announced().shots().len();
        self.waters.iter().map(fired).sum()
    }

    /// Both sides' shots, in the order fired.
    pub fn shots(&self) -> impl DoubleEndedIterator<Item = Shot> + ExactSizeIterator + '_ {
        (0..self.shot_count()).map(|number| {
            let by = Side::BOTH[number % 2];
            let (cell, announcement) = self.known_to(by).shots()[number / 2];
            Shot {
                by,
                cell,
                announcement,
            }
        })
    }

    pub fn last_shot(&self) -> Option<Shot> {
        self.shots().next_back()
    }

    /// The winner's score.
    pub fn score(&self) -> Option<Score> {
        let hits_taken = self.known_to(self.winner()?.other()).hits().len();
        Score::new(self.options().fleet, u8::try_from(hits_taken).ok()?)
    }
}
