//! The words and pictures of a hint.

use crate::{
    engines::coach::{Hint, Merit, is_certain, percent},
    shared::{
        grid::{GridView, HullLook},
        language::say,
    },
};

/// A percentage that says so where the odds lie beyond 1% or 99%.
pub fn chance(odds: f64) -> String {
    match percent(odds) {
        1 if odds < 0.005 => say!("under 1%").to_owned(),
        99 if odds >= 0.995 && !is_certain(odds) => say!("over 99%").to_owned(),
        percent => say!("{percent}%", percent),
    }
}

pub fn hint(hint: &Hint) -> String {
    let (cell, odds, count) = (hint.best, hint.odds.at(hint.best), hint.ways);
    let why = match hint.merit {
        Merit::NoRoom => {
            return say!("No other cell can hold a ship. Fill the salvo with any.").to_owned();
        }
        Merit::AlongLine => say!(
            "It is along the line of hits, where the ship fits in {count} way."
                | "It is along the line of hits, where the ship fits in {count} ways.",
            count
        ),
        Merit::NextToHit => say!(
            "It is next to a hit, where the ship fits in {count} way."
                | "It is next to a hit, where the ship fits in {count} ways.",
            count
        ),
        Merit::WidestWater => say!(
            "It is the widest water: ships fit there in {count} way."
                | "It is the widest water: ships fit there in {count} ways.",
            count
        ),
        Merit::ShortensSearch => say!("It leaves the fewest shots to fire, on average.").to_owned(),
        Merit::Likeliest => say!("It is the likeliest of the best cells.").to_owned(),
    };
    let advice = match is_certain(odds) {
        true => say!("Try {cell}: it is a sure hit.", cell),
        false => say!("Try {cell} ({chance}).", cell, chance = chance(odds)),
    };
    [advice, why].join(" ")
}

pub fn illustrate_hint(grid: &mut GridView, hint: &Hint) {
    for &way in &hint.examples {
        grid.add_hull(way, HullLook::ThroughBest);
    }
}
