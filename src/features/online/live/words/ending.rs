//! How a round and a series have ended.

use super::super::LiveGame;
use crate::{
    engines::live::{Cheat, Decision, Doubt, RoundEnd, Wins},
    shared::{game::Name, language::say},
};

/// `name` is the opponent's.
pub fn end_heading(end: RoundEnd, name: Name) -> String {
    match end {
        RoundEnd::Won(Decision::Time) => say!("You win on time").to_owned(),
        RoundEnd::Won(_) => say!("You win").to_owned(),
        RoundEnd::Caught(_) => say!("You win: cheating was caught").to_owned(),
        RoundEnd::Lost(Decision::Time) => say!("{name} wins on time", name),
        RoundEnd::Lost(_) => say!("{name} wins", name),
        RoundEnd::Unproven(Decision::Resignation) => say!("You resigned").to_owned(),
        RoundEnd::Unproven(Decision::Sinking) => say!("Your fleet is sunk").to_owned(),
        RoundEnd::Unproven(_) => say!("Your time ran out").to_owned(),
        RoundEnd::Undecided(_) => say!("Nobody wins this round").to_owned(),
    }
}

/// Why it ended so, where the heading does not say.
pub fn end_reason(end: RoundEnd, name: Name) -> Option<String> {
    Some(match end {
        RoundEnd::Won(Decision::FalseClaim) => {
            say!(
                "{name} said that your time had run out, and it had not. That counts as resigning.",
                name
            )
        }
        RoundEnd::Won(Decision::Resignation) => say!("{name} resigned.", name),
        RoundEnd::Won(_) | RoundEnd::Lost(_) => return None,
        RoundEnd::Unproven(_) => say!(
            "{name} has not won until their fleet arrives and is checked.",
            name
        ),
        RoundEnd::Caught(cheat) => caught(cheat, name),
        RoundEnd::Undecided(doubt) => doubted(doubt, name),
    })
}

fn caught(cheat: Cheat, name: Name) -> String {
    match cheat {
        Cheat::FalseAnswer => say!("{name}'s answers do not match their fleet.", name),
        Cheat::ImpossibleAnswer => say!("{name} gave answers that no fleet could give.", name),
        Cheat::MovedShip => say!("{name} moved a ship after the game began.", name),
        Cheat::IllegalFleet => say!("{name}'s fleet breaks the rules.", name),
        Cheat::IllegalShot => say!("{name} fired a shot that breaks the rules.", name),
        Cheat::RewroteLog => say!("{name} changed an earlier move.", name),
    }
}

fn doubted(doubt: Doubt, name: Name) -> String {
    match doubt {
        Doubt::BothResigned => say!("You both resigned at the same time.").to_owned(),
        Doubt::Accused => say!("{name}'s page says that your moves broke the rules.", name),
        Doubt::OutOfStep => say!(
            "{name}'s page has replied to a move of which this one has no record.",
            name
        ),
        Doubt::Stopped => say!("{name} has run out of time.", name),
        Doubt::StoppedByOpponent => say!(
            "Your time ran out, and {name} chose not to claim the win.",
            name
        ),
        Doubt::Unwitnessed => {
            say!(
                "{name} says that your time ran out. This page was away or cut off, so it cannot tell.",
                name
            )
        }
    }
}

/// What the check of the opponent's fleet found, in a round that has a winner.
pub fn check(game: &LiveGame) -> Option<String> {
    let (RoundEnd::Won(_) | RoundEnd::Lost(_), name) = (game.stage().end()?, game.opponent())
    else {
        return None;
    };
    Some(match game.series().round().opponents_fleet() {
        Some(_) => say!(
            "Fair play checked: every answer matches {name}'s fleet.",
            name
        ),
        None => say!(
            "{name}'s fleet has not arrived, so their answers are not checked yet.",
            name
        ),
    })
}

/// "Alice leads 2–1". `None` before the first win.
pub fn series(own: Name, opponent: Name, wins: Wins) -> Option<String> {
    let (won, lost) = (wins.own, wins.opponent);
    let (more, fewer) = (usize::from(won.max(lost)), usize::from(won.min(lost)));
    let name = if won > lost { own } else { opponent };
    match (more, won == lost) {
        (0, _) => None,
        (_, true) => Some(say!("The series is level at {more}–{fewer}", more, fewer)),
        (_, false) => Some(say!("{name} leads {more}–{fewer}", name, more, fewer)),
    }
}

pub fn series_of(game: &LiveGame) -> Option<String> {
    series(game.own_name(), game.opponent(), game.series().wins())
}
