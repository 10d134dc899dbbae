//! Wins and losses.

use std::ops::Add;

use serde::{Deserialize, Serialize};

use crate::{
    engines::computer::Level,
    rules::Side,
    shared::{
        game::{Game, Mode, Name, Players},
        storage::keep_last,
    },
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

/// One player's count. The one against the computer has no name.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TallyRow {
    pub name: Option<Name>,
    #[serde(default)]
    pub wins: u32,
    #[serde(default)]
    pub losses: u32,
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
pub struct Standings(pub Vec<TallyRow>);

impl Standings {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty() || self.0 == [TallyRow::new(None, Tally::default())]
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
        let row = |(name, tally)| TallyRow::new(Some(name), tally);
        Some(Standings(match mode {
            Mode::Computer => vec![TallyRow::new(None, self.against_computer)],
            Mode::TwoPlayers => self.by_name.iter().cloned().map(row).collect(),
            _ => return None,
        }))
    }

    /// The count for the players of one game.
    pub fn standings_of(&self, players: &Players) -> Option<Standings> {
        let row = |name: &Name| TallyRow::new(Some(name.clone()), self.tally(name));
        match players {
            Players::Two { names, .. } => {
                Some(Standings(vec![row(&names.first), row(&names.second)]))
            }
            _ => self.standings(players.mode()),
        }
    }

    pub fn rows(&self) -> Vec<TallyRow> {
        let counts = Mode::SCORED
            .into_iter()
            .rev()
            .filter_map(|it| self.standings(it));
        counts.flat_map(|standings| standings.0).collect()
    }

    /// Adds a row as it was stored, even if its name now matches another's.
    pub fn push(&mut self, TallyRow { name, wins, losses }: TallyRow) {
        let tally = Tally { wins, losses };
        match name {
            Some(name) => self.by_name.push((name, tally)),
            None => self.against_computer = tally,
        }
        keep_last(&mut self.by_name, Self::NAMES);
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
                for (name, side) in [(first, Side::First), (second, Side::Second)] {
                    self.put(name, self.tally(name) + Tally::of_one(side == *winner));
                }
                // Only now, so that counting one of a game's players cannot drop the other.
                keep_last(&mut self.by_name, Self::NAMES);
            }
        }
    }

    fn count_against(&mut self, level: Level, won: bool) {
        self.against_computer = self.against_computer + Tally::of_one(won);
        self.by_level[level as usize] = self.against(level) + Tally::of_one(won);
    }

    /// Takes up a count that was ended. A backup may have brought the same games back meanwhile.
    pub(crate) fn resume(&mut self, standings: &Standings) {
        for TallyRow { name, wins, losses } in standings.0.iter().cloned() {
            let ended = Tally { wins, losses };
            match name {
                Some(name) => self.put(&name, self.tally(&name).at_least(ended)),
                None => self.against_computer = self.against_computer.at_least(ended),
            }
        }
        keep_last(&mut self.by_name, Self::NAMES);
    }

    /// Makes a name the latest to have played.
    fn put(&mut self, name: &Name, tally: Tally) {
        self.by_name.retain(|(other, _)| !other.matches(name));
        self.by_name.push((name.clone(), tally));
    }

    pub(crate) fn end_count(&mut self, mode: Mode) {
        match mode {
            Mode::Computer => self.against_computer = Tally::default(),
            Mode::TwoPlayers => self.by_name.clear(),
            _ => {}
        }
    }
}
