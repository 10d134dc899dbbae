//! The ten best scores for each mode and fleet.

use super::{Game, Mode, Player, Stamp};
use crate::rules::{FleetKind, Name, Score};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HighScore {
    pub stamp: Stamp,
    pub name: Name,
    pub opponent: Player,
    pub score: Score,
}

impl HighScore {
    /// The winner's entry. The computer never enters, nor does a hinted game.
    pub fn of(game: &Game) -> Option<Self> {
        let winner = game.battle.winner().filter(|_| !game.hinted)?;
        Some(Self {
            stamp: game.stamp,
            name: game.players.get(winner).name()?.clone(),
            opponent: game.players.get(winner.other()),
            score: game.battle.score()?,
        })
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct HighScores([[Vec<HighScore>; 2]; 2]);

impl HighScores {
    pub const ROWS: usize = 10;

    /// Best first.
    pub fn table(&self, mode: Mode, fleet: FleetKind) -> &[HighScore] {
        &self.0[mode as usize][fleet as usize]
    }

    pub fn all(&self) -> impl Iterator<Item = &HighScore> {
        self.0.iter().flatten().flatten()
    }

    /// An equal score ranks below the earlier one.
    pub fn enter(&mut self, entry: HighScore) {
        let table = &mut self.0[entry.opponent.mode() as usize][entry.score.fleet() as usize];
        let rank = table.partition_point(|row| row.score.points() >= entry.score.points());
        table.insert(rank, entry);
        table.truncate(Self::ROWS);
    }
}
