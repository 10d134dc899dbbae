//! The words and pictures that explain a hint or a shot.

use crate::{
    engines::coach::{Explanation, Grade, Hint, Reason, ShotReview, is_certain, percent},
    rules::Cell,
    shared::{
        grid::{GridView, HullLook},
        language::say,
    },
};

/// What is said about a position.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Commentary {
    pub title: String,
    pub notes: Vec<Note>,
    /// Whole sentences, which follow the notes.
    pub remarks: Vec<String>,
    pub is_mistake: bool,
}

/// One cell's odds, and the reason for them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Note {
    /// How the ships through that cell are drawn.
    pub look: HullLook,
    pub odds: String,
    pub reason: String,
}

impl Commentary {
    pub fn plain(title: String, remark: String) -> Self {
        Self {
            title,
            remarks: vec![remark],
            ..Self::default()
        }
    }
}

/// A percentage that says so where the odds lie beyond 1% or 99%.
pub fn chance(odds: f64) -> String {
    match percent(odds) {
        1 if odds < 0.005 => say!("under 1%").to_owned(),
        99 if odds >= 0.995 && !is_certain(odds) => say!("over 99%").to_owned(),
        percent => say!("{percent}%", percent),
    }
}

pub fn reason(why: &Explanation) -> String {
    let count = why.ways;
    match why.reason {
        Reason::NoRoom => say!("There is no room there for the ships that are left.").to_owned(),
        Reason::Covered => say!("Other shots in the salvo go after the same ships.").to_owned(),
        Reason::AlongLine => say!(
            "It is along the line of hits, where the ship fits in {count} way."
                | "It is along the line of hits, where the ship fits in {count} ways.",
            count
        ),
        Reason::NextToHit => say!(
            "It is next to a hit, where the ship fits in {count} way."
                | "It is next to a hit, where the ship fits in {count} ways.",
            count
        ),
        Reason::WithinReach => say!(
            "A ship that was hit reaches that far in {count} way."
                | "A ship that was hit reaches that far in {count} ways.",
            count
        ),
        Reason::OutOfReach => say!("No ship that was hit reaches that far.").to_owned(),
        Reason::WidestWater => say!(
            "It is the widest water: ships fit there in {count} way."
                | "It is the widest water: ships fit there in {count} ways.",
            count
        ),
        Reason::OnlyShortShips(count) => say!(
            "There is no room for a ship of more than {count} cell."
                | "There is no room for a ship of more than {count} cells.",
            count
        ),
        Reason::SomeRoom => say!(
            "Ships fit there in {count} way." | "Ships fit there in {count} ways.",
            count
        ),
    }
}

pub fn hint(hint: &Hint) -> String {
    let (cell, odds) = (hint.best, hint.odds.at(hint.best));
    let advice = if hint.why.reason == Reason::NoRoom {
        return say!("No other cell can hold a ship. Fill the salvo with any.").to_owned();
    } else if is_certain(odds) {
        say!("Try {cell}: it is a sure hit.", cell)
    } else {
        say!("Try {cell} ({chance}).", cell, chance = chance(odds))
    };
    [advice, reason(&hint.why)].join(" ")
}

pub fn grade(grade: Grade) -> &'static str {
    match grade {
        Grade::Impossible => say!("No ship could fit"),
        Grade::WalkedAway => say!("Walked away from a hit"),
        Grade::Crowded => say!("Too bunched up"),
        Grade::Weak => say!("Long shot"),
        Grade::Planned => say!("Clever"),
        Grade::Close => say!("Good"),
        Grade::Best => say!("Best"),
    }
}

/// The cells that a review explains: the shot, and the best cell if that is another and is shown.
fn explained(review: &ShotReview, shows_best: bool) -> Vec<(Cell, &Explanation, HullLook)> {
    let shot = (review.shot, &review.why_shot, HullLook::ThroughShot);
    let best = (review.best, &review.why_best, HullLook::ThroughBest);
    match (review.shot == review.best, shows_best) {
        (true, _) => vec![best],
        (false, true) => vec![shot, best],
        (false, false) => vec![shot],
    }
}

pub fn notes(review: &ShotReview, shows_best: bool) -> Vec<Note> {
    let note = |(cell, why, look)| Note {
        look,
        odds: say!(
            "{cell}: {chance}.",
            cell,
            chance = chance(review.odds.at(cell))
        ),
        reason: reason(why),
    };
    explained(review, shows_best)
        .into_iter()
        .map(note)
        .collect()
}

/// Draws the ways that [`notes`] speaks of.
pub fn illustrate(grid: &mut GridView, review: &ShotReview, shows_best: bool) {
    for (_, why, look) in explained(review, shows_best) {
        add_ways(grid, why, look);
    }
}

pub fn illustrate_hint(grid: &mut GridView, hint: &Hint) {
    add_ways(grid, &hint.why, HullLook::ThroughBest);
}

fn add_ways(grid: &mut GridView, why: &Explanation, look: HullLook) {
    for &way in &why.examples {
        grid.add_hull(way, look);
    }
}

/// What the odds in [`notes`] leave unsaid about a grade.
pub fn remark(review: &ShotReview) -> Option<String> {
    let ShotReview { shot, best, .. } = *review;
    let looks_as_good = percent(review.odds.at(shot)) >= percent(review.odds.at(best));
    match review.grade {
        Grade::Best => Some(say!("No cell was a better pick.").to_owned()),
        Grade::Close if looks_as_good => Some(say!("{best} was only a hair better.", best)),
        Grade::Planned => Some(say!("But {shot} makes later shots count for more.", shot)),
        _ => None,
    }
}
