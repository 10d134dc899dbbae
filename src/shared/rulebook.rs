//! The words for each rule and level: its name, and one line that explains it.

use crate::{
    engines::computer::Level,
    rules::{Hits, Rules, Shape, Touching, Turns},
    shared::{
        game::{Mode, Sharing},
        labels,
        language::say,
        scores::Table,
    },
};

pub type Entry = (&'static str, &'static str);

pub fn no_touching() -> Entry {
    (
        say!("Ships may not touch"),
        say!("Not even at a corner. Cells that must be empty get marked for you."),
    )
}

pub fn shared_screen() -> Entry {
    (
        say!("Share the screen"),
        say!("No passing: one tap a turn."),
    )
}

pub fn fleet(fleet: Shape) -> Entry {
    match fleet {
        Shape::THREE => (say!("Three ships"), say!("A quick game")),
        Shape::FIVE => (say!("Five ships"), say!("The full game")),
        _ => (say!("Ten ships"), say!("The game on squared paper")),
    }
}

pub fn hits(hits: Hits) -> Entry {
    match hits {
        Hits::Named => (say!("Hits name the ship"), say!("“Hit: the Submarine!”")),
        Hits::Unnamed => (
            say!("Hits don't name the ship"),
            say!("Just “Hit!”, until it sinks"),
        ),
    }
}

pub fn turns(turns: Turns, is_offered: bool) -> Entry {
    match turns {
        Turns::Alternate => (say!("One shot a turn"), say!("Take turns, hit or miss.")),
        Turns::ShootAgain => (
            say!("Shoot again on a hit"),
            say!("Keep firing until you miss."),
        ),
        Turns::Salvo if is_offered => (
            say!("Salvo"),
            say!("Fire one shot for each ship you have left, all at once."),
        ),
        Turns::Salvo => (
            say!("Salvo"),
            say!(
                "It doesn't work in your own time, where your friend takes all their shots before you take any."
            ),
        ),
    }
}

pub fn level(level: Level) -> Entry {
    let difficulty = match level {
        Level::Cadet => say!("Easy"),
        Level::Captain => say!("Medium"),
        Level::Admiral => say!("Hard"),
    };
    (labels::level(level), difficulty)
}

pub fn strength(level: Level) -> String {
    say!(
        "{level} sinks five ships in about {count} shots.",
        level,
        count = level.typical_shots()
    )
}

/// The house rules that are on.
pub fn house_rules(turn_rule: Turns, touching: Touching) -> Vec<Entry> {
    let turn_rule = (turn_rule != Turns::default()).then(|| turns(turn_rule, true));
    let apart = (touching == Touching::Forbidden).then(no_touching);
    turn_rule.into_iter().chain(apart).collect()
}

/// "three ships, salvo": the fleet, then whatever else is on. These are messages of their own,
/// since only a translator knows which capitals stay.
fn in_short(
    fleet: Shape,
    hits: Option<Hits>,
    turns: Turns,
    touching: Touching,
) -> Vec<&'static str> {
    let fleet = match fleet {
        Shape::THREE => say!("three ships"),
        Shape::FIVE => say!("five ships"),
        _ => say!("ten ships"),
    };
    let hits = hits.map(|hits| match hits {
        Hits::Named => say!("hits name the ship"),
        Hits::Unnamed => say!("hits don't name the ship"),
    });
    let turns = match turns {
        Turns::Alternate => None,
        Turns::ShootAgain => Some(say!("shoot again on a hit")),
        Turns::Salvo => Some(say!("salvo")),
    };
    let apart = (touching == Touching::Forbidden).then(|| say!("ships may not touch"));
    [Some(fleet), hits, turns, apart]
        .into_iter()
        .flatten()
        .collect()
}

/// "Rules: three ships, hits name the ship, salvo".
pub fn summary(rules: Rules, sharing: Option<Sharing>) -> String {
    let mut names = in_short(rules.shape, Some(rules.hits), rules.turns, rules.touching);
    if sharing == Some(Sharing::Shared) {
        names.push(say!("share the screen"));
    }
    say!("Rules: {rules}", rules = labels::comma_list(&names))
}

pub fn table_caption(table: Table) -> String {
    let rules = labels::comma_list(&in_short(table.shape, None, table.turns, table.touching));
    match table.mode {
        Mode::Computer => say!("High scores: against the computer, {rules}", rules),
        _ => say!("High scores: two players, {rules}", rules),
    }
}
