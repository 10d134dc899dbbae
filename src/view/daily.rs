//! The words of the daily fleet.

use super::words;
use crate::{
    rules::{Announcement, Day},
    state::{Daily, DayResult, Game},
};

pub const RULES: &str = "Everyone hunts the same five hidden ships today. Nobody fires back. \
    Sink them in as few shots as you can: you get one try a day.";

/// Where the player stands before a day's attempt, if anywhere.
pub fn encouragement(daily: &Daily, day: Day) -> Option<String> {
    match (daily.game(day), daily.streak(day)) {
        (Some(game), _) => {
            let shots = words::count(game.battle().shot_count(), "shot");
            Some(format!(
                "You have fired {shots}. Carry on where you left off."
            ))
        }
        (None, 0) => None,
        (None, streak) => Some(format!(
            "Your streak is {}. Keep it going!",
            words::count(streak, "day")
        )),
    }
}

/// How the shots compare with par, and what par is.
pub fn against_par(result: DayResult) -> String {
    let Some(par) = result.rating.map(|rating| rating.par) else {
        return "Working out how many shots the Admiral would need…".to_owned();
    };
    let gap = words::count(result.shots.abs_diff(par).into(), "shot");
    let verdict = match result.shots.cmp(&par) {
        std::cmp::Ordering::Less => format!("You beat par by {gap}!"),
        std::cmp::Ordering::Equal => "You matched par!".to_owned(),
        std::cmp::Ordering::Greater => format!("That is {gap} over par."),
    };
    format!("{verdict} Par is what the Admiral, our best computer player, needs for this fleet.")
}

/// The results in order, and no cell.
pub fn text_to_share(result: DayResult, game: &Game, address: &str) -> String {
    let emoji = game
        .battle()
        .log()
        .iter()
        .map(|shot| match shot.announcement {
            Announcement::Miss => '🟦',
            Announcement::Hit(_) => '🟥',
            Announcement::Sunk(_) => '💥',
        });
    let DayResult { day, shots, rating } = result;
    let par = words::or_pending(rating.map(|rating| rating.par));
    let emoji: String = emoji.collect();
    format!("Battleship daily {day}: sunk in {shots} shots (par {par})\n{emoji}\n{address}")
}
