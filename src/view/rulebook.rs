//! The words for each rule and level: its name, and one line that explains it.

use crate::{
    ai::Level,
    rules::{FleetKind, Hits, Rules, Touching, Turns},
    state::{Mode, Screen, Table},
};

use super::words;

pub type Entry = (&'static str, &'static str);

pub const NO_TOUCHING: Entry = (
    "Ships may not touch",
    "Not even at a corner. Cells that must be empty get marked for you.",
);
pub const SHARED_SCREEN: Entry = (
    "Share the screen",
    "Both of you watch, and ships stay hidden. One click a turn.",
);

pub fn fleet(fleet: FleetKind) -> Entry {
    match fleet {
        FleetKind::Three => ("Three ships", "A quick game"),
        FleetKind::Five => ("Five ships", "The full game"),
    }
}

pub fn hits(hits: Hits) -> Entry {
    match hits {
        Hits::Named => ("Hits name the ship", "“Hit: the Submarine!”"),
        Hits::Unnamed => ("Hits don't name the ship", "Just “Hit!”, until it sinks"),
    }
}

pub fn turns(turns: Turns, mode: Mode) -> Entry {
    match turns {
        Turns::Alternate => ("One shot a turn", "Take turns, hit or miss."),
        Turns::ShootAgain => ("Shoot again on a hit", "Keep firing until you miss."),
        Turns::Salvo if mode.allows(turns) => (
            "Salvo",
            "Fire one shot for each ship you have left, all at once.",
        ),
        Turns::Salvo => (
            "Salvo",
            "It doesn't work by link, where your friend takes all their shots before you take any.",
        ),
    }
}

pub fn level(level: Level) -> Entry {
    let difficulty = match level {
        Level::Cadet => "Easy",
        Level::Captain => "Medium",
        Level::Admiral => "Hard",
    };
    (level.name(), difficulty)
}

pub fn strength(level: Level) -> String {
    let (name, shots) = (level.name(), level.typical_shots());
    format!("The {name} sinks five ships in about {shots} shots.")
}

/// The house rules that are on.
pub fn house_rules(turn_rule: Turns, touching: Touching) -> Vec<Entry> {
    let turn_rule = (turn_rule != Turns::default()).then(|| turns(turn_rule, Mode::default()));
    let apart = (touching == Touching::Forbidden).then_some(NO_TOUCHING);
    turn_rule.into_iter().chain(apart).collect()
}

/// "Three ships, salvo": the fleet, then whatever else is on.
fn in_short(kind: FleetKind, others: impl IntoIterator<Item = Entry>) -> String {
    let names = [fleet(kind)]
        .into_iter()
        .chain(others)
        .map(|(name, _)| name);
    names.collect::<Vec<_>>().join(", ").to_ascii_lowercase()
}

/// "Rules: three ships, hits name the ship, salvo".
pub fn summary(rules: Rules, screen: Option<Screen>) -> String {
    let options = rules.options;
    let shared = (screen == Some(Screen::Shared)).then_some(SHARED_SCREEN);
    let others = [hits(options.hits)]
        .into_iter()
        .chain(house_rules(rules.turns, options.touching));
    format!("Rules: {}", in_short(options.fleet, others.chain(shared)))
}

pub fn table_caption(table: Table) -> String {
    let rules = in_short(table.fleet, house_rules(table.turns, table.touching));
    format!(
        "High scores: {}, {rules}",
        words::mode(table.mode).to_ascii_lowercase()
    )
}
