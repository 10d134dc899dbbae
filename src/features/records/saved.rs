//! The records' saved form.

use serde::{Deserialize, Serialize};

use super::{CountedGame, PastGame, Records};
use crate::{
    engines::computer::{Level, ObservedGame},
    rules::{CellSet, Hits, Rules, Score, Shape, Touching, Turns},
    shared::{
        game::{GameId, Name, Player, Stamp, Timestamp},
        language::term,
        scores::{GameResult, HighScore, Tallies, Tally, TallyRow},
        storage::{
            Decoded, Document, DocumentKind, Entries, Impossible, SavedCells, SavedFleet,
            is_default, read_entries,
        },
    },
};

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum RecordsEntry {
    Score(SavedScore),
    Tally(TallyRow),
    Against(LevelRow),
    Played(CountedGame),
    /// What stood in place of `Played` up to version 3.
    Counted(GameId),
    Past(PastGame),
    Lesson(SavedHabit),
}

#[derive(Serialize, Deserialize)]
struct SavedScore {
    id: GameId,
    date: Timestamp,
    name: Name,
    opponent: Option<Name>,
    level: Option<Level>,
    fleet: Shape,
    points: u8,
    #[serde(default, skip_serializing_if = "is_default")]
    turns: Turns,
    #[serde(default, skip_serializing_if = "is_default")]
    touching: Touching,
}

#[derive(Serialize, Deserialize)]
struct LevelRow {
    level: Level,
    #[serde(default)]
    wins: u32,
    #[serde(default)]
    losses: u32,
}

/// The player's fleet, their shots and whether ships might touch.
#[derive(Serialize, Deserialize)]
struct SavedHabit(
    SavedFleet,
    SavedCells,
    #[serde(default, skip_serializing_if = "is_default")] Touching,
);

impl Document for Records {
    const KIND: DocumentKind = DocumentKind {
        key: "records",
        title: term!("your saved scores and past games"),
    };
    const VERSION: u32 = 4;

    fn saved_form(&self) -> impl Serialize {
        let against = |level| {
            let Tally { wins, losses } = self.tallies.against(level);
            RecordsEntry::Against(LevelRow {
                level,
                wins,
                losses,
            })
        };
        let habit = |it: &ObservedGame| {
            let shots = SavedCells(it.shots.clone());
            RecordsEntry::Lesson(SavedHabit(SavedFleet(it.fleet), shots, it.touching))
        };
        let scores = self.high_scores.all().iter().map(SavedScore::from);
        let entries = (scores.map(RecordsEntry::Score))
            .chain(self.tallies.rows().into_iter().map(RecordsEntry::Tally))
            .chain(Level::ALL.map(against))
            .chain(self.counted.all().iter().cloned().map(RecordsEntry::Played))
            .chain(self.history.iter().cloned().map(RecordsEntry::Past))
            .chain(self.habits.games().iter().map(habit))
            .collect();
        Entries { entries }
    }

    fn read(text: &str, version: u32) -> Decoded<Self> {
        read_entries(text, Self::add)
            .map(|records| records.with_the_newest_games().migrated(version))
    }
}

impl Records {
    fn add(&mut self, entry: RecordsEntry) -> Result<(), Impossible> {
        match entry {
            RecordsEntry::Score(score) => self.high_scores.enter(score.try_into()?),
            RecordsEntry::Tally(row) => self.tallies.push(row),
            RecordsEntry::Against(row) => {
                let LevelRow { wins, losses, .. } = row;
                self.tallies.by_level[row.level as usize] = Tally { wins, losses };
            }
            RecordsEntry::Played(game) => self.counted.add(game),
            RecordsEntry::Counted(id) => self.counted.add(CountedGame {
                id,
                date: Timestamp::default(),
                result: None,
            }),
            RecordsEntry::Past(past) if past.game.log().is_over() && !past.game.log().is_solo() => {
                self.history.push(past);
            }
            RecordsEntry::Past(_) => return Err(Impossible),
            RecordsEntry::Lesson(habit) => self.learn(habit.try_into()?),
        }
        Ok(())
    }

    fn with_the_newest_games(mut self) -> Self {
        if let Some(surplus @ 1..) = self.history.len().checked_sub(Self::PAST_GAMES) {
            self.history.sort_by_key(|past| past.game.stamp().date);
            self.history.drain(..surplus);
        }
        self
    }

    /// The past games supply what earlier versions did not keep.
    fn migrated(mut self, version: u32) -> Self {
        if self.counted.all().iter().all(|it| is_default(&it.date)) {
            let oldest = self.games().map(|game| game.stamp().date).min();
            for bare in std::mem::take(&mut self.counted).all() {
                let past = self.games().find(|game| game.id() == bare.id);
                let undated = CountedGame {
                    date: oldest.unwrap_or_default(),
                    ..bare.clone()
                };
                self.counted
                    .add(past.map_or(undated, |game| CountedGame::of(game)));
            }
        }
        if version < 2 && is_default(&self.tallies.by_level) {
            let mut tallies = Tallies::default();
            let results = self.games().filter_map(|game| GameResult::of(game));
            results.for_each(|result| tallies.count(&result));
            self.tallies.by_level = tallies.by_level;
        }
        self
    }
}

impl From<&HighScore> for SavedScore {
    fn from(row: &HighScore) -> Self {
        Self {
            id: row.stamp.id,
            date: row.stamp.date,
            name: row.name.clone(),
            opponent: row.opponent.name().cloned(),
            level: match row.opponent {
                Player::Computer(level) => Some(level),
                Player::Person(_) => None,
            },
            fleet: row.score.shape(),
            points: row.score.points(),
            turns: row.turns,
            touching: row.touching,
        }
    }
}

impl TryFrom<SavedScore> for HighScore {
    type Error = Impossible;

    fn try_from(saved: SavedScore) -> Result<Self, Impossible> {
        let SavedScore { id, date, .. } = saved;
        // A custom shape has no high scores.
        saved.fleet.kind().ok_or(Impossible)?;
        Ok(Self {
            stamp: Stamp { id, date },
            name: saved.name,
            opponent: match (saved.opponent, saved.level) {
                (Some(name), None) => Player::Person(name),
                (None, Some(level)) => Player::Computer(level),
                _ => return Err(Impossible),
            },
            score: Score::from_points(saved.fleet, saved.points).ok_or(Impossible)?,
            turns: saved.turns,
            touching: saved.touching,
        })
    }
}

impl TryFrom<SavedHabit> for ObservedGame {
    type Error = Impossible;

    fn try_from(saved: SavedHabit) -> Result<Self, Impossible> {
        let SavedHabit(SavedFleet(fleet), SavedCells(shots), touching) = saved;
        let rules = Rules {
            touching,
            ..Rules::standard(fleet.shape(), Hits::Named)
        };
        let distinct: CellSet = shots.iter().copied().collect();
        let is_possible = fleet.obeys(rules)
            && distinct.is_subset(rules.shape.grid().cells())
            && distinct.len() == shots.len();
        let observed = Self::new(rules, fleet, shots);
        is_possible.then_some(observed).ok_or(Impossible)
    }
}
