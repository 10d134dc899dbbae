//! A date on the player's own calendar.

use std::{fmt, ops::RangeInclusive, str::FromStr};

use serde::{Deserialize, Serialize};

const FIRST_YEAR: u16 = 1970;
const YEARS: RangeInclusive<u16> = FIRST_YEAR..=9999;

/// A date from 1970 to 9999 that cannot be invalid. It displays as `2026-12-25`, and earlier days
/// sort first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Day {
    year: u16,
    month: u8,
    day: u8,
}

/// The text is not a date in the form `2026-12-25`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("not a date")]
pub struct ParseDayError;

impl Day {
    /// The earliest there is.
    pub const FIRST: Self = Self {
        year: FIRST_YEAR,
        month: 1,
        day: 1,
    };

    /// The month and the day are counted from one.
    pub fn new(year: u16, month: u8, day: u8) -> Option<Self> {
        let exists = YEARS.contains(&year)
            && (1..=12).contains(&month)
            && (1..=days_in_month(year, month)).contains(&day);
        exists.then_some(Self { year, month, day })
    }

    /// Days since 1970-01-01.
    pub fn number(self) -> u32 {
        let earlier_months = (1..self.month).map(|month| days_in_month(self.year, month));
        let in_earlier_months: u32 = earlier_months.map(u32::from).sum();
        days_before(self.year) + in_earlier_months + u32::from(self.day) - 1
    }

    /// The day with this [`number`](Self::number).
    pub fn from_number(number: u32) -> Option<Self> {
        let earliest = u16::try_from(u32::from(FIRST_YEAR) + number / 366).ok()?;
        let year = (earliest..=*YEARS.end()).find(|year| number < days_before(year + 1))?;
        let mut left = number - days_before(year);
        for month in 1..=12 {
            match left.checked_sub(days_in_month(year, month).into()) {
                Some(later) => left = later,
                None => return Self::new(year, month, u8::try_from(left + 1).ok()?),
            }
        }
        None
    }

    pub fn previous(self) -> Option<Self> {
        Self::from_number(self.number().checked_sub(1)?)
    }
}

/// Leap years from the year 1 to this one, inclusive.
fn leap_years_until(year: u16) -> u16 {
    year / 4 - year / 100 + year / 400
}

/// Days from 1970-01-01 to the first day of a year.
fn days_before(year: u16) -> u32 {
    let leap_days = leap_years_until(year - 1) - leap_years_until(FIRST_YEAR - 1);
    365 * u32::from(year - FIRST_YEAR) + u32::from(leap_days)
}

fn days_in_month(year: u16, month: u8) -> u8 {
    match month {
        2 if leap_years_until(year) > leap_years_until(year - 1) => 29,
        2 => 28,
        4 | 6 | 9 | 11 => 30,
        _ => 31,
    }
}

impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{:02}-{:02}", self.year, self.month, self.day)
    }
}

impl FromStr for Day {
    type Err = ParseDayError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let read = || {
            let (year, rest) = text.split_once('-')?;
            let (month, day) = rest.split_once('-')?;
            Self::new(year.parse().ok()?, month.parse().ok()?, day.parse().ok()?)
        };
        // One spelling for each day: no signs, and no more or fewer zeros.
        let day = read().filter(|day| day.to_string() == text);
        day.ok_or(ParseDayError)
    }
}

impl From<Day> for String {
    fn from(day: Day) -> Self {
        day.to_string()
    }
}

impl TryFrom<String> for Day {
    type Error = ParseDayError;

    fn try_from(text: String) -> Result<Self, ParseDayError> {
        text.parse()
    }
}
