//! The daily fleet's results, and the latest attempts.

use std::rc::Rc;

use super::{
    Decoded, Document, Fields, Object,
    entries::{self, BadEntry, Entries},
    json::Value,
};
use crate::{
    rules::Cell,
    state::{Daily, DayRating, DayResult, DocumentKind, Game},
};

impl Document for Rc<Daily> {
    const KIND: DocumentKind = DocumentKind::Daily;
    const NAME: &str = "daily";
    const VERSION: u32 = 3;

    fn write(&self, header: Object) -> Object {
        let mut entries = Entries::default();
        for result in self.results() {
            entries.push("result", &result.write());
        }
        for game in self.games() {
            entries.push("game", &game.write());
        }
        entries.after(header)
    }

    fn read(text: &str, _version: u32) -> Decoded<Self> {
        entries::read(text, add).map(Self::new)
    }
}

fn add(daily: &mut Daily, kind: &str, json: &str) -> Result<(), BadEntry> {
    match kind {
        "result" => daily.count(entries::value(json)?),
        "game" => daily.put(
            Rc::<Game>::read(json)
                .filter(|it| it.players().day().is_some())
                .ok_or(BadEntry::Impossible)?,
        ),
        _ => return Err(BadEntry::UnknownKind),
    }
    Ok(())
}

impl Value for DayResult {
    fn write(&self) -> String {
        Object::default()
            .with("day", &self.day)
            .with("shots", &self.shots)
            .with("par", &self.rating.map(|rating| rating.par))
            .with("accuracy", &self.rating.map(|rating| rating.skill))
            .unless_default("late", &self.late)
            .end()
    }

    fn read(json: &str) -> Option<Self> {
        let fields = Fields::of(json)?;
        let possible = Daily::RULES.shape.cell_count()..=Cell::COUNT as u8;
        let shots = |key| fields.get(key).filter(|shots| possible.contains(shots));
        let skill = fields.get("accuracy").filter(|&percent| percent <= 100);
        // A wrong rating need not cost the result, or the streak.
        let rating = shots("par").zip(skill);
        Some(Self {
            day: fields.get("day")?,
            shots: shots("shots")?,
            late: fields.get("late").unwrap_or(false),
            rating: rating.map(|(par, skill)| DayRating { par, skill }),
        })
    }
}
