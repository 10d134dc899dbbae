//! What earlier versions said in another way, or left unsaid. Any other field that they lack
//! takes its default.

use super::Fields;
use crate::{
    rules::Side,
    state::{Author, Hints, Name, Records, Tally},
};

/// Version 1 had `hinted` in place of `hints`.
pub fn hints(game: &Fields<'_>) -> Option<Hints> {
    let hinted = game.or_default("hinted")?;
    Some(if hinted { Hints::Used } else { Hints::Unused })
}

/// Version 1 dealt no fleet, so whatever is on its form is the player's.
pub fn author(placement: &str) -> Author {
    match placement {
        "" => Author::Nobody,
        _ => Author::Player,
    }
}

/// Version 1 kept the first player's name only as typed, and accepted some that are refused now.
pub fn first_name(typed: &str) -> Option<Name> {
    let name = Name::new(typed, Side::First).ok();
    name.or_else(|| Name::stored(typed.trim()))
}

/// Version 1 kept no record by level, so it starts from the past games.
pub fn records(records: &mut Records, version: u32) {
    let mut by_level = records.scoreboard.by_level;
    if version >= 2 || by_level.iter().any(|&tally| tally != Tally::default()) {
        return;
    }
    for past in records.history() {
        if let Some(level) = past.game.players().level() {
            let tally = &mut by_level[level as usize];
            match past.game.log().winner() {
                Some(Side::First) => tally.wins += 1,
                _ => tally.losses += 1,
            }
        }
    }
    records.scoreboard.by_level = by_level;
}
