//! The sentences that report a game.

use crate::{
    rules::{Announcement, FleetKind, Hits, Score, Shot, Side},
    state::{Mode, Notice, Player, Players},
};

/// "Alice", or "The computer".
pub fn subject(players: &Players, side: Side) -> String {
    match players.get(side) {
        Player::Person(name) => name.to_string(),
        Player::Computer(_) => "The computer".to_owned(),
    }
}

/// Whose ship it is, in the middle of a sentence.
fn owner(players: &Players, side: Side) -> String {
    match (players.get(side), players.second.mode()) {
        (Player::Computer(_), _) => "the computer's".to_owned(),
        (Player::Person(_), Mode::Computer) => "your".to_owned(),
        (Player::Person(name), Mode::TwoPlayers) => format!("{name}'s"),
    }
}

/// "Alice hit the computer's Submarine".
pub fn report(players: &Players, shot: Shot) -> String {
    report_as(&subject(players, shot.by), players, shot)
}

/// A report with a subject of the caller's choice, such as "You".
pub fn report_as(subject: &str, players: &Players, shot: Shot) -> String {
    let owner = owner(players, shot.by.other());
    match shot.announcement {
        Announcement::Miss => format!("{subject} missed"),
        Announcement::Hit(None) => format!("{subject} hit a ship"),
        Announcement::Hit(Some(ship)) => format!("{subject} hit {owner} {ship}"),
        Announcement::Sunk(ship) => format!("{subject} sunk {owner} {ship}"),
    }
}

/// "Alice missed at B7".
pub fn report_with_cell(players: &Players, shot: Shot) -> String {
    format!("{} at {}", report(players, shot), shot.cell)
}

/// "1 hit", "3 hits".
pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// How a score was reached.
pub fn working(score: Score) -> String {
    let (top, each) = (score.top(), Score::POINTS_PER_CELL);
    match score.hits_taken() {
        0 => format!("The full {top}, with no hit taken"),
        hits => format!("{top} − {each} × {} taken", count(hits.into(), "hit")),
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

pub fn mode(mode: Mode) -> &'static str {
    match mode {
        Mode::TwoPlayers => "Two players",
        Mode::Computer => "Against the computer",
    }
}

pub fn fleet(fleet: FleetKind) -> &'static str {
    match fleet {
        FleetKind::Three => "three ships",
        FleetKind::Five => "five ships",
    }
}

pub fn hits(hits: Hits) -> &'static str {
    match hits {
        Hits::Named => "named hits",
        Hits::Unnamed => "unnamed hits",
    }
}

pub fn notice(notice: Notice) -> &'static str {
    match notice {
        Notice::CannotSave => {
            "This browser can't save: its storage is blocked or full. You can play on, but closing \
             the page will lose what is new."
        }
        Notice::DamagedGame => "The saved game was damaged, so it has been set aside.",
        Notice::DamagedRecords => {
            "Some saved records were damaged and have been set aside. The rest are kept."
        }
        Notice::DamagedSettings => {
            "Some saved settings were damaged and have been set aside. Check your choices."
        }
        Notice::NewerVersion => {
            "Some data here was saved by a newer version of the game. It is left untouched, so \
             this page can't save over it. Reload to update."
        }
    }
}
