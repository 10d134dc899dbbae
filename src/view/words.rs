//! Numbers and lists in sentences.

use crate::state::{Mode, Player, Tally};

/// "1 hit", "3 hits".
pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// "A", "A and B", "A, B and C".
pub fn list(items: &[&str]) -> String {
    match items {
        [others @ .., last] if !others.is_empty() => format!("{} and {last}", others.join(", ")),
        _ => items.concat(),
    }
}

/// To one decimal place, with its sign. Integers keep float formatting out of the wasm.
pub fn signed_tenths(value: f64) -> String {
    let tenths = (value * 10.0).round() as i32;
    let sign = match tenths {
        ..0 => "−",
        0 => "",
        1.. => "+",
    };
    let size = tenths.unsigned_abs();
    format!("{sign}{}.{}", size / 10, size % 10)
}

/// Stands in for a figure that is still being worked out.
pub const PENDING: &str = "…";

pub fn percent_or_pending(percent: Option<u8>) -> String {
    percent.map_or(PENDING.to_owned(), |percent| format!("{percent}%"))
}

pub fn or_pending(figure: Option<u8>) -> String {
    figure.map_or(PENDING.to_owned(), |figure| figure.to_string())
}

pub fn tally(Tally { wins, losses }: Tally) -> String {
    format!("{wins} won, {losses} lost")
}

/// The name, or the computer's level.
pub fn title(player: &Player) -> &str {
    match player {
        Player::Person(name) => name.as_str(),
        Player::Computer(level) => level.name(),
    }
}

pub fn mode(mode: Mode) -> &'static str {
    match mode {
        Mode::TwoPlayers => "Two players",
        Mode::Computer => "Against the computer",
        Mode::Daily => "Daily fleet",
        Mode::Friend => "A friend by link",
    }
}
