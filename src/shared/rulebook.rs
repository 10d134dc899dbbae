//! The words for each rule and level: its name, and one line that explains it.

use itertools::chain;

use crate::{
    engines::computer::Level,
    rules::{FleetKind, Grid, Hits, Rules, Shape, Touching, Turns},
    shared::{
        game::{Mode, Sharing},
        labels,
        language::say,
        scores::ScoreTable,
    },
};

pub type Definition = (&'static str, &'static str);

pub fn no_touching() -> Definition {
    (
        say!("Ships may not touch"),
        say!("Not even at a corner. Cells that must be empty get marked for you."),
    )
}

pub fn shared_screen() -> Definition {
    (
        say!("Share the screen"),
        say!("No passing: one tap a turn."),
    )
}

pub fn fleet(shape: Shape) -> Definition {
    shape_words(shape).0
}

/// Its entry, and its name within a sentence. Only a translator knows which capitals stay.
fn shape_words(shape: Shape) -> (Definition, String) {
    let (name, line, in_short) = match shape.kind() {
        Some(FleetKind::Quick) => (say!("Quick"), say!("A small grid"), say!("quick game")),
        Some(FleetKind::Three) => (
            say!("Three ships"),
            say!("A short game"),
            say!("three ships"),
        ),
        Some(FleetKind::Five) => (
            say!("Five ships"),
            say!("The full game"),
            say!("five ships"),
        ),
        Some(FleetKind::Ten) => (
            say!("Ten ships"),
            say!("The game on squared paper"),
            say!("ten ships"),
        ),
        Some(FleetKind::German) => (
            say!("German fleet"),
            say!("Ten longer ships"),
            say!("German fleet", context = "in a sentence"),
        ),
        None => {
            let (count, grid) = (shape.ships().len(), grid_size(shape.grid()));
            let in_short = say!(
                "{count} ship on {grid}" | "{count} ships on {grid}",
                count,
                grid
            );
            return ((say!("Custom"), say!("Your own grid and ships")), in_short);
        }
    };
    ((name, line), in_short.to_owned())
}

/// "7 × 7", on one line.
pub fn grid_size(grid: Grid) -> String {
    grid.to_string().replace(' ', "\u{a0}")
}

pub fn hits(hits: Hits) -> Definition {
    match hits {
        Hits::Named => (say!("Hits name the ship"), say!("“Hit: the Submarine!”")),
        Hits::Unnamed => (
            say!("Hits don't name the ship"),
            say!("Just “Hit!”, until it sinks"),
        ),
    }
}

pub fn turns(turns: Turns, is_offered: bool) -> Definition {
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

pub fn level(level: Level) -> Definition {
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
pub fn house_rules(rules: Rules) -> Vec<Definition> {
    let turn_rule = (rules.turns != Turns::default()).then(|| turns(rules.turns, true));
    let apart = (rules.touching == Touching::Forbidden).then(no_touching);
    turn_rule.into_iter().chain(apart).collect()
}

/// For a list of games: the name of the fleet, then of each house rule.
pub fn names(rules: Rules) -> impl Iterator<Item = &'static str> {
    chain([fleet(rules.shape)], house_rules(rules)).map(|(name, _)| name)
}

/// "three ships, salvo": the shape, then whatever else is on.
fn in_short(
    (shape, turns, touching): (Shape, Turns, Touching),
    hits: Option<Hits>,
    sharing: Option<Sharing>,
) -> String {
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
    let shared = (sharing == Some(Sharing::Shared)).then(|| say!("share the screen"));
    let (_, shape) = shape_words(shape);
    let names = [Some(shape.as_str()), hits, turns, apart, shared];
    Vec::from_iter(names.into_iter().flatten()).join(say!(", ", context = "series"))
}

/// "Rules: three ships, hits name the ship, salvo".
pub fn summary(rules: Rules, sharing: Option<Sharing>) -> String {
    let rules = in_short(
        (rules.shape, rules.turns, rules.touching),
        Some(rules.hits),
        sharing,
    );
    say!("Rules: {rules}", rules)
}

pub fn table_caption(table: ScoreTable) -> String {
    let rules = in_short((table.shape, table.turns, table.touching), None, None);
    match table.mode {
        Mode::Computer => say!("High scores: against the computer, {rules}", rules),
        _ => say!("High scores: two players, {rules}", rules),
    }
}
