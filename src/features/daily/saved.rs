//! The daily's saved form, and how two copies of it are joined.

use std::rc::Rc;

use itertools::chain;
use serde::{Deserialize, Serialize};
use serde_with::skip_serializing_none;

use super::Daily;
use crate::{
    calendar::Day,
    engines::coach::Rating,
    rules::Cell,
    shared::{
        game::{DAILY_RULES, DayAim, DayRating, DayResult, Game},
        language::term,
        storage::{
            Copies, Decoded, Document, DocumentKind, Entries, Impossible, Merge, is_default,
            read_entries, unless_wrong,
        },
    },
};

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum DailyEntry {
    Result(SavedResult),
    Game(Rc<Game>),
}

#[skip_serializing_none]
#[derive(Serialize, Deserialize)]
struct SavedResult {
    day: Day,
    shots: u8,
    #[serialize_always]
    #[serde(default, deserialize_with = "unless_wrong")]
    par: Option<u8>,
    #[serde(default, deserialize_with = "unless_wrong")]
    accuracy: Option<u8>,
    #[serde(default, deserialize_with = "unless_wrong")]
    rating: Option<Rating>,
    #[serde(default, skip_serializing_if = "is_default")]
    late: bool,
}

impl Document for Daily {
    const KIND: DocumentKind = DocumentKind {
        key: "daily",
        title: term!("your saved daily results"),
    };
    const VERSION: u32 = 4;

    fn saved_form(&self) -> impl Serialize {
        let results = self.results().iter().copied().map(SavedResult::from);
        let results = results.map(DailyEntry::Result);
        let games = self.games().iter().cloned().map(DailyEntry::Game);
        let entries = results.chain(games).collect();
        Entries { entries }
    }

    fn read(text: &str, _version: u32) -> Decoded<Self> {
        read_entries(text, |daily: &mut Self, entry| {
            match entry {
                DailyEntry::Result(result) => daily.count(result.try_into()?),
                DailyEntry::Game(game) if game.players().day().is_some() => daily.put(game),
                DailyEntry::Game(_) => return Err(Impossible),
            }
            Ok(())
        })
    }
}

impl From<DayResult> for SavedResult {
    fn from(result: DayResult) -> Self {
        Self {
            day: result.day,
            shots: result.shots,
            par: result.rating.map(|it| it.par),
            accuracy: result.percent(),
            rating: result.priced(),
            late: result.late,
        }
    }
}

impl TryFrom<SavedResult> for DayResult {
    type Error = Impossible;

    fn try_from(saved: SavedResult) -> Result<Self, Impossible> {
        let possible = DAILY_RULES.shape.cell_count()..=Cell::COUNT as u8;
        if !possible.contains(&saved.shots) {
            return Err(Impossible);
        }
        let par = saved.par.filter(|par| possible.contains(par));
        let percent = saved.accuracy.filter(|&percent| percent <= 100);
        let rating = par.zip((saved.rating.map(DayAim::Priced)).or(percent.map(DayAim::Percent)));
        Ok(Self {
            day: saved.day,
            shots: saved.shots,
            late: saved.late,
            rating: rating.map(|(par, aim)| DayRating { par, aim }),
        })
    }
}

/// Results are never dropped, and a day keeps the game that gave its result.
impl Merge for Daily {
    fn join(copies: &Copies<'_, Self>) -> Self {
        let mut daily = Self::default();
        for &result in chain(copies.kept.results(), copies.incoming.results()) {
            daily.count(result);
        }
        let games = copies.map(Self::games).entries(
            |one, other| one.players().day() == other.players().day(),
            |new, kept| new.progress() > kept.progress(),
        );
        for game in games {
            let day = game.players().day();
            let result = day.and_then(|day| daily.result(day));
            let gave_the_result = |game: &&Rc<Game>| {
                let log = game.log();
                result.is_none_or(|it| log.is_over() && log.shot_count() == usize::from(it.shots))
            };
            let other_copy = day.and_then(|day| copies.incoming.game(day));
            if let Some(game) = [game].into_iter().chain(other_copy).find(gave_the_result) {
                daily.put(game.clone());
            }
        }
        daily
    }
}
