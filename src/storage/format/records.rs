//! The records, as a list of entries that each stand or fall alone.

use std::rc::Rc;

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::{
    Decoded, Document, VERSION,
    fields::{
        Word, read_distinct_cells, read_fleet, read_id, read_name, read_opponent, read_stamp,
        write_cells, write_id, write_opponent,
    },
    game::SavedGame,
};
use crate::{
    ai::Lesson,
    rules::{FleetKind, Score, Touching},
    state::{HighScore, Notice, PastGame, Records, Tally},
};

/// About twice what the records' own bounds allow. Any more are not read.
const MAX_ENTRIES: usize = 1000;

#[derive(Deserialize)]
struct SavedRecords<'a> {
    version: u32,
    #[serde(borrow)]
    entries: Vec<&'a RawValue>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Entry {
    Counted(String),
    Score {
        id: String,
        date: u64,
        name: String,
        opponent: Option<String>,
        level: Option<String>,
        fleet: String,
        points: u8,
    },
    Tally {
        /// `None` for the count against the computer.
        name: Option<String>,
        wins: u32,
        losses: u32,
    },
    /// The player's fleet, then their shots.
    Lesson([String; 2]),
    Past {
        game: SavedGame,
        accuracy: Option<[u8; 2]>,
    },
}

impl Document for Rc<Records> {
    const NAME: &str = "records";
    const DAMAGED: Notice = Notice::DamagedRecords;

    /// One entry to a line, so that the others survive even if the JSON as a whole is broken.
    fn encode(&self) -> Option<String> {
        let lines = entries(self)
            .into_iter()
            .map(|entry| serde_json::to_string(&entry).ok());
        let lines = lines.collect::<Option<Vec<String>>>()?.join(",\n");
        Some(format!(
            "{{\"version\":{VERSION},\"entries\":[\n{lines}\n]}}"
        ))
    }

    fn decode(text: &str) -> Decoded<Self> {
        let (mut whole, lines): (bool, Vec<&str>) = match serde_json::from_str(text) {
            Ok(SavedRecords { version, entries }) => (
                version == VERSION,
                entries.iter().map(|raw| raw.get()).collect(),
            ),
            Err(_) => (
                false,
                text.split('\n')
                    .map(|line| line.trim_end_matches(','))
                    .collect(),
            ),
        };
        whole &= lines.len() <= MAX_ENTRIES;
        let mut records = Records::default();
        let mut any_read = false;
        for line in lines.into_iter().take(MAX_ENTRIES) {
            let entry = serde_json::from_str(line).ok();
            let read = entry.and_then(|entry| add(&mut records, entry)).is_some();
            whole &= read;
            any_read |= read;
        }
        match (whole, any_read) {
            (true, _) => Decoded::Whole(Rc::new(records)),
            (false, true) => Decoded::Salvaged(Rc::new(records)),
            (false, false) => Decoded::Unreadable,
        }
    }
}

/// The most precious first, in case the text is ever cut short.
fn entries(records: &Records) -> Vec<Entry> {
    let mut entries = Vec::new();
    for row in records.high_scores.all() {
        let (opponent, level) = write_opponent(&row.opponent);
        entries.push(Entry::Score {
            id: write_id(row.stamp.id),
            date: row.stamp.date.millis(),
            name: row.name.to_string(),
            opponent,
            level,
            fleet: row.score.fleet().word(),
            points: row.score.points(),
        });
    }
    let tally = |name, Tally { wins, losses }| Entry::Tally { name, wins, losses };
    entries.push(tally(None, records.scoreboard.against_computer));
    for (name, count) in records.scoreboard.by_name() {
        entries.push(tally(Some(name.to_string()), *count));
    }
    for &id in records.counted() {
        entries.push(Entry::Counted(write_id(id)));
    }
    for past in records.history() {
        entries.push(Entry::Past {
            game: SavedGame::of(&past.game),
            accuracy: past.accuracy,
        });
    }
    for lesson in records.habits.lessons() {
        let shots = write_cells(lesson.shots.iter().copied());
        entries.push(Entry::Lesson([lesson.fleet.to_string(), shots]));
    }
    entries
}

/// `None` if the entry is impossible.
fn add(records: &mut Records, entry: Entry) -> Option<()> {
    match entry {
        Entry::Counted(id) => {
            records.mark_counted(read_id(&id)?);
        }
        Entry::Score {
            id,
            date,
            name,
            opponent,
            level,
            fleet,
            points,
        } => {
            let name = read_name(&name)?;
            records.high_scores.enter(HighScore {
                stamp: read_stamp(&id, date)?,
                opponent: read_opponent(&name, opponent.as_deref(), level.as_deref())?,
                score: Score::from_points(FleetKind::from_word(&fleet)?, points)?,
                name,
            });
        }
        Entry::Tally { name, wins, losses } => match name {
            None => records.scoreboard.against_computer = Tally { wins, losses },
            Some(name) => records
                .scoreboard
                .set(read_name(&name)?, Tally { wins, losses }),
        },
        Entry::Lesson([fleet, shots]) => records.learn(Lesson {
            touching: Touching::Allowed,
            fleet: read_fleet(&fleet)?,
            shots: read_distinct_cells(&shots)?,
        }),
        Entry::Past { game, accuracy } => {
            let game = Rc::new(
                game.replay()
                    .filter(|game| game.battle.winner().is_some())?,
            );
            // Accuracy can be worked out again, so a wrong one need not cost the game.
            let accuracy = accuracy.filter(|sides| sides.iter().all(|&percent| percent <= 100));
            records.keep(PastGame { game, accuracy });
        }
    }
    Some(())
}
