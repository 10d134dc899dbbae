//! Wins and losses since the last "Stop playing".

use super::{Mode, Player, Players};
use crate::rules::{Name, Side};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub wins: u32,
    pub losses: u32,
}

impl Tally {
    fn counting(mut self, won: bool) -> Self {
        let count = if won {
            &mut self.wins
        } else {
            &mut self.losses
        };
        *count = count.saturating_add(1);
        self
    }
}

/// One mode's count.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Standings {
    AgainstComputer(Tally),
    ByName(Vec<(Name, Tally)>),
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Scoreboard {
    pub against_computer: Tally,
    /// Whoever played longest ago comes first, and is the first to be dropped.
    by_name: Vec<(Name, Tally)>,
}

impl Scoreboard {
    pub const NAMES: usize = 100;

    pub fn by_name(&self) -> &[(Name, Tally)] {
        &self.by_name
    }

    /// Everyone's count in a mode.
    pub fn standings(&self, mode: Mode) -> Standings {
        match mode {
            Mode::Computer => Standings::AgainstComputer(self.against_computer),
            Mode::TwoPlayers => Standings::ByName(self.by_name.clone()),
        }
    }

    /// The count for the players of one game.
    pub fn standings_of(&self, players: &Players) -> Standings {
        let row = |name: &Name| (name.clone(), self.tally(name));
        match &players.second {
            Player::Computer(_) => self.standings(Mode::Computer),
            Player::Person(second) => Standings::ByName(vec![row(&players.first), row(second)]),
        }
    }

    pub fn set(&mut self, name: Name, tally: Tally) {
        self.by_name.retain(|(other, _)| !other.matches(&name));
        self.by_name.push((name, tally));
        if self.by_name.len() > Self::NAMES {
            self.by_name.remove(0);
        }
    }

    fn tally(&self, name: &Name) -> Tally {
        let row = self.by_name.iter().find(|(other, _)| other.matches(name));
        row.map(|&(_, tally)| tally).unwrap_or_default()
    }

    pub(super) fn count(&mut self, players: &Players, winner: Side) {
        let first_won = winner == Side::First;
        match &players.second {
            Player::Computer(_) => self.count_against_computer(first_won),
            Player::Person(second) => {
                // Both are read before either is set, since setting one can drop the other.
                let rows = [(&players.first, first_won), (second, !first_won)]
                    .map(|(name, won)| (name.clone(), self.tally(name).counting(won)));
                for (name, tally) in rows {
                    self.set(name, tally);
                }
            }
        }
    }

    pub(super) fn count_against_computer(&mut self, won: bool) {
        self.against_computer = self.against_computer.counting(won);
    }

    pub(super) fn reset(&mut self, mode: Mode) {
        match mode {
            Mode::Computer => self.against_computer = Tally::default(),
            Mode::TwoPlayers => self.by_name.clear(),
        }
    }
}
