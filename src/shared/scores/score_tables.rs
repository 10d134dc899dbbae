//! The ten best scores for each mode, named shape and set of house rules.

use crate::{
    rules::{Rules, Score, Shape, Touching, Turns},
    shared::game::{Game, Mode, Name, Player, Stamp},
};

/// Which scores are compared with each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ScoreTable {
    pub mode: Mode,
    pub shape: Shape,
    pub turns: Turns,
    pub touching: Touching,
}

impl ScoreTable {
    pub fn of(mode: Mode, rules: Rules) -> Self {
        Self {
            mode,
            shape: rules.shape,
            turns: rules.turns,
            touching: rules.touching,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HighScore {
    pub stamp: Stamp,
    pub name: Name,
    pub opponent: Player,
    pub score: Score,
    pub turns: Turns,
    pub touching: Touching,
}

impl HighScore {
    /// The winner's entry. The computer never enters, nor does a hinted game, a custom one, or one
    /// from another device, which can be forged.
    pub(crate) fn of(game: &Game) -> Option<Self> {
        let (players, log) = (game.players(), game.log());
        let winner = log
            .winner()
            .filter(|_| !game.is_hinted() && Mode::SCORED.contains(&players.mode()))?;
        Some(Self {
            stamp: game.stamp(),
            name: players.name(winner)?,
            opponent: players.get(winner.other())?,
            score: log.score().filter(|it| it.shape().kind().is_some())?,
            turns: log.rules().turns,
            touching: log.rules().touching,
        })
    }

    pub fn table(&self) -> ScoreTable {
        ScoreTable {
            mode: match self.opponent {
                Player::Person(_) => Mode::TwoPlayers,
                Player::Computer(_) => Mode::Computer,
            },
            shape: self.score.shape(),
            turns: self.turns,
            touching: self.touching,
        }
    }
}

/// The rows of every table together, best first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ScoreTables(Vec<HighScore>);

impl ScoreTables {
    pub const ROWS: usize = 10;

    /// Best first.
    pub fn rows(&self, table: ScoreTable) -> Vec<HighScore> {
        let rows = self.0.iter().filter(|row| row.table() == table);
        rows.cloned().collect()
    }

    pub fn all(&self) -> &[HighScore] {
        &self.0
    }

    /// An equal score ranks below the earlier one.
    pub fn enter(&mut self, entry: HighScore) {
        let table = entry.table();
        let rank = self
            .0
            .partition_point(|row| row.score.points() >= entry.score.points());
        self.0.insert(rank, entry);
        let mut rows = 0;
        self.0.retain(|row| {
            rows += usize::from(row.table() == table);
            row.table() != table || rows <= Self::ROWS
        });
    }
}
