//! The words for hints and grades.

use crate::analysis::{Advice, Chance, Grade, Hint, ShotReview, percent};

/// A percentage that says so where the odds lie beyond 1% or 99%.
pub fn chance(odds: f64) -> String {
    match percent(odds) {
        1 if odds < 0.005 => "under 1%".to_owned(),
        99 if odds >= 0.995 && !Chance(odds).is_certain() => "over 99%".to_owned(),
        percent => format!("{percent}%"),
    }
}

pub fn hint(hint: &Hint) -> String {
    let (cell, chance) = (hint.best, chance(hint.odds.at(hint.best)));
    match hint.advice {
        Advice::SureHit => format!("Try {cell}: it is a sure hit."),
        Advice::Finish(Some(ship)) => format!("Try {cell} for more of the {ship} ({chance})."),
        Advice::Finish(None) => format!("Try {cell} for more of the ship you hit ({chance})."),
        Advice::Search(Some(ship)) => format!("Try {cell} to find the {ship} ({chance})."),
        Advice::Search(None) => format!("Try {cell}: the best place to find a ship ({chance})."),
        Advice::Spread => format!("Add {cell} to spread out your shots ({chance})."),
    }
}

pub fn grade(grade: Grade) -> &'static str {
    match grade {
        Grade::Impossible => "No ship could fit",
        Grade::WalkedAway => "Walked away from a hit",
        Grade::Crowded => "Too bunched up",
        Grade::Weak => "Long shot",
        Grade::Planned => "Clever",
        Grade::Close => "Good",
        Grade::Best => "Best",
    }
}

/// Why a shot got its grade, in words that suit either side.
pub fn verdict(review: &ShotReview) -> String {
    let ShotReview { shot, best, .. } = *review;
    let (taken, offered) = (chance(review.odds.at(shot)), chance(review.odds.at(best)));
    let own = format!("The chance of a hit at {shot} was {taken}.");
    let rival = format!("At {best} it was {offered}.");
    match review.grade {
        Grade::Best => format!("{own} No cell was a better pick."),
        Grade::Close if percent(review.odds.at(shot)) >= percent(review.odds.at(best)) => {
            format!("{own} {best} was only a hair better.")
        }
        Grade::Close => format!("{own} {best} was a little better, at {offered}."),
        Grade::Planned => format!("{own} {rival} But {shot} makes later shots count for more."),
        Grade::Weak => format!("{own} {rival}"),
        Grade::Crowded => format!(
            "Other shots in this salvo had that spot covered. {best} would have searched new water."
        ),
        Grade::WalkedAway => format!("A ship was hit but not yet sunk. {own} {rival}"),
        Grade::Impossible => {
            format!(
                "No ship had room to be at {shot}. The chance of a hit at {best} was {offered}."
            )
        }
    }
}
