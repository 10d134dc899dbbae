//! Wins and losses.

use std::ops::Add;

use crate::{
    engines::computer::Level,
    rules::{BySide, Side},
    state::{Mode, Name, Players},
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub wins: u32,
    pub losses: u32,
}

impl Tally {
    fn of_one(won: bool) -> Self {
        Self {
            wins: won.into(),
            losses: (!won).into(),
        }
    }
}

impl Add for Tally {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            wins: self.wins.saturating_add(other.wins),
            losses: self.losses.saturating_add(other.losses),
        }
    }
}

/// One mode's count.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Standings {
    AgainstComputer(Tally),
    ByName(Vec<(Name, Tally)>),
}

impl Standings {
    pub fn is_empty(&self) -> bool {
        match self {
            Self::AgainstComputer(tally) => *tally == Tally::default(),
            Self::ByName(rows) => rows.is_empty(),
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Scoreboard {
    /// Since the count was last ended.
    pub against_computer: Tally,
    /// For all time, in the order of [`Level::ALL`].
    pub by_level: [Tally; Level::ALL.len()],
    /// Since the count was last ended. Whoever played longest ago comes first, and is the first
    /// to be dropped.
    by_name: Vec<(Name, Tally)>,
}

impl Scoreboard {
    pub const NAMES: usize = 100;

    pub fn by_name(&self) -> &[(Name, Tally)] {
        &self.by_name
    }

    pub fn against(&self, level: Level) -> Tally {
        self.by_level[level as usize]
    }

    /// Everyone's count, in a mode that keeps one.
    pub fn standings(&self, mode: Mode) -> Option<Standings> {
        match mode {
            Mode::Computer => Some(Standings::AgainstComputer(self.against_computer)),
            Mode::TwoPlayers => Some(Standings::ByName(self.by_name.clone())),
            Mode::Daily | Mode::Friend => None,
        }
    }

    /// The count for the players of one game.
    pub fn standings_of(&self, players: &Players) -> Option<Standings> {
        let row = |name: &Name| (name.clone(), self.tally(name));
        match players {
            Players::Two { names, .. } => Some(Standings::ByName(vec![
                row(&names.first),
                row(&names.second),
            ])),
            _ => self.standings(players.mode()),
        }
    }

    /// Adds a row as it was stored, even if its name now matches another's.
    pub fn push(&mut self, name: Name, tally: Tally) {
        self.by_name.push((name, tally));
        if self.by_name.len() > Self::NAMES {
            self.by_name.remove(0);
        }
    }

    pub(crate) fn tally(&self, name: &Name) -> Tally {
        let rows = self.by_name.iter().filter(|(other, _)| other.matches(name));
        rows.fold(Tally::default(), |sum, &(_, tally)| sum + tally)
    }

    pub(crate) fn count_between(&mut self, names: &BySide<Name>, winner: Side) {
        let row = |side: Side| (names[side].clone(), Tally::of_one(side == winner));
        self.add(&Standings::ByName(Side::BOTH.map(row).into()));
    }

    pub(crate) fn count_against(&mut self, level: Level, won: bool) {
        self.add(&Standings::AgainstComputer(Tally::of_one(won)));
        self.by_level[level as usize] = self.against(level) + Tally::of_one(won);
    }

    /// Takes up a count that was ended. A backup may have brought the same games back meanwhile.
    pub(crate) fn resume(&mut self, standings: &Standings) {
        self.join(standings, |one, other| Tally {
            wins: one.wins.max(other.wins),
            losses: one.losses.max(other.losses),
        });
    }

    fn add(&mut self, standings: &Standings) {
        self.join(standings, Tally::add);
    }

    fn join(&mut self, standings: &Standings, join: fn(Tally, Tally) -> Tally) {
        match standings {
            Standings::AgainstComputer(more) => {
                self.against_computer = join(self.against_computer, *more);
            }
            Standings::ByName(rows) => {
                for (name, more) in rows {
                    let tally = join(self.tally(name), *more);
                    self.by_name.retain(|(other, _)| !other.matches(name));
                    self.by_name.push((name.clone(), tally));
                }
                // Only now, so that counting one of a game's players cannot drop the other.
                self.by_name
                    .drain(..self.by_name.len().saturating_sub(Self::NAMES));
            }
        }
    }

    pub(crate) fn end_count(&mut self, mode: Mode) {
        match mode {
            Mode::Computer => self.against_computer = Tally::default(),
            Mode::TwoPlayers => self.by_name.clear(),
            Mode::Daily | Mode::Friend => {}
        }
    }
}
