//! A battle: its rules, its fleets and the log of shots. The rest is derived.

use std::ops::Range;

use super::{
    Announcement, Cell, Fleet, Hits, Knowledge, Options, Rules, Score, ShotError, Side, Turn,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shot {
    pub by: Side,
    pub cell: Cell,
    pub announcement: Announcement,
    /// Shots that were fired together share this number.
    pub volley: usize,
}

/// One side has three ships and the other five.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("Both sides must have the same ships.")]
pub struct MismatchedFleets;

/// A battle, from the first shot to the last.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Battle {
    rules: Rules,
    /// `None` in a solo battle, where only the first side fires.
    first: Option<Fleet>,
    second: Fleet,
    log: Vec<Shot>,
    /// The log, as each side has heard it.
    known: [Knowledge; 2],
}

impl Battle {
    /// A battle with no shot fired. Turns alternate, hit or miss.
    ///
    /// # Errors
    /// If the fleets are of different kinds.
    pub fn new(first: Fleet, second: Fleet, hits: Hits) -> Result<Self, MismatchedFleets> {
        let rules = Options::standard(first.kind(), hits).into();
        Self::under(rules, Some(first), second).ok_or(MismatchedFleets)
    }

    /// Fires for the side whose turn it is.
    ///
    /// # Errors
    /// If that side has tried the cell, or the battle is over. Nothing changes then.
    pub fn fire(&mut self, cell: Cell) -> Result<Announcement, ShotError> {
        let side = self.turn();
        let announcement = self
            .known_to(side)
            .announcement(self.fleet(side.other()), cell);
        self.fire_volley(&[cell]).map(|()| announcement)
    }

    /// Who fires next.
    pub fn turn(&self) -> Side {
        self.next_turn().side
    }

    /// The side that has sunk the whole enemy fleet.
    pub fn winner(&self) -> Option<Side> {
        let mut sides = Side::BOTH.into_iter();
        sides.find(|&side| self.known_to(side).all_sunk())
    }

    /// A side's own fleet.
    pub fn fleet(&self, side: Side) -> &Fleet {
        // A battle made by `new` has both. Code that may meet a solo one asks `hidden_by`.
        self.hidden_by(side).unwrap_or(&self.second)
    }
}

#[doc(hidden)]
impl Battle {
    /// A solo battle if the first side has no fleet. `None` if a fleet breaks the rules.
    pub fn under(rules: Rules, first: Option<Fleet>, second: Fleet) -> Option<Self> {
        let mut fleets = first.iter().chain([&second]);
        fleets
            .all(|fleet| fleet.obeys(rules.options))
            .then(|| Self {
                rules,
                first,
                second,
                log: Vec::new(),
                known: Side::BOTH.map(|_| Knowledge::new(rules.options)),
            })
    }

    /// Fires all of a turn's shots. Any left after the winning one are dropped.
    ///
    /// # Errors
    /// If they are too many or too few, or one may not be fired. Nothing changes then.
    pub fn fire_volley(&mut self, cells: &[Cell]) -> Result<(), ShotError> {
        let Turn { side, shots } = self.next_turn();
        if self.is_over() {
            Err(ShotError::GameOver)
        } else if cells.len() == shots {
            self.launch(side, cells)
        } else {
            Err(ShotError::VolleySize(shots))
        }
    }

    /// The battle after a log's cells are fired again. `None` if that log cannot have happened.
    pub fn replay(mut self, mut cells: &[Cell]) -> Option<Self> {
        let total = self.log.len() + cells.len();
        while !cells.is_empty() && !self.is_over() {
            let Turn { side, shots } = self.next_turn();
            let (volley, rest) = cells.split_at(shots.min(cells.len()));
            self.launch(side, volley).ok()?;
            // Only the winning shot cuts a volley short.
            if volley.len() < shots && !self.is_over() {
                return None;
            }
            cells = rest;
        }
        (self.log.len() == total).then_some(self)
    }

    fn launch(&mut self, by: Side, cells: &[Cell]) -> Result<(), ShotError> {
        let target = *self.fleet(by.other());
        let volley = self.last_shot().map_or(0, |last| last.volley + 1);
        let known = &mut self.known[by.index()];
        let before = known.shots().len();
        known.fire_at(&target, cells)?;
        let fired = known.shots()[before..].iter();
        self.log.extend(fired.map(|&(cell, announcement)| Shot {
            by,
            cell,
            announcement,
            volley,
        }));
        Ok(())
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    pub fn options(&self) -> Options {
        self.rules.options
    }

    /// Who fires next, and how many shots.
    pub fn next_turn(&self) -> Turn {
        self.rules.turns.next(self)
    }

    pub fn is_over(&self) -> bool {
        self.winner().is_some()
    }

    /// Whether only the first side fires.
    pub fn is_solo(&self) -> bool {
        self.first.is_none()
    }

    pub fn hidden_by(&self, side: Side) -> Option<&Fleet> {
        match side {
            Side::First => self.first.as_ref(),
            Side::Second => Some(&self.second),
        }
    }

    /// What a side has been told about the other's fleet.
    pub fn known_to(&self, side: Side) -> &Knowledge {
        &self.known[side.index()]
    }

    /// Both sides' shots, in the order fired.
    pub fn log(&self) -> &[Shot] {
        &self.log
    }

    pub fn shot_count(&self) -> usize {
        self.log.len()
    }

    pub fn last_shot(&self) -> Option<Shot> {
        self.log.last().copied()
    }

    /// The log, in groups of shots that were fired together.
    pub fn volleys(&self) -> impl DoubleEndedIterator<Item = &[Shot]> {
        self.log.chunk_by(|one, next| one.volley == next.volley)
    }

    /// Where each of a side's volleys lies among [`Knowledge::shots`].
    pub fn volleys_by(&self, side: Side) -> Vec<Range<usize>> {
        let own = self.volleys().filter(|volley| volley[0].by == side);
        let mut fired = 0;
        own.map(|volley| {
            fired += volley.len();
            fired - volley.len()..fired
        })
        .collect()
    }

    /// The winner's score. A solo battle has none.
    pub fn score(&self) -> Option<Score> {
        let winner = self.winner().filter(|_| !self.is_solo())?;
        let hits_taken = self.known_to(winner.other()).hits().len();
        Score::new(self.options().fleet, u8::try_from(hits_taken).ok()?)
    }
}
