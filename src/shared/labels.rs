//! Numbers and lists in sentences.

use crate::{
    engines::computer::Level,
    shared::{
        game::{Mode, Player},
        language::{Argument, Slot, Tenths, say},
        scores::Tally,
    },
};

/// To one decimal place, with its sign.
pub fn signed_tenths(value: f64) -> String {
    let tenths = (value * 10.0).round() as i32;
    let sign = match tenths {
        ..0 => "−",
        0 => "",
        1.. => "+",
    };
    sign.to_owned() + &Tenths(tenths.unsigned_abs()).words(Slot::ALONE)
}

/// Stands in for a figure that is still being worked out.
pub const PENDING: &str = "…";

pub fn or_pending(figure: Option<u8>) -> String {
    figure.map_or(PENDING.to_owned(), |figure| figure.to_string())
}

pub fn tally(Tally { wins, losses }: Tally) -> String {
    say!("{wins} won, {losses} lost", wins, losses)
}

pub fn level(level: Level) -> &'static str {
    match level {
        Level::Cadet => say!("Cadet"),
        Level::Captain => say!("Captain"),
        Level::Admiral => say!("Admiral"),
    }
}

/// The name, or the computer's level.
pub fn title(player: &Player) -> String {
    match player {
        Player::Person(name) => name.words(Slot::ALONE),
        Player::Computer(it) => level(*it).to_owned(),
    }
}

pub fn mode(mode: Mode) -> &'static str {
    match mode {
        Mode::TwoPlayers => say!("Two players"),
        Mode::Computer => say!("Against the computer"),
        Mode::Daily => say!("Daily fleet"),
        Mode::Puzzles => say!("Puzzles"),
        Mode::Friend => say!("Online"),
    }
}

/// A figure, with what it means.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Measure {
    pub name: &'static str,
    pub figure: String,
    pub meaning: String,
}

impl Measure {
    pub fn new(name: &'static str, figure: String, meaning: &str) -> Self {
        Self {
            name,
            figure,
            meaning: meaning.to_owned(),
        }
    }
}

/// What a feature has waiting for the player, on a button of the front page.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Card {
    pub title: String,
    pub detail: String,
    /// Whether there is something to play.
    pub is_due: bool,
}

pub fn streak(count: usize) -> String {
    say!("Streak: {count} day" | "Streak: {count} days", count)
}

/// A title, with a tick once it is done.
pub fn ticked(title: &str, is_done: bool) -> String {
    [title, if is_done { "\u{a0}✓" } else { "" }].concat()
}
