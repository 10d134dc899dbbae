//! Attempts at the daily fleet, and their results.

use std::rc::Rc;

use crate::{
    calendar::Day,
    rules::Battle,
    shared::{
        game::{DAILY_RULES, DayResult, Game, PastDay, Players, Stamp},
        storage::keep_last,
    },
};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Daily {
    /// The one played longest ago comes first.
    games: Vec<Rc<Game>>,
    /// In order of date.
    results: Vec<DayResult>,
}

impl Daily {
    /// How many days before today can be played late.
    const EARLIER_DAYS: usize = 14;
    /// How many days' shots are kept, for resuming and for review.
    pub const GAMES: usize = Self::EARLIER_DAYS + 1;
    /// How many days' results are kept, which is also the longest streak that can be shown.
    pub const RESULTS: usize = 1000;

    /// A day's game with no shot fired.
    pub fn begin(day: Day, stamp: Stamp) -> Option<Game> {
        let battle = Battle::solo(DAILY_RULES, day.fleet()).ok()?;
        Game::new(stamp, Players::Daily(day), battle)
    }

    /// The days that can be played late, the latest first.
    pub fn days_before(today: Day) -> impl Iterator<Item = Day> {
        today.earlier().take(Self::EARLIER_DAYS)
    }

    pub fn games(&self) -> &[Rc<Game>] {
        &self.games
    }

    pub fn results(&self) -> &[DayResult] {
        &self.results
    }

    pub fn game(&self, day: Day) -> Option<&Rc<Game>> {
        self.games
            .iter()
            .find(|game| game.players().day() == Some(day))
    }

    pub fn result(&self, day: Day) -> Option<DayResult> {
        self.find(day).ok().map(|index| self.results[index])
    }

    /// A day's game if it is over, and while its shots are kept.
    pub fn finished_game(&self, day: Day) -> Option<&Rc<Game>> {
        self.game(day).filter(|game| game.log().is_over())
    }

    /// Every result, with its game while that is kept.
    pub fn past_days(&self) -> Vec<PastDay> {
        let past_day = |&result: &DayResult| PastDay {
            result,
            game: self.finished_game(result.day).cloned(),
        };
        self.results.iter().map(past_day).collect()
    }

    /// The latest day, other than this one, whose attempt was left unfinished.
    pub fn unfinished_besides(&self, day: Day) -> Option<Day> {
        let unfinished = self.games.iter().filter(|game| !game.log().is_over());
        let days = unfinished.filter_map(|game| game.players().day());
        days.filter(|&other| other != day).max()
    }

    /// Whether an earlier day's attempt was begun on time, and every day since has its result.
    pub fn would_keep_the_streak(&self, day: Day, today: Day) -> bool {
        let mut since = Self::days_before(today).take_while(|&it| it > day);
        day < today
            && self.game(day).is_some_and(|game| !game.is_late())
            && since.all(|it| self.was_on_time(it))
    }

    /// Days played on time in a row, up to this one. A day that is still to play breaks nothing.
    pub fn streak(&self, day: Day) -> usize {
        let days = self
            .result(day)
            .map(|_| day)
            .into_iter()
            .chain(day.earlier());
        days.take_while(|&day| self.was_on_time(day)).count()
    }

    fn was_on_time(&self, day: Day) -> bool {
        self.result(day).is_some_and(|result| !result.late)
    }

    /// Adds or replaces a day's game, and counts it if it is over. Other games are ignored.
    pub fn put(&mut self, game: Rc<Game>) {
        let Some(day) = game.players().day() else {
            return;
        };
        if game.log().is_over() {
            self.count(DayResult {
                day,
                shots: game.log().shot_count() as u8,
                late: game.is_late(),
                rating: None,
            });
        }
        self.games
            .retain(|other| other.players().day() != Some(day));
        self.games.push(game);
        keep_last(&mut self.games, Self::GAMES);
    }

    /// A day's first result stands, except that one on time replaces a late one. The same one
    /// again may bring its rating.
    pub fn count(&mut self, result: DayResult) {
        match self.find(result.day) {
            // Another device played it on its day, and so first.
            Ok(index) if self.results[index].late && !result.late => self.results[index] = result,
            Ok(index) if self.results[index].shots == result.shots => {
                let kept = &mut self.results[index];
                if kept.rating.is_none() || (kept.priced().is_none() && result.priced().is_some()) {
                    kept.rating = result.rating;
                }
            }
            Ok(_) => {}
            Err(index) => self.results.insert(index, result),
        }
        keep_last(&mut self.results, Self::RESULTS);
    }

    fn find(&self, day: Day) -> Result<usize, usize> {
        self.results.binary_search_by_key(&day, |result| result.day)
    }
}
