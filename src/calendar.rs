//! A date on the player's own calendar.

use std::{iter::successors, ops::RangeInclusive, str::FromStr};

use chrono::{Datelike, NaiveDate, Weekday};
use serde_with::{DeserializeFromStr, SerializeDisplay};

const YEARS: RangeInclusive<i32> = 1970..=9999;

/// A date from 1970 to 9999, by default the first. It displays as `2026-12-25`, and earlier days
/// sort first.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    derive_more::Display,
    SerializeDisplay,
    DeserializeFromStr,
)]
pub struct Day(NaiveDate);

/// The text is not a date in the form `2026-12-25`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("not a date")]
pub struct ParseDayError;

impl Day {
    /// The month and the day are counted from one.
    pub fn new(year: u32, month: u32, day: u32) -> Option<Self> {
        Self::checked(NaiveDate::from_ymd_opt(year.try_into().ok()?, month, day)?)
    }

    /// The day with this [`number`](Self::number).
    pub fn from_number(number: u32) -> Option<Self> {
        Self::checked(NaiveDate::from_epoch_days(number.try_into().ok()?)?)
    }

    fn checked(date: NaiveDate) -> Option<Self> {
        YEARS.contains(&date.year()).then_some(Self(date))
    }

    /// Days since 1970-01-01.
    pub fn number(self) -> u32 {
        self.0.to_epoch_days().unsigned_abs()
    }

    pub fn weekday(self) -> Weekday {
        self.0.weekday()
    }

    /// The days before it, the latest first.
    pub fn earlier(self) -> impl Iterator<Item = Self> {
        successors(Some(self), |day| Self::checked(day.0.pred_opt()?)).skip(1)
    }
}

impl FromStr for Day {
    type Err = ParseDayError;

    /// Each day has one spelling: no signs, and no more or fewer zeros.
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let read = || {
            let (year, rest) = text.split_once('-')?;
            let (month, day) = rest.split_once('-')?;
            Self::new(year.parse().ok()?, month.parse().ok()?, day.parse().ok()?)
        };
        let day = read().filter(|day| day.to_string() == text);
        day.ok_or(ParseDayError)
    }
}
