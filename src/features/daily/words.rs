//! The words of the daily fleet.

use std::cmp::Ordering;

use super::Daily;
use crate::{
    calendar::Day,
    rules::Announcement,
    shared::{
        coaching,
        game::{DayRating, DayResult, Game},
        labels::{self, Card, Measure},
        language::say,
    },
};

const EMOJI_IN_A_ROW: usize = 10;

pub fn rules() -> &'static str {
    say!(
        "Everyone hunts the same five hidden ships today. Nobody fires back. \
    Sink them in as few shots as you can: you get one try a day."
    )
}

/// Where the player stands before a day's attempt, if anywhere.
pub fn encouragement(daily: &Daily, day: Day) -> Option<String> {
    match (daily.game(day), daily.streak(day)) {
        (Some(game), _) => Some(say!(
            "You have fired {count} shot. Carry on where you left off."
                | "You have fired {count} shots. Carry on where you left off.",
            count = game.log().shot_count()
        )),
        (None, 0) => None,
        (None, count) => Some(say!(
            "Your streak is {count} day. Keep it going!"
                | "Your streak is {count} days. Keep it going!",
            count
        )),
    }
}

/// How the shots compare with par, and what par is.
pub fn against_par(result: DayResult) -> String {
    match result.rating {
        Some(DayRating { par, .. }) => say!(
            "{gap} against par, the {count} shots that the Admiral needs.",
            gap = gap(result.shots, par),
            count = par
        ),
        None => say!("Working out how many shots the Admiral would need…").to_owned(),
    }
}

/// What the shots gave away or, where only a percentage was stored, that.
pub fn aim(result: DayResult) -> Measure {
    if let Some(percent) = result.percent() {
        let meaning = say!("Skill is how well the shots were chosen, luck aside.");
        return Measure::new(say!("Skill"), say!("{percent}%", percent), meaning);
    }
    let meaning = say!("Given away: the shots that better aim would have saved, luck aside.");
    let cost = coaching::cost_or_pending(result.priced());
    Measure::new(say!("Given away"), cost, meaning)
}

/// As golfers write it: "+3", "−2".
fn gap(shots: u8, par: u8) -> String {
    let sign = match shots.cmp(&par) {
        Ordering::Less => "−",
        Ordering::Equal => "±",
        Ordering::Greater => "+",
    };
    format!("{sign}{}", shots.abs_diff(par))
}

/// The results in order, and no cell. `None` until par is known.
pub fn text_to_share(result: DayResult, game: &Game, address: &str) -> Option<String> {
    let (DayResult { day, shots, .. }, par) = (result, result.rating?.par);
    let mut text = say!(
        "Battleship daily {day}: {count} shots, par {par} ({gap})",
        day,
        count = shots,
        par,
        gap = gap(shots, par)
    );
    if result.late {
        text.extend(["\n", say!("Played late")]);
    }
    for row in game.log().shots().chunks(EMOJI_IN_A_ROW) {
        text.push('\n');
        text.extend(row.iter().map(|shot| match shot.announcement {
            Announcement::Miss => '🟦',
            Announcement::Hit(_) => '🟥',
            Announcement::Sunk(_) => '💥',
        }));
    }
    Some(text + "\n" + address)
}

/// Says which fleet an attempt is at, when that is not today's.
pub fn other_day(date: String, is_late: bool) -> String {
    if is_late {
        say!("The fleet of {date}, played late", date)
    } else {
        say!("The fleet of {date}", date)
    }
}

/// Today's fleet on the front page: how far it has come, and the streak.
pub fn today(daily: &Daily, today: Day) -> Card {
    let result = daily.result(today);
    let detail = match (result, daily.streak(today)) {
        (None, 0) if daily.game(today).is_some() => say!("Unfinished").to_owned(),
        (None, 0) => say!("Not played").to_owned(),
        (_, count) => labels::streak(count),
    };
    Card {
        title: labels::ticked(say!("Today's fleet"), result.is_some()),
        detail,
        is_due: result.is_none(),
    }
}

/// An attempt that was left overnight.
pub fn overnight(day: Day) -> Card {
    Card {
        title: say!("Finish the fleet of {date}", date = day),
        detail: say!("Finishing it keeps your streak.").to_owned(),
        is_due: true,
    }
}
