//! Wins and losses.

use std::ops::Add;

use serde::{Deserialize, Serialize};

use crate::{
    engines::computer::Level,
    rules::Side,
    shared::game::{Game, Mode, Name, Players},
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub wins: u32,
    pub losses: u32,
}

impl Tally {
    pub fn at_least(self, other: Self) -> Self {
        Self {
            wins: self.wins.max(other.wins),
            losses: self.losses.max(other.losses),
        }
    }

    pub fn at_most(self, other: Self) -> Self {
        Self {
            wins: self.wins.min(other.wins),
            losses: self.losses.min(other.losses),
        }
    }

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

/// A tally as it is saved. The count against the computer has no name.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TallyRow {
    name: Option<Name>,
    #[serde(default)]
    wins: u32,
    #[serde(default)]
    losses: u32,
}

impl TallyRow {
    pub fn new(name: Option<Name>, Tally { wins, losses }: Tally) -> Self {
        Self { name, wins, losses }
    }
}

/// What one game adds to the count.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum GameResult {
    Beat(Level),
    LostTo(Level),
    /// The names in the order of play, and the winner.
    Between(Name, Name, Side),
}

impl GameResult {
    /// An abandoned game against the computer is lost. `None` for a mode that keeps no count.
    pub fn of(game: &Game) -> Option<Self> {
        Some(match (game.players(), game.log().winner()) {
            (&Players::Computer { level, .. }, Some(Side::First)) => Self::Beat(level),
            (&Players::Computer { level, .. }, _) => Self::LostTo(level),
            (Players::Two { names, .. }, Some(winner)) => {
                Self::Between(names.first.clone(), names.second.clone(), winner)
            }
            _ => return None,
        })
    }
}

/// One mode's count.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Standings {
    AgainstComputer(Tally),
    ByName(Vec<(Name, Tally)>),
}

impl Standings {
    pub fn rows(&self) -> Vec<TallyRow> {
        match self {
            Self::AgainstComputer(tally) => vec![TallyRow::new(None, *tally)],
            Self::ByName(rows) => {
                let row = |(name, tally)| TallyRow::new(Some(name), tally);
                rows.iter().cloned().map(row).collect()
            }
        }
    }

    pub fn is_empty(&self) -> bool {
        match self {
            Self::AgainstComputer(tally) => *tally == Tally::default(),
            Self::ByName(rows) => rows.is_empty(),
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tallies {
    /// Since the count was last ended.
    pub against_computer: Tally,
    /// For all time, in the order of [`Level::ALL`].
    pub by_level: [Tally; Level::ALL.len()],
    /// Since the count was last ended. Whoever played longest ago comes first, and is the first
    /// to be dropped.
    by_name: Vec<(Name, Tally)>,
}

impl Tallies {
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
            _ => None,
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

    pub fn rows(&self) -> Vec<TallyRow> {
        let counts = Mode::SCORED
            .into_iter()
            .rev()
            .filter_map(|it| self.standings(it));
        counts.flat_map(|standings| standings.rows()).collect()
    }

    /// Adds a row as it was stored, even if its name now matches another's.
    pub fn push(&mut self, TallyRow { name, wins, losses }: TallyRow) {
        let tally = Tally { wins, losses };
        match name {
            Some(name) => self.by_name.push((name, tally)),
            None => self.against_computer = tally,
        }
        if self.by_name.len() > Self::NAMES {
            self.by_name.remove(0);
        }
    }

    pub(crate) fn tally(&self, name: &Name) -> Tally {
        let rows = self.by_name.iter().filter(|(other, _)| other.matches(name));
        rows.fold(Tally::default(), |sum, &(_, tally)| sum + tally)
    }

    pub(crate) fn count(&mut self, result: &GameResult) {
        match result {
            GameResult::Beat(level) => self.count_against(*level, true),
            GameResult::LostTo(level) => self.count_against(*level, false),
            GameResult::Between(first, second, winner) => {
                let row = |name: &Name, side| (name.clone(), Tally::of_one(side == *winner));
                let rows = vec![row(first, Side::First), row(second, Side::Second)];
                self.join(&Standings::ByName(rows), Tally::add);
            }
        }
    }

    fn count_against(&mut self, level: Level, won: bool) {
        self.against_computer = self.against_computer + Tally::of_one(won);
        self.by_level[level as usize] = self.against(level) + Tally::of_one(won);
    }

    /// Takes up a count that was ended. A backup may have brought the same games back meanwhile.
    pub(crate) fn resume(&mut self, standings: &Standings) {
        self.join(standings, Tally::at_least);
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
            _ => {}
        }
    }
}
