//! The daily fleet: everyone's one attempt a day, its result and the streak.

mod attempts;
mod rating;
mod saved;
#[cfg(target_arch = "wasm32")]
pub mod screens;
pub mod words;

use std::rc::Rc;

pub use attempts::Daily;
pub use rating::RateDay;

use crate::{
    calendar::Day,
    shared::{
        Ignored,
        game::{DayResult, Stamp},
        play::{Interaction, Phase},
    },
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum DailyAction {
    /// Starts today's attempt, or goes back to it.
    Begin(Stamp),
    /// Starts the fleet of a day before today.
    BeginLate(Day, Stamp),
    Rate(DayResult),
}

impl Daily {
    /// Returns the day to go to, if any.
    ///
    /// # Errors
    /// If that day cannot be begun, or has no result to rate.
    pub fn reduce(&mut self, action: DailyAction, today: Day) -> Result<Option<Day>, Ignored> {
        let (day, stamp) = match action {
            DailyAction::Rate(result) => {
                self.result(result.day).ok_or(Ignored::WrongPhase)?;
                self.count(result);
                return Ok(None);
            }
            DailyAction::Begin(_) if self.was_begun(today) => return Ok(Some(today)),
            DailyAction::Begin(stamp) => (today, stamp),
            DailyAction::BeginLate(day, stamp) => {
                let is_offered = Self::days_before(today).any(|it| it == day);
                if !is_offered || self.was_begun(day) {
                    return Err(Ignored::Illegal);
                }
                (day, stamp)
            }
        };
        let game = Self::begin(day, stamp).and_then(|game| game.with_lateness(day != today));
        self.put(Rc::new(game.ok_or(Ignored::Illegal)?));
        Ok(Some(day))
    }

    /// A day's game or, with none, its lobby.
    pub fn phase(&self, day: Day, interaction: &Interaction) -> Phase<Day> {
        let game = self.game(day);
        game.map_or(Phase::Own(day), |game| interaction.playing(game))
    }

    fn was_begun(&self, day: Day) -> bool {
        self.game(day).is_some() || self.result(day).is_some()
    }
}
