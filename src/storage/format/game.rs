//! One game, current or past.

use serde::{Deserialize, Serialize};

use super::fields::{
    Word, read_cells, read_fleet, read_name, read_opponent, read_stamp, write_cells, write_id,
    write_opponent,
};
use crate::{
    rules::{Battle, Hits, Side},
    state::{Game, Mode, Players},
};

#[derive(Serialize, Deserialize)]
pub struct SavedGame {
    id: String,
    date: u64,
    name: String,
    opponent: Option<String>,
    level: Option<String>,
    hits: String,
    fleets: [String; 2],
    shots: String,
    hinted: bool,
}

impl SavedGame {
    pub fn of(game: &Game) -> Self {
        let (opponent, level) = write_opponent(&game.players.second);
        Self {
            id: write_id(game.id()),
            date: game.stamp.date.millis(),
            name: game.players.first.to_string(),
            opponent,
            level,
            hits: game.battle.options().hits.word(),
            fleets: Side::BOTH.map(|side| game.battle.fleet(side).to_string()),
            shots: write_cells(game.battle.log().iter().map(|shot| shot.cell)),
            hinted: game.hinted,
        }
    }

    /// Plays the shots again. `None` if the game could not have happened.
    pub fn replay(&self) -> Option<Game> {
        let [first_fleet, second_fleet] = self.fleets.each_ref().map(|text| read_fleet(text));
        let hits = Hits::from_word(&self.hits)?;
        let mut battle = Battle::new(first_fleet?, second_fleet?, hits).ok()?;
        for cell in read_cells(&self.shots)? {
            battle.fire(cell).ok()?;
        }
        let first = read_name(&self.name)?;
        let second = read_opponent(&first, self.opponent.as_deref(), self.level.as_deref())?;
        if self.hinted && second.mode() != Mode::Computer {
            return None;
        }
        Some(Game {
            stamp: read_stamp(&self.id, self.date)?,
            players: Players { first, second },
            battle,
            hinted: self.hinted,
        })
    }
}
